"""A month of official towers. Choose a week, then a day, to play it again."""

from firmware import showcase
from firmware.menus import dials, grid, tickets
from firmware.menus.medals import COLOURS
from firmware.route import Route
from firmware.store import history
from firmware.store.bests import grade
from tapdeck.build import DATE, Build
from tapdeck.calendar import date_of, month_days, weekday
from tapdeck.canvas import CENTRE
from tapdeck.schedule import DAILY
from tapdeck.shapes import frame
from tapdeck.theme import DIM, GOLD, NIGHT, PANEL, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui, Waits

_TOP = 25
_CELL_X = 22  # from one day to the next
_CELL_Y = 12


class _Month:
    def __init__(self, ui: "Ui", day: int, today: int) -> None:
        year, month, date = date_of(day)
        self._ui = ui
        self._today = today
        self.first = day - date + 1
        self.last = self.first + month_days(year, month) - 1
        self._monday = self.first - weekday(self.first)
        self.weeks = self.week_of(min(self.last, today)) + 1  # that have begun
        self._heights = {
            at: it for at, it in history.days(ui.save) if self.first <= at <= min(self.last, today)
        }
        ui.page("%s %d" % (dials.month_name(month), year), "heights")

    def week_of(self, day: int) -> int:
        return (day - self._monday) // 7

    def _corner(self, day: int) -> "tuple[int, int]":
        return 3 + _CELL_X * weekday(day), _TOP + _CELL_Y * self.week_of(day)

    def draw(self) -> None:
        """A day that was played is a tile with its height. Any other has only its date."""
        canvas = self._ui.canvas
        medals = showcase.medals(DAILY)
        for i, letter in enumerate("MTWTFSS"):
            canvas.text(letter, 14 + _CELL_X * i, 17, DIM, 1, CENTRE)
        for day in range(self.first, self.last + 1):
            x, y = self._corner(day)
            height = self._heights.get(day)
            if height is None:
                canvas.number(
                    day - self.first + 1, x + 11, y + 3, DIM if day <= self._today else PANEL, 1, CENTRE
                )
            else:
                known = height != history.UNKNOWN
                pill(canvas, x + 2, y + 2, _CELL_X - 3, _CELL_Y - 3, COLOURS[grade(medals, height * known)])
                canvas.text(str(height) if known else "?", x + 11, y + 3, NIGHT, 1, CENTRE)

    def light_week(self, week: int, lit: bool) -> None:
        frame(self._ui.canvas, 3, _TOP + _CELL_Y * week, 7 * _CELL_X + 1, _CELL_Y + 1, GOLD if lit else NIGHT)

    def _caption(self, day: int) -> str:
        height = self._heights.get(day)
        if height is None:
            return dials.spell(day) + ": not played"
        return dials.spell(day) + (": played" if height == history.UNKNOWN else ": height %d" % height)

    def pick_day(self, week: int) -> "Waits":
        """Returns -1 for Back."""
        canvas = self._ui.canvas
        monday = self._monday + 7 * week
        days = range(max(monday, self.first), min(monday + 6, self.last, self._today) + 1)

        def draw(at: int, lit: bool) -> None:
            if at < len(days):
                x, y = self._corner(days[at])
                frame(canvas, x, y, _CELL_X + 1, _CELL_Y + 1, GOLD if lit else NIGHT)
            if lit:
                grid.button(canvas, (self._caption(days[at]) if at < len(days) else "Back",), 0, True)

        at = yield from grid.pick(self._ui, len(days) + 1, draw)
        return days[at] if at < len(days) else -1


def _route(day: int) -> Route:
    return Route("calendar", detail=str(day).encode())


def show(ui: "Ui") -> "Screen":
    """The route's detail is a day of the month to show, if that is not this one."""
    today = ui.clock.today()
    day = min(today, int(ui.trail.here.detail.decode() or today))
    history.update(ui.save)
    cursor = ""  # the button that led to this month
    while True:
        month = _Month(ui, day, today)
        month.draw()
        labels = ("Earlier",) * (month.first > 0) + ("Later",) * (month.last < today) + ("Back",)

        def draw(at: int, lit: bool, month: _Month = month, labels: "tuple[str, ...]" = labels) -> None:
            if at < month.weeks:
                month.light_week(at, lit)
            else:
                grid.button(ui.canvas, labels, at - month.weeks, lit)

        ui.browse()
        at = month.weeks + labels.index(cursor) if cursor in labels else month.week_of(day)
        at = yield from grid.pick(ui, month.weeks + len(labels), draw, at)
        cursor = labels[at - month.weeks] if at >= month.weeks else ""
        if cursor == "Back":
            return Route("history")
        if cursor:
            day = month.first - 1 if cursor == "Earlier" else month.last + 1
            ui.wake = _route(day)
            continue
        chosen = yield from month.pick_day(at)
        if chosen == today:
            return tickets.today(ui)
        if chosen >= 0:
            ui.trail.back = _route(chosen)
            return tickets.card(Build(DAILY, DATE, chosen))
