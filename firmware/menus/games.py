"""Every game on the drive."""

from firmware import catalog
from firmware.menus import tickets
from firmware.route import Route
from firmware.store import bests

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui


def show(ui: "Ui") -> "Screen":
    ui.trail.back = ui.trail.here
    games = catalog.games()
    items = []
    for game, title in games:
        record = 0 if catalog.has(game, "front") else bests.record(ui.save, game)  # a front shows its own
        items.append((title, str(record) if record else ""))
    ui.page("All games", "record")
    at = yield from ui.choose(items + [("Back", "")], 17, "games")
    return tickets.game(ui, games[at][0]) if at < len(games) else Route("home")
