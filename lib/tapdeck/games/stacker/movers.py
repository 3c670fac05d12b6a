"""Draws what moves at the top of the tower: the sliding block, a perfect's ring and a slice's sparks."""

from tapdeck.games.stacker.art import GOLD, NIGHT, WHITE
from tapdeck.games.stacker.modes import JELLY
from tapdeck.games.stacker.rules import BLOCK_PX, SKIDDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.rules import Tower


def block(canvas: "Canvas", game: "Tower", left: int, y: int, top_colour: int, colour: int) -> None:
    width = game.width
    inset = game.theme == JELLY and width > 4
    canvas.rect(left - 1, y - 1, width + 2, BLOCK_PX + 1, NIGHT)  # so that it shows against every sky
    canvas.rect(left + inset, y, width - 2 * inset, 2, top_colour)
    canvas.rect(left, y + 2, width, BLOCK_PX - 3, colour)
    if game.phase == SKIDDING:
        tail = 14 - game.timer
        canvas.rect(left - tail - 1 if game.slider.heading > 0 else left + width + 1, y + 8, tail, 1, WHITE)
    elif game.countdown:
        canvas.number(game.countdown, left + width // 2 - 2, y - 10, GOLD)


def ring(canvas: "Canvas", game: "Tower", sway: int, y: int, colour: int) -> None:
    if game.age and not game.reduced_motion:
        out = 1 + game.age * (20 - game.age) // 14
        left = game.left + sway - out
        width = game.width + 2 * out
        out = out + 1 >> 1
        canvas.rect(left, y - out, width, 1, colour)
        canvas.rect(left, y + BLOCK_PX - 1 + out, width, 1, colour)
        canvas.rect(left, y - out, 1, BLOCK_PX + 2 * out, colour)
        canvas.rect(left + width - 1, y - out, 1, BLOCK_PX + 2 * out, colour)


def sparks(canvas: "Canvas", game: "Tower", y: int) -> None:
    age = game.age
    if age:
        size = 2 if age < 8 else 1
        across = age * game.cut_side
        x = game.left + game.width if game.cut_side > 0 else game.left
        y += 4 + (age * age >> 4)
        canvas.rect(x + across * 2, y - age, size, size, WHITE)
        canvas.rect(x + across, y - (5 * age >> 2), size, size, GOLD)
        canvas.rect(x - (across >> 1), y - (3 * age >> 1), size, size, WHITE)
