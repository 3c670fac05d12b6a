"""The official towers in figures, and how their heights are spread."""

from firmware.route import Route
from firmware.store import attempts, bests, history
from tapdeck.canvas import CENTRE
from tapdeck.theme import DIM, GOLD, LILAC, PANEL, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui

_BARS = 8  # the last takes all that is higher
_BAR_HEIGHTS = 5  # of a tower, to a bar
_BAR_PX = 19  # from one to the next
_TALLEST_PX = 30
_FLOOR_Y = 87


def _histogram(ui: "Ui", today: int) -> None:
    canvas = ui.canvas
    counts = [0] * _BARS
    todays = -1
    for day, height in history.days(ui.save):
        if day <= today and height != history.UNKNOWN:
            bar = min(height // _BAR_HEIGHTS, _BARS - 1)
            counts[bar] += 1
            todays = bar if day == today else -1
    canvas.rect(3, _FLOOR_Y, 154, 1, PANEL)
    if not max(counts):
        canvas.text("Heights will gather here", 80, 66, DIM, 1, CENTRE)
    for bar, count in enumerate(counts):
        x = 4 + _BAR_PX * bar
        label = str(bar * _BAR_HEIGHTS) + ("+" if bar == _BARS - 1 else "")
        canvas.text(label, x + 9, _FLOOR_Y + 3, GOLD if bar == todays else DIM, 1, CENTRE)
        if count:
            height = max(1, count * _TALLEST_PX // max(counts))
            canvas.rect(x + 1, _FLOOR_Y - height, _BAR_PX - 2, height, GOLD if bar == todays else LILAC)
            canvas.number(count, x + 9, _FLOOR_Y - height - 9, TEXT, 1, CENTRE)


def show(ui: "Ui") -> "Screen":
    today = ui.clock.today()
    history.update(ui.save)
    played, longest = history.totals(ui.save, today)
    ui.page("History", "official towers")
    figures = (
        ("Played", played),
        ("Streak", attempts.streak(ui.save, today)),
        ("Longest", longest),
        ("Best", bests.official(ui.save)),
    )
    for i, (label, value) in enumerate(figures):
        ui.canvas.number(
            value, 21 + 40 * i, 19 if value < 1000 else 25, GOLD, 2 if value < 1000 else 1, CENTRE
        )
        ui.canvas.text(label, 21 + 40 * i, 35, DIM, 1, CENTRE)
    _histogram(ui, today)
    at = yield from ui.buttons(("Calendar", "Back"), None, -1, 0)
    return Route("home" if at else "calendar")
