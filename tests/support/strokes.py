"""Random drawing for comparing surfaces. It runs on MicroPython too, so it uses the core's generator."""

from array import array

from tapdeck.canvas import CLEAR
from tapdeck.rng import Rng


def _box(dice, width, height):
    x1, y1 = dice.below(width), dice.below(height)
    x1 *= dice.below(4) > 0  # edges are where the mistakes are
    x2 = dice.between(x1 + 1, width) if dice.below(4) else width
    return x1, y1, x2, dice.between(y1 + 1, height) if dice.below(4) else y1 + 1


def _colours(dice, count):
    return array("H", [dice.next16() if dice.below(4) else CLEAR for _ in range(count)])


def stroke(surface, dice):
    kind = dice.below(10)
    if kind < 4:
        x1, y1, x2, y2 = _box(dice, 160, 128)
        surface.rect(x1, y1, x2, y2, dice.next16())
    elif kind < 6:
        width, height = dice.between(1, 17), dice.between(1, 9)
        image = surface.image(width, height, _colours(dice, width * height))
        x1, y1, x2, y2 = _box(dice, width, height) if dice.below(3) else (0, 0, width, height)
        right, bottom = 160 - x2 + x1, 128 - y2 + y1
        x = (0, right, dice.between(0, right))[dice.below(3)]
        surface.blit(image, x, (0, bottom, dice.between(0, bottom))[dice.below(3)], x1, y1, x2, y2)
    elif kind < 8:
        size = (7, 128)[dice.below(2)]
        surface.line(dice.below(size), dice.below(size), dice.below(size), dice.below(size), dice.next16())
    elif kind == 8:
        x1, y, x2, _ = _box(dice, 160, 128)
        surface.span(x1, y, _colours(dice, x2 - x1 + 3 * dice.below(2)), x2 - x1)
    else:
        _, y1, _, y2 = _box(dice, 160, 128)
        surface.scroll(y1, y2, dice.between(-y1, 128 - y2))


def scribble(surface, seed, count):
    dice = Rng(seed)
    surface.fill(dice.next16())
    for _ in range(count):
        stroke(surface, dice)
