"""The solo game's pieces with their faces, its fireworks, and the strip along the top."""

from micropython import const

from tapdeck.canvas import rgb
from tapdeck.games.stackfall.phases import GOALS_PX
from tapdeck.games.stackfall.sites import INK, blend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stackfall.shapes import Shape
    from tapdeck.games.stackfall.solo import Solo

STRIP_PX = 18
CALM, CARRIED, ALARMED, FLASHING, GILDED, BEATEN = range(6)  # a piece's moods

# The seven kinds, and then the last three moods.
COLOURS = [blend(word, word) for word in "4de f93 b7f f8b 58f 6d5 f55 fff fd3 889".split()]
SHADES = [blend(word, word) for word in "29b c52 74c c48 34c 394 b24 fff d82 556".split()]
_WHITE = const(0xFFFF)
_DIM = const(0x4F42)  # rgb(64, 72, 120)
_GOLD = const(8)  # among the colours
_RED = const(6)
_RING = (8, 7, 4, 0, -4, -7, -8, -7, -4, 0, 4, 7)  # a cosine, in twelfths of a turn
_GAUGE_PX = const(12)  # for each site


def block(canvas: "Canvas", shape: "Shape", x: int, y: int, paint: int) -> None:
    """A level piece from its top left, at twice the size of its `rects`."""
    rects = shape.rects
    inside = len(shape.boxes)
    for i in range(0, inside, 4):
        canvas.rect(x + 2 * rects[i], y + 2 * rects[i + 1], 2 * rects[i + 2], 2 * rects[i + 3], INK)
    for i in range(inside, 2 * inside, 4):
        low = y + 2 * (rects[i + 1] + rects[i + 3]) - 1
        canvas.rect(x + 2 * rects[i] - 1, low, 2 * rects[i + 2] + 2, 2, SHADES[paint])
    for i in range(inside, len(rects), 4):
        left = x + 2 * rects[i] - 1
        canvas.rect(left, y + 2 * rects[i + 1] - 1, 2 * rects[i + 2] + 2, 2 * rects[i + 3], COLOURS[paint])


def guide(canvas: "Canvas", shape: "Shape", x: int, y: int, colour: int) -> None:
    """The outline of a level piece about its centre, a pixel inside it."""
    outline = shape.outline
    for i in range(0, len(outline), 2):
        across = outline[i] - outline[i - 2]
        up = outline[i + 1] - outline[i - 1]
        top = y - outline[i + 1] + min(up, 0)
        canvas.rect(x + outline[i] - max(across, 0), top, abs(across) + 1, abs(up) + 1, colour)


def face(canvas: "Canvas", x: int, y: int, mood: int) -> None:
    """It stays upright, and fits inside a cell at any angle."""
    if mood == ALARMED:
        canvas.rect(x - 3, y - 3, 6, 3, _WHITE)
        canvas.rect(x - 2, y - 2, 1, 2, INK)
        canvas.rect(x + 1, y - 2, 1, 2, INK)
        canvas.rect(x - 1, y + 1, 2, 3, INK)
    elif mood == BEATEN:
        canvas.rect(x - 4, y - 2, 3, 1, INK)
        canvas.rect(x + 1, y - 2, 3, 1, INK)
        canvas.rect(x - 1, y + 1, 2, 1, INK)
    else:
        canvas.rect(x - 3, y - 3, 1, 2, INK)
        canvas.rect(x + 2, y - 3, 1, 2, INK)
        if mood >= FLASHING:
            canvas.rect(x - 2, y, 4, 1, INK)
        canvas.rect(x - 1, y + (mood >= FLASHING), 2, 1, INK)


def burst(canvas: "Canvas", x: int, y: int, age: int, colour: int) -> None:
    """A ring of sparks, for ages 0 to 11. It stays within 20 px."""
    radius = 18 - (11 - age) * (11 - age) // 8
    size = 3 if age < 8 else 2 if age < 11 else 1
    for i in range(12):
        across = _RING[i] * radius >> 3
        down = _RING[i - 3] * radius >> 3
        canvas.rect(x + across - 1, y + down - 1, size, size, colour if i & 1 else _WHITE)


class Strip:
    """The score, the lives, how far each tower has come, the next piece, and the crane's rail."""

    def __init__(self) -> None:
        self.score = 0
        self.lives = 0
        self.next = 0
        self._bar = 0
        self._left = 0

    def draw(self, canvas: "Canvas", game: "Solo", crane_x: int) -> None:
        stale = canvas.stale
        if stale:
            canvas.rect(0, 0, 160, STRIP_PX, INK)
            canvas.text("next", 110, 3, rgb(160, 156, 208))
        if stale or game.score != self.score:
            self.score = game.score
            canvas.rect(3, 4, 24, 7, INK)
            canvas.number(game.score, 3, 4, _WHITE)
        if stale or game.lives != self.lives:
            self.lives = game.lives
            for i in range(3):
                self._heart(canvas, 33 + 9 * i, i < game.lives)
        bar = _GAUGE_PX * game.site + min(_GAUGE_PX, game.top_px * _GAUGE_PX // GOALS_PX[game.site])
        if stale or bar != self._bar:
            self._bar = bar
            for i in range(len(GOALS_PX)):
                done = min(_GAUGE_PX, bar - _GAUGE_PX * i)
                canvas.rect(64 + 14 * i, 6, _GAUGE_PX, 3, _DIM)
                canvas.rect(64 + 14 * i, 6, done, 3, COLOURS[_GOLD] if done == _GAUGE_PX else _WHITE)
        if stale or game.next != self.next:
            self.next = game.next
            shape = game.shapes[game.next]
            rects = shape.rects
            canvas.rect(134, 1, 24, 12, INK)
            x = 146 - (shape.right - shape.left >> 2)
            y = 7 - (shape.top - shape.bottom >> 2)
            for i in range(0, len(shape.boxes), 4):
                canvas.rect(
                    x + rects[i], y + rects[i + 1], rects[i + 2], rects[i + 3], COLOURS[game.next >> 2]
                )
        if stale or crane_x != self._left:
            canvas.rect(self._left - 6, 14, 12, 4, INK)
            canvas.rect(0, 15, 160, 1, SHADES[_GOLD])
            canvas.rect(crane_x - 6, 14, 12, 4, COLOURS[_GOLD])
            self._left = crane_x

    def _heart(self, canvas: "Canvas", x: int, whole: bool) -> None:
        """One that is lost is split, as well as dim."""
        colour = COLOURS[_RED] if whole else _DIM
        canvas.rect(x + 1, 4, 5, 5, colour)
        canvas.rect(x, 5, 7, 3, colour)
        canvas.rect(x + 2, 9, 3, 1, colour)
        canvas.rect(x + 3, 10, 1, 1, colour)
        canvas.rect(x + 3, 4, 1, 1 if whole else 7, INK)
