"""An arcade game's dressing: palettes, sprite sheets and a status line that is cheap to keep up."""

from tapdeck.canvas import WIDTH, Canvas, rgb
from tapdeck.sprite import Sprite

STATUS_PX = 12  # the rows that the status line owns
BAR_PX = 40

_DIGITS = """
_####_ ##__## ##__## ##__## ##__## ##__## _####_,__##__ _###__ __##__ __##__ __##__ __##__ _####_,
_####_ ##__## ____## __###_ _##___ ##____ ######,#####_ ____## ____## _####_ ____## ____## #####_,
##__## ##__## ##__## ###### ____## ____## ____##,###### ##____ #####_ ____## ____## ##__## _####_,
_####_ ##____ #####_ ##__## ##__## ##__## _####_,###### ____## ___##_ __##__ __##__ __##__ __##__,
_####_ ##__## ##__## _####_ ##__## ##__## _####_,_####_ ##__## ##__## ##__## _##### ____## _####_"""


def palette(text: str) -> "tuple[int, ...]":
    """Colours from words of three hex digits, such as "fff f80"."""
    return tuple([rgb(*[int(digit, 16) * 17 for digit in word]) for word in text.split()])


def sheet(arts: str, inks: str, colours: "tuple[int, ...]") -> "list[Sprite]":
    """Sprites from arts with commas between them."""
    return [Sprite(art, inks, colours) for art in arts.split(",")]


class Status:
    """Four digits of score, five pips of chain, a bar and up to four lives. Only changes are painted.

    The first stale draw bakes `sprites`, so that no later frame has to. The last of them is a life.
    """

    def __init__(self, paper: int, sprites: "list[Sprite]") -> None:
        self.paper = paper
        self.white, self.dim, self.gold, self.blue = palette("fff 446 fd3 5df")
        self.sprites = sheet(_DIGITS, "#_", (self.white, paper)) + sprites
        self.score = self.chain = self.bar = self.lives = 0

    def draw(self, canvas: Canvas, score: int, chain: int, bar_px: int, lives: int) -> None:
        if canvas.stale:
            self._clear(canvas)
        if score != self.score or canvas.stale:
            old = self.score
            self.score = score
            for x in b"\31\22\13\4":
                if score % 10 != old % 10 or canvas.stale:
                    canvas.blit(self.sprites[score % 10], x, 2)
                score //= 10
                old //= 10
        if chain != self.chain:
            for i in range(min(chain, self.chain), max(chain, self.chain)):
                canvas.rect(36 + 5 * i, 3, 4, 5, self.gold if i < chain else self.paper)
            self.chain = chain
        if bar_px != self.bar:
            colour = self.blue if bar_px > self.bar else self.dim
            canvas.rect(74 + min(bar_px, self.bar), 4, abs(bar_px - self.bar), 3, colour)
            self.bar = bar_px
        if lives != self.lives:
            life = self.sprites[-1]
            canvas.rect(117, 0, 40 - 10 * lives, STATUS_PX, self.paper)
            for i in range(self.lives, lives):
                canvas.blit(life, 147 - 10 * i, 9 - life.height)
            self.lives = lives

    def _clear(self, canvas: Canvas) -> None:
        for at in range(len(self.sprites)):
            sprite = self.sprites[(at + 10) % len(self.sprites)]  # the digits last, since they fit any hole
            if sprite.surface is not canvas.surface:
                sprite.bake(canvas.surface)
        canvas.rect(0, 0, WIDTH, STATUS_PX, self.paper)
        canvas.rect(74, 4, BAR_PX, 3, self.dim)
        self.chain = self.bar = self.lives = 0
