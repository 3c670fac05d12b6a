"""An arcade game's dressing: palettes, sprite sheets and a status line that is cheap to keep up."""

from micropython import const

from tapdeck.canvas import WIDTH, Canvas, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite

STATUS_PX = 12  # the rows that the status line owns
BAR_PX = 40
_SCORE_X = const(3)
_DIGIT_PX = const(7)
_MINUS = const(10)
_BAR_X = const(74)
_LIVES_X = const(117)
_LIVES_PX = const(40)
_LIFE_PX = const(10)


def palette(text: str) -> "tuple[int, ...]":
    """Colours from words of three hex digits, such as "fff f80"."""
    return tuple([rgb(*[int(digit, 16) * 17 for digit in word]) for word in text.split()])


def sheet(arts: str, inks: str, colours: "tuple[int, ...]") -> "list[Sprite]":
    """Sprites from arts with commas between them."""
    from tapdeck.sprite import Sprite  # a game on a stage has no need of it

    return [Sprite(art, inks, colours) for art in arts.split(",")]


class Status:
    """Five digits of score, five pips of chain, a bar (none if negative) and lives. Only changes are painted.

    The first stale draw bakes `sprites`, so that no later frame has to. The last of them is a life.
    """

    def __init__(self, paper: int, sprites: "list[Sprite]") -> None:
        self.paper = paper
        self.sprites = sprites
        self._dim, self._gold, self._blue = palette("446 fd3 5df")
        self._surface: object = None
        self._score = 0
        self._chain = 0
        self._bar_px = 0
        self._lives = 0

    def draw(self, canvas: Canvas, score: int, chain: int, bar_px: int, lives: int) -> None:
        stale = canvas.stale
        if stale:
            for sprite in self.sprites:
                if sprite.surface is not canvas.surface:
                    sprite.bake(canvas.surface)
            if self._surface is not canvas.surface:
                from tapdeck.digits import bake  # a board unloads it before the run

                self._digits = bake(canvas.surface, self.paper)
                self._surface = canvas.surface
            canvas.rect(0, 0, WIDTH, STATUS_PX, self.paper)
            self._chain = 0
        if score != self._score or stale:
            self._score = score
            self._draw_score(canvas, score)
        if chain != self._chain:
            for pip in range(min(chain, self._chain), max(chain, self._chain)):
                canvas.rect(41 + 4 * pip, 3, 3, 5, self._gold if pip < chain else self.paper)
            self._chain = chain
        if bar_px != self._bar_px or stale:
            self._bar_px = bar_px
            canvas.rect(_BAR_X, 4, BAR_PX, 3, self._dim if bar_px >= 0 else self.paper)
            canvas.rect(_BAR_X, 4, bar_px, 3, self._blue)
        if lives != self._lives or stale:
            self._lives = lives
            self._draw_lives(canvas, lives)

    def _draw_score(self, canvas: Canvas, score: int) -> None:
        """A negative score has a minus in place of its first digit."""
        rest = abs(score)
        for x in range(_SCORE_X + 4 * _DIGIT_PX, 0, -_DIGIT_PX):
            figure = _MINUS if score < 0 and x == _SCORE_X else rest % 10
            canvas.surface.blit(self._digits[figure], x, 2, 0, 0, 6, 7)
            rest //= 10
        canvas.touch(2, 9)

    def _draw_lives(self, canvas: Canvas, lives: int) -> None:
        """From the right. More than four overlap."""
        life = self.sprites[-1]
        canvas.clip(_LIVES_X, 0, WIDTH, STATUS_PX)
        canvas.fill(self.paper)
        room_px = _LIVES_PX - _LIFE_PX
        for i in range(lives):
            canvas.blit(life, _LIVES_X + room_px - room_px * i // max(lives - 1, 3), 9 - life.height)
        canvas.unclip()
