"""Three initials with one button: a row of the alphabet, then a letter of it."""

from firmware.menus import grid
from firmware.menus.ui import DEAF_MS
from firmware.route import KEEP, Route
from firmware.store import signature
from firmware.store.signature import LENGTH, LETTERS
from tapdeck.canvas import CENTRE
from tapdeck.layout import fit
from tapdeck.theme import DIM, GOLD, NIGHT, PANEL, TEXT, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.menus.ui import Screen, Ui

_ROWS = [LETTERS[at : at + 7] for at in range(0, len(LETTERS), 7)]
_TOP = 46
_ROW_PX = 13
_KEY_PX = 19


def _key(ui: "Ui", row: int, column: int, lit: bool) -> None:
    """After a row's letters comes the key that leaves it."""
    x = 5 + _KEY_PX * column
    y = _TOP + _ROW_PX * row
    pill(ui.canvas, x, y, _KEY_PX - 2, _ROW_PX - 2, GOLD if lit else PANEL)
    ui.canvas.text((_ROWS[row] + "<")[column], x + 8, y + 2, NIGHT if lit else TEXT, 1, CENTRE)


def _page(ui: "Ui", letters: str) -> None:
    ui.page("Your initials", fit(ui.trail.here.detail.decode(), 80))
    for i in range(LENGTH):
        ui.canvas.text(letters[i : i + 1], 56 + 24 * i, 18, GOLD, 3, CENTRE)
        ui.canvas.rect(47 + 24 * i, 41, 18, 2, GOLD if i == len(letters) else DIM)
    ui.browse(0 if letters else DEAF_MS)


def _next(ui: "Ui", letters: str) -> "Generator[int, None, str]":
    """Returns a letter, a button's label, or "" to ask again."""
    rows = len(_ROWS) if len(letters) < LENGTH else 0
    labels = ("Done", "Delete") if letters else ("Skip",)

    def draw(at: int, lit: bool) -> None:
        if at < rows:
            for column in range(len(_ROWS[at])):
                _key(ui, at, column, lit)
        else:
            grid.button(ui.canvas, labels, at - rows, lit)

    row = yield from grid.pick(ui, rows + len(labels), draw)
    if row >= rows:
        return labels[row - rows]
    at = yield from grid.pick(ui, len(_ROWS[row]) + 1, lambda column, lit: _key(ui, row, column, lit))
    return _ROWS[row][at : at + 1]


def show(ui: "Ui") -> "Screen":
    """After a run, the route's detail is its score, and the run is kept again with the name."""
    letters = answer = ""
    while answer not in ("Done", "Skip"):
        letters = letters[:-1] if answer == "Delete" else letters + answer
        _page(ui, letters)
        answer = yield from _next(ui, letters)
    kept = (letters or signature.initials(ui.save)).encode() or signature.DECLINED
    if ui.trail.here.detail and ui.trail.result:
        return Route(KEEP, detail=kept)  # which has more room to write them
    signature.keep(ui.save, kept)
    ui.save.write()
    return Route("result" if ui.trail.here.detail else "settings")  # the screensaver leaves only the recap
