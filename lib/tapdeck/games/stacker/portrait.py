"""The ending: the whole tower seen from afar, built up again from the ground."""

from micropython import const

from tapdeck.games.stacker.rules import FALL_STEPS, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.rules import Tower

_HEIGHT_PX = const(82)
_MOST_LEVELS = const(60)  # of a taller tower only the top is shown, so that a repaint stays quick
_BUILD_STEPS = const(32)


def draw_portrait(canvas: "Canvas", game: "Tower", art: "Art", shown: int) -> int:
    """`shown` levels are on the canvas already. Returns how many are now."""
    count = min(game.score, _MOST_LEVELS)
    rows = min(_HEIGHT_PX // count, 5)
    due = min(count * (game.timer - FALL_STEPS) // _BUILD_STEPS, count) + 1
    for i in range(shown, due):
        level = game.score - count + i
        left = 40 + (game.lefts[level & LEVELS] >> 1)
        width = game.widths[level & LEVELS] + 1 >> 1
        if i:
            canvas.rect(left, 119 - rows * i, width, rows, art.bodies[art.hue(level)])
            if rows > 2:
                canvas.rect(left, 119 - rows * i, width, 1, art.tops[art.hue(level)])
        else:
            for at in range(8):
                canvas.rect(2 + 13 * at + (56 if at > 3 else 0), 122 - (at * 5 + 2) % 7, 7, 8, art.night)
            canvas.rect(0, 125, 160, 3, art.night)
            canvas.rect(left, 119, width, 6, art.dim)
    return due
