"""The rare events, which show over the whole island: meteors, an aurora, a migration."""

from micropython import const

from tapdeck.island.art import DOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.draw.stage import Stage

_BIRD = const(9)  # looks, back from DOT
_METEOR = const(6)
_AURORA = const(3)
_ABOVE = const(999)  # a depth in front of everything


def _swing(phase: int) -> int:
    """-1024..1024, like a sine with a period of 128."""
    swing = (phase & 63) * (64 - (phase & 63))
    return swing if phase & 64 else -swing


def event(stage: "Stage", slot: int, number: int, ms: int) -> None:
    """One meteor or fold of the aurora by night, or one bird by day."""
    world = stage.brush.world
    width = stage.brush.canvas.width
    height = stage.brush.canvas.height
    look = x = y = 0
    if 18000000 < ms < 73200000:
        if world.event == 3 and number * 16 < width + 16:
            flock = number // 11
            rank = number % 11 - 5
            x = (ms // 100 + flock * 233) % (width + 160) - abs(rank) * 8 - 8
            y = stage.top + height * (1 + flock * 3 % 7) // 9 + 16 + rank * 4 - x // 12
            look = DOT - _BIRD + (ms // 300 + number) % 3
    elif world.event == 1 and number % 5 == 0:
        ms += number * 431
        luck = (ms // 2000 & 1023) * 29 + number * 7
        ms = ms % 2000 // 100
        x = (world.grain[luck & 255] * width >> 8) + 30 - ms * 6
        y = stage.top + (world.grain[luck + 77 & 255] * height >> 9) + ms * 4
        look = DOT - _METEOR + ms // 4 if ms < 12 else 0
    elif world.event == 2:
        ms = (ms + number * 190) // 1200 & 4095
        x = number * 8
        y = _swing(number * 2 + ms) * 2 + _swing(number * 5 - ms * 2)
        y = stage.top + height // 20 + 17 + (y * (height + 200) >> 17)
        look = DOT - _AURORA + (number + ms // 2) % 3
    stage.put(slot, look, x, y + _ABOVE, _ABOVE)
