"""The bars above and below the handheld's map: the day's name, and its weather, season and hour."""

from micropython import const

from tapdeck.canvas import CENTRE, rgb
from tapdeck.island.world import BAR_PX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.island.world import World

_SOOT = const(33)  # an ink, as in art.txt
_CREAM = rgb(240, 224, 192)
_STRAW = rgb(208, 160, 56)
_SEASONS = "spring summer autumn winter"
_WEATHERS = "fine windy rainy stormy foggy snowy"
_HOURS = "night morning afternoon evening night"


def heading(canvas: "Canvas", world: "World") -> None:
    canvas.rect(0, 0, canvas.width, BAR_PX, world.colours[_SOOT])
    canvas.text(world.name, canvas.width // 2, 5, _CREAM, 2, CENTRE)


def outlook(world: "World") -> str:
    hour = world.lit // 6
    part = (hour >= 5) + (hour >= 12) + (hour >= 18) + (hour >= 21)
    words = _WEATHERS.split()[world.weather], _SEASONS.split()[world.season], _HOURS.split()[part]
    return "A %s %s %s" % words


def footing(canvas: "Canvas", world: "World", words: str) -> None:
    top = canvas.height - BAR_PX
    canvas.rect(0, top, canvas.width, BAR_PX, world.colours[_SOOT])
    canvas.text(words, canvas.width // 2, top + 8, _STRAW, 1, CENTRE)
