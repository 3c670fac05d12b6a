"""Today: the tower, the puzzle and the live game, the streak, and the way to everything else."""

from firmware import showcase
from firmware.menus import grid, medals, tickets
from firmware.menus.ui import Leave
from firmware.route import ISLAND, Route
from firmware.store import attempts, day
from firmware.store.bests import grade
from firmware.store.recap import official
from tapdeck import emblem, schedule
from tapdeck.build import DATE, HOUR, Build
from tapdeck.calendar import format_day
from tapdeck.canvas import CENTRE, END
from tapdeck.layout import fit, wrap
from tapdeck.theme import CORAL, DIM, GOLD, NIGHT, PANEL, TEXT, pill
from tapdeck.time_text import hh_mm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui

_TOP = 17  # of the tiles
_TILE_PX = 57  # high
_STREAK_Y = 76
_ROWS_Y = (86, grid.BUTTONS_Y)
_PLACES = {
    "Games": "games",
    "Arcade": "arcade",
    "History": "history",
    "Island": ISLAND,
    "Settings": "settings",
}


class _Tile:
    """`score` is None until a run has been finished."""

    def __init__(self, build: Build, score: "int | None", used: bool = False) -> None:
        self.build = build
        self.score = score
        self.used = used
        self.title, self.emblem = showcase.look(build)

    def draw(self, ui: "Ui", middle: int, lit: bool) -> None:
        canvas = ui.canvas
        live = self.build.kind == HOUR
        pill(canvas, middle - 25, _TOP, 50, _TILE_PX, GOLD if lit else PANEL)
        pill(canvas, middle - 24, _TOP + 1, 48, 26, NIGHT)
        emblem.draw(canvas, self.emblem, middle - 16, _TOP + 3, 2)
        lines = wrap(self.title, 47)[:2]
        canvas.text(lines[0], middle, _TOP + 28, NIGHT if lit else TEXT, 1, CENTRE)
        second = lines[1] if lines[1:] else "this hour" if live else "daily"
        canvas.text(second, middle, _TOP + 36, NIGHT if lit else TEXT if lines[1:] else DIM, 1, CENTRE)
        pill(canvas, middle - 24, _TOP + 45, 48, 11, NIGHT)
        if self.score is None:
            word = "LIVE" if live else "used" if self.used else "new!"
            canvas.text(word, middle, _TOP + 47, CORAL if live else DIM if self.used else GOLD, 1, CENTRE)
        else:
            won = grade(showcase.medals(self.build.game), self.score)
            medals.scored(canvas, middle, _TOP + 47, str(self.score), won, 47)


def _tiles(ui: "Ui", hour: int) -> "list[_Tile]":
    today = hour // 24
    used = attempts.played(ui.save, today)
    recap = official(ui.save, today) if used else None
    tiles = [_Tile(Build(schedule.DAILY, DATE, today), recap.summary[0][1] if recap else None, used)]
    scores = {(build.kind, build.value): score for build, score in day.runs(ui.save, today)}
    for build in (Build(schedule.PUZZLE, DATE, today), schedule.live(hour)):
        tiles.append(_Tile(build, scores.get((build.kind, build.value))))
    return [tile for tile in tiles if tile.title]


def _corner(ui: "Ui", hour: int) -> str:
    if ui.clock.hour() != hour:
        raise Leave(ui.trail.here)
    if ui.save.notice:
        return ""  # the page says so there
    text = hh_mm(ui.clock.local())
    return text if ui.clock.exact_s else "~%s h" % text[:2]


def show(ui: "Ui") -> "Screen":
    ui.trail.back = ui.trail.wake = ui.trail.here
    hour = ui.clock.hour()
    tiles = _tiles(ui, hour)
    shares = tiles[0].score is not None or day.runs(ui.save, hour // 24)
    rows = (("Games", "Arcade", "History"), ("Share", "Island", "Settings")[0 if shares else 1 :])
    labels = rows[0] + rows[1]
    ui.page("Today " + format_day(hour // 24))
    ui.canvas.text(fit(day.streak_line(ui.save, hour // 24)), 80, _STREAK_Y, TEXT, 1, CENTRE)

    def draw(at: int, lit: bool) -> None:
        if at < len(tiles):
            tiles[at].draw(ui, 80 + 52 * at - 26 * (len(tiles) - 1), lit)
        else:
            row, column = divmod(at - len(tiles), len(rows[0]))
            grid.button(ui.canvas, rows[row], column, lit, _ROWS_Y[row])

    waiting = [at for at, tile in enumerate(tiles) if tile.score is None and not tile.used]
    first = waiting[0] if waiting else len(tiles)
    tick = ui.live_text(lambda: _corner(ui, hour), 154, 4, END, PANEL)
    ui.browse()
    at = yield from grid.pick(ui, len(tiles) + len(labels), draw, first, len(rows[0]), tick, 0)
    if at < len(tiles):
        return tickets.card(tiles[at].build) if at else tickets.today(ui)
    label = labels[at - len(tiles)]
    if label in _PLACES:
        return Route(_PLACES[label])

    from firmware.day_share import recap_of

    ui.trail.recap = recap_of(ui.save, hour // 24)
    return tickets.codes()
