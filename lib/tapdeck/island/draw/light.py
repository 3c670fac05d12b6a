"""The colours of the season, weather and hour. Night takes away blue first, and lamps give back amber."""

from micropython import const

from tapdeck.canvas import rgb
from tapdeck.island import BUSY
from tapdeck.island.draw.palette import COLOURS, LANDS, SEAS
from tapdeck.island.world import ASH, BOG, DUNES, FOG, POOL, SCREE, SNOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.world import World

_WINDOW = const(56)  # inks, as in art.txt
_LAMP = const(57)
_SHINING = b"$%&>?@"  # fire and the aurora
_UNDIMMED = b'$%&>?@"[/Z!'  # those, what falls or blows, and speech: no weather fades them
_WISP = b"["
_GRASS = b"hijklmnop"
_LEAVES = (b"qqrrqr11r1q141r4", b"qqqqrrqrqqrqqq14", b"1411q4r1441q1414", b"1141114111411q14")  # by season
# For each weather, the colour that the land fades towards, and by how many sixteenths.
_HAZES = (
    (0, 0, 0, 0),  # fair
    (0, 0, 0, 0),  # wind
    (72, 92, 112, 3),  # rain
    (40, 52, 84, 5),  # a storm
    (192, 204, 212, 5),  # fog
    (140, 156, 188, 2),  # snow
)
_SETTLED_SNOW = (228, 238, 255, 10)
_MIST = (188, 204, 208, 14)
_TONES = b"abcde!ABzef%w^GjklHCBEBC;<"  # the ink of each material
# A tick, then red, green and blue (128 is noon) and how much the lamps show (0..16).
_HOURS = (
    (0, 70, 62, 50, 16),
    (28, 70, 62, 50, 16),
    (36, 116, 96, 84, 6),
    (42, 134, 120, 106, 0),
    (60, 128, 128, 122, 0),
    (94, 132, 128, 118, 0),
    (108, 142, 120, 96, 0),
    (116, 116, 90, 70, 9),
    (126, 70, 62, 50, 16),
    (145, 70, 62, 50, 16),
)


def _hour(tick: int) -> "list[int]":
    at = 0
    while _HOURS[at + 1][0] <= tick:
        at += 1
    was = _HOURS[at]
    then = _HOURS[at + 1]
    return [was[i] + (then[i] - was[i]) * (tick - was[0]) // (then[0] - was[0]) for i in range(1, 5)]


def _fade(colours: bytearray, inks: bytes, haze: "tuple[int, ...]") -> None:
    for ink in inks:
        for part in range(3):
            at = ink * 3 - 99 + part
            colours[at] += (haze[part] - colours[at]) * haze[3] >> 4


def _daylight(world: "World") -> bytearray:
    """COLOURS, with the day's land and sea, seen through its weather."""
    colours = bytearray(COLOURS)
    for scheme in (LANDS[world.season * 3 + world.land], SEAS[world.sea]):
        for at in range(0, len(scheme), 4):
            for part in range(3):
                colours[scheme[at] * 3 - 99 + part] = scheme[at + 1 + part]
    haze = _HAZES[world.weather]
    if haze[3]:
        undimmed = list(_UNDIMMED)
        _fade(colours, bytes([ink for ink in range(33, 126) if ink not in undimmed]), haze)
    if world.weather == SNOW:
        _fade(colours, _GRASS, _SETTLED_SNOW)
    elif world.weather == FOG:
        _fade(colours, _WISP, _MIST)
    return colours


def mix(world: "World", tick: int) -> "Iterator[int]":
    """Set a world's colours for a tick, in short pieces."""
    yield BUSY
    world.lit = tick
    for byte in range(0 if world.tones[0] else 256):
        kind = byte & 31
        if kind < len(_TONES):  # grass and ash pale with height
            pale = max(0, min(byte >> 5, 4) - 1) if ASH < kind < SCREE else kind == ASH and byte > 160
            world.tones[byte] = _TONES[kind] + pale
    if world.feature == DUNES:
        for height in range(32, 160, 32):
            world.tones[height | BOG] = ord("v")
            world.tones[height | POOL] = ord("e")
    world.leaves = _LEAVES[world.season]
    colours = _daylight(world)
    yield BUSY
    for level in range(4):
        red, green, blue, lit = _hour(tick)
        world.dark = 192 if lit > 2 else 0
        lit *= (0, 5, 9, 13)[level]  # of 256
        red += (100 - red) * lit >> 8
        green += (76 - green) * lit >> 8
        blue += (52 - blue) * lit >> 8
        for ink in range(33, 126):
            r = colours[ink * 3 - 99]
            g = colours[ink * 3 - 98]
            b = colours[ink * 3 - 97]
            if world.dark and _WINDOW <= ink <= _LAMP:
                r, g, b = (255, 200, 72) if ink == _WINDOW else (255, 240, 160)
            elif ink > 64 or bytes((ink,)) not in _SHINING:
                shine = (g + 120) * lit >> 8
                r = min(255, (r * red >> 7) + (shine * 10 >> 5))
                g = min(255, (g * green >> 7) + (shine >> 3))
                b = b * blue >> 7
            world.colours[level << 7 | ink] = rgb(r, g, b)
        yield BUSY
        if not world.dark:
            return
