"""The ending: the whole climb seen from afar, uncovered from the ground up."""

from micropython import const

from tapdeck.canvas import CENTRE
from tapdeck.games.stacker.art import DIM, GOLD, MINT, SOFT, WHITE
from tapdeck.games.stacker.backdrop import layers, paint
from tapdeck.games.stacker.modes import SPACE
from tapdeck.games.stacker.rules import LEVELS
from tapdeck.games.stacker.zones import AFAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.backdrop import Box
    from tapdeck.games.stacker.rivals import Rivals
    from tapdeck.games.stacker.rules import Tower

FIREWORKS_FROM_STEPS = const(78)  # into the ending
FIREWORKS_TO_Y = const(48)
_GROUND_Y = const(119)
_SLAB_PX = const(3)
_SLABS_IN_SPACE = const(5)  # below space a slab is a block, and these stand for all the rest
_BURST_STEPS = const(24)
_BURST_Y = const(35)
_RING = (8, 6, 0, -6, -8, -6, 0, 6)  # a cosine, in eighths of a turn


def _burst(canvas: "Canvas", x: int, age: int, colour: int) -> None:
    """A ring of sparks that slows and fades, within 11 px."""
    radius = 11 - (_BURST_STEPS - age) * (_BURST_STEPS - age) // 56
    size = 2 if age < 19 else 1
    for i in range(len(_RING)):
        y = _BURST_Y + (_RING[i - 2] * radius >> 3)
        canvas.rect(x + (_RING[i] * radius >> 3), y, size, size, WHITE if i & 1 else colour)


class Portrait:
    def __init__(self, game: "Tower", art: "Art", rivals: "Rivals") -> None:
        self._game = game
        self._art = art
        self._rivals = rivals
        self._picture = layers(AFAR, game.theme)
        self._known = max(SPACE + _SLABS_IN_SPACE, rivals.height, *[line[0] for line in rivals.lines])

    def _slab(self, level: int) -> int:
        """How many slabs high a tower of that height is."""
        if level <= SPACE:
            return level
        return (
            SPACE + 1 + (level - SPACE - 1) * _SLABS_IN_SPACE // (max(self._known, self._game.score) - SPACE)
        )

    def paint(self, canvas: "Canvas", box: "Box") -> None:
        """The rows that the canvas is clipped to."""
        game = self._game
        paint(box, self._picture, canvas.top, canvas.bottom, 0)
        for height, colour, tag, x in self._rivals.lines:
            y = _GROUND_Y - _SLAB_PX * self._slab(height)
            canvas.rect(0, y, 160, 1, colour)
            canvas.blit(tag, x, y - tag.height)
        self._towers(canvas)
        canvas.rect(80 - (game.full_width >> 2), _GROUND_Y, game.full_width >> 1, 9, DIM)
        if game.won:
            self._party(canvas)
        if canvas.top < 20:
            if game.won:
                canvas.text("SPACE!", 82, 3, GOLD, 2, CENTRE)
            else:
                canvas.text("to space", canvas.number(SPACE - game.score, 52, 8, WHITE) + 4, 8, SOFT)

    def _towers(self, canvas: "Canvas") -> None:
        """The ghost's is a shadow behind the player's."""
        game = self._game
        trace = self._rivals.trace
        slabs = self._slab(game.score)
        ghost_slabs = self._slab(self._rivals.height)
        slab = max((_GROUND_Y - canvas.bottom) // _SLAB_PX + 1, 1)
        y = _GROUND_Y - _SLAB_PX * slab
        while y + _SLAB_PX > canvas.top and (slab <= slabs or slab <= ghost_slabs):
            if slab <= ghost_slabs:
                at = min(2 * slab, len(trace) - 2)
                canvas.rect(40 + (trace[at] >> 1), y, trace[at + 1] + 1 >> 1, _SLAB_PX, DIM)
            if slab <= slabs:
                level = (
                    slab
                    if slab <= SPACE
                    else SPACE + (game.score - SPACE) * (slab - SPACE) // (slabs - SPACE)
                )
                at = max(level, game.score - LEVELS) & LEVELS
                colour = self._art.bodies[self._art.hue(level)]
                canvas.rect(40 + (game.lefts[at] >> 1), y, game.widths[at] + 1 >> 1, _SLAB_PX, colour)
            slab += 1
            y -= _SLAB_PX

    def _party(self, canvas: "Canvas") -> None:
        """A flag on the top, and fireworks to either side."""
        game = self._game
        x = 40 + (2 * game.left + game.width >> 2)
        y = _GROUND_Y - _SLAB_PX * self._slab(game.score)
        canvas.rect(x, y - 9, 1, 9, WHITE)
        canvas.rect(x + 1, y - 9, 6, 4, GOLD)
        age = game.timer - FIREWORKS_FROM_STEPS
        if age >= 0:
            _burst(canvas, 54, age % _BURST_STEPS, GOLD)
            _burst(canvas, 110, (age + _BURST_STEPS // 2) % _BURST_STEPS, MINT)
