"""Every game on the drive."""

from firmware import catalog, progress, runs, save, ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    save.store(console)
    games = catalog.games()
    items = []
    for game, title in games:
        record = 0 if game in runs.FRONTS else progress.record_of(console, game)
        items.append((title, str(record) if record else ""))
    ui.page(console, "All games", "record")
    at = ui.choose(ui.Screen(console, "games"), items + [("Back", "")], 17, "games")
    if at == len(games):
        return "menu"
    game = games[at][0]
    return game if game in runs.FRONTS else console.start(runs.hourly(console, game, "games"))
