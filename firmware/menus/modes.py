"""The ways to play a game that has no front of its own."""

from firmware import catalog, showcase
from firmware.menus import medals, tickets
from firmware.route import Route
from tapdeck import emblem, schedule
from tapdeck.theme import DIM, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui

_FREE_PLAY, _HOURLY, _FRIENDS = range(3)
_ITEMS = (("Free play", "no mods"), ("This hour's build", ""), ("Pass and play", "2 to 4"), ("Back", ""))


def show(ui: "Ui") -> "Screen":
    game = ui.trail.here.game
    ui.trail.back = ui.trail.here
    record = showcase.record(ui.save, game)
    ui.page(catalog.title(game))
    emblem.draw(ui.canvas, catalog.emblem(game), 24, 21, 2)
    ui.canvas.text("Record" if record else "No record yet", 68, 20 if record else 29, DIM)
    if record:
        ui.canvas.number(record, 68, 30, GOLD, 2 if record < 10000000 else 1)
    medals.strip(ui.canvas, showcase.medals(game), record, 49)
    at = yield from ui.choose(_ITEMS, 65)
    setup = getattr(catalog.part(game, "labels"), "FREE_PLAY", b"")
    if at == _FREE_PLAY:
        return tickets.card(tickets.fresh_build(ui, game), setup)
    if at == _HOURLY:
        return tickets.card(schedule.build_for(game, ui.clock.hour()))
    return tickets.friends(ui, game, setup) if at == _FRIENDS else Route("games")
