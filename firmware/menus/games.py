"""The shelf: every game on the drive, and then the files that cannot be games."""

from firmware import catalog, listing, showcase
from firmware.menus import grid, medals, tickets
from firmware.route import Route
from firmware.store.bests import grade
from tapdeck import emblem
from tapdeck.canvas import CENTRE, END, rgb
from tapdeck.layout import fit
from tapdeck.shapes import frame
from tapdeck.theme import CORAL, DIM, GOLD, NIGHT, PANEL, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui

_COLUMNS = 4
_PAGE = 2 * _COLUMNS
_CELL_X = 39  # from one cell to the next
_CELL_Y = 41
_TOP = 17
_PLANK = rgb(152, 104, 72)


def _corner(at: int) -> "tuple[int, int]":
    return 2 + at % _COLUMNS * _CELL_X, _TOP + at % _PAGE // _COLUMNS * _CELL_Y


class _Shelf:
    def __init__(self, ui: "Ui") -> None:
        self._ui = ui
        self.games = listing.games()
        self.strays = listing.strays()
        self.names = [title for _, title in self.games] + [name for name, _ in self.strays] + ["Back"]
        self._page = -1

    def _stand(self, at: int) -> None:
        canvas = self._ui.canvas
        x, y = _corner(at)
        middle = x + _CELL_X // 2
        if at == len(self.names) - 1:
            canvas.text("<", middle, y + 7, TEXT, 2, CENTRE)
        elif at >= len(self.games):
            canvas.text("?", middle, y + 7, CORAL, 2, CENTRE)
        else:
            game = self.games[at][0]
            emblem.draw(canvas, catalog.emblem(game), x + 3, y + 3, 2)
            record = showcase.record(self._ui.save, game)
            won = grade(showcase.medals(game), record)
            if record and won:
                medals.scored(canvas, middle, y + 30, str(record), won, _CELL_X - 2)
            else:
                canvas.text(fit(str(record or "-"), 36), middle, y + 30, TEXT if record else DIM, 1, CENTRE)

    def _turn_to(self, page: int) -> None:
        canvas = self._ui.canvas
        self._page = page
        canvas.rect(0, _TOP, 160, 2 * _CELL_Y, NIGHT)
        if not self._ui.save.notice:
            canvas.rect(110, 3, 50, 9, PANEL)
            canvas.text("%d/%d" % (page + 1, (len(self.names) - 1) // _PAGE + 1), 154, 4, DIM, 1, END)
        for at in range(page * _PAGE, min(len(self.names), (page + 1) * _PAGE)):
            self._stand(at)
            self.draw(at, False)

    def draw(self, at: int, lit: bool) -> None:
        canvas = self._ui.canvas
        if lit and at // _PAGE != self._page:
            self._turn_to(at // _PAGE)
        if at // _PAGE == self._page:
            x, y = _corner(at)
            frame(canvas, x, y, _CELL_X, _CELL_Y - 1, GOLD if lit else NIGHT)
            canvas.rect(x, y + 25, _CELL_X, 2, GOLD if lit else _PLANK)
        if lit:
            stray = len(self.games) <= at < len(self.names) - 1
            name = fit(self.names[at], 84) + ": cannot load" if stray else fit(self.names[at])
            grid.button(canvas, (name,), 0, True)


def show(ui: "Ui") -> "Screen":
    ui.trail.back = ui.trail.here
    ui.page("All games")
    shelf = _Shelf(ui)
    count = len(shelf.names)
    ui.browse()
    at = yield from grid.pick(ui, count, shelf.draw, ui.trail.cursors.get("games", 0) % count, _COLUMNS)
    ui.trail.cursors["games"] = at % (count - 1)
    if at < len(shelf.games):
        return tickets.ways_to_play(shelf.games[at][0])
    if at == count - 1:
        return Route("home")
    name, reason = shelf.strays[at - len(shelf.games)]
    yield from ui.tell("Cannot load", fit(name) + "\n\n" + reason, CORAL)
    return ui.trail.here
