"""Every game on the drive, and then the files that cannot be games."""

from firmware import catalog, listing
from firmware.menus import tickets
from firmware.route import Route
from firmware.store import bests
from tapdeck.layout import fit
from tapdeck.theme import CORAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui


def show(ui: "Ui") -> "Screen":
    ui.trail.back = ui.trail.here
    games = listing.games()
    items = []
    for game, title in games:
        record = 0 if catalog.has(game, "front") else bests.record(ui.save, game)  # a front shows its own
        items.append((title, str(record) if record else ""))
    strays = listing.strays()
    items += [(name, "cannot load") for name, _ in strays]
    ui.page("All games", "record")
    at = yield from ui.choose(items + [("Back", "")], 17, "games")
    if at < len(games):
        return tickets.game(ui, games[at][0])
    if at == len(items):
        return Route("home")
    name, reason = strays[at - len(games)]
    yield from ui.tell("Cannot load", fit(name) + "\n\n" + reason, CORAL)
    return ui.trail.here
