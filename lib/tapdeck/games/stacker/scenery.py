"""The ground that a tower starts from, and the finished tower seen from afar."""

from micropython import const

from tapdeck.games.stacker.art import GOLD
from tapdeck.games.stacker.rules import FALL_STEPS, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.rules import Tower

# Left, width and how far below the plinth's top each building starts.
_BUILDINGS = (
    b"\x00\x0b\x0c\x0d\x0d\x04\x1a\x09\x12\x25\x0b\x0b\x70\x0c\x0f\x7e\x0b\x02\x89\x0c\x10\x96\x0a\x09"
)
_WINDOWS = b"\x10\x0f\x15\x16\x28\x14\x81\x0d\x84\x15\x9a\x12"  # left, and how far below
_PORTRAIT_PX = const(84)
_REVEAL_STEPS = const(32)


def draw_city(canvas: "Canvas", art: "Art", theme: int, y: int) -> None:
    """`y` is the top of the plinth."""
    if y >= canvas.bottom:
        return
    for at in range(0, len(_BUILDINGS), 3):
        canvas.rect(_BUILDINGS[at], y + _BUILDINGS[at + 2], _BUILDINGS[at + 1], 32, art.night)
    if y < 115:
        for at in range(0, len(_WINDOWS), 2):
            canvas.rect(_WINDOWS[at], y + _WINDOWS[at + 1], 2, 2, GOLD)


def draw_portrait(canvas: "Canvas", game: "Tower", art: "Art", shown: int) -> int:
    """Build the whole tower up from the ground. `shown` levels are there; returns how many are now."""
    count = min(game.score, _PORTRAIT_PX)
    rows = min(_PORTRAIT_PX // count, 5)
    due = min(count * (game.timer - FALL_STEPS) // _REVEAL_STEPS, count) + 1
    for i in range(shown, due):
        level = game.score - count + i
        left = game.lefts[level & LEVELS]
        width = game.widths[level & LEVELS] + 1 >> 1
        if i:
            canvas.rect(40 + (left >> 1), 120 - rows * i, width, rows, art.bodies[art.hue(level)])
        else:
            canvas.rect(0, 125, 160, 3, art.night)
            canvas.rect(40 + (left >> 1), 120, width, 5, art.dim)
    return due
