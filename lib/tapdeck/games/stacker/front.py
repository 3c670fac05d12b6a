"""The ways to play Daily Stacker."""

from tapdeck.build import DATE, Build
from tapdeck.calendar import date_of, format_day
from tapdeck.canvas import CENTRE
from tapdeck.games.stacker import TITLE, setup_for
from tapdeck.games.stacker.modes import JAM, PLAIN
from tapdeck.theme import DIM, GOLD, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Host, Screen

_TODAY, _PRACTICE, _AGAIN, _PAST, _JAM = range(5)
_PLAY, _DAY_EARLIER, _WEEK_EARLIER, _EDIT, _BACK = range(5)
_PAST_ITEMS = (
    ("Play", "unofficial"),
    ("A day earlier", ""),
    ("A week earlier", ""),
    ("Edit", ""),
    ("Back", ""),
)


def _figure(host: "Host", x: int, label: str, value: int) -> None:
    host.ui.canvas.text(label, x, 19, DIM, 1, CENTRE)
    host.ui.canvas.number(value, x, 30, GOLD if value else TEXT, 1, CENTRE)


def _past(host: "Host") -> "Screen":
    ui = host.ui
    day = yesterday = host.today - 1
    host.notes["stacker past"] = _PLAY
    while True:
        ui.page("A past day")
        ui.canvas.text(host.spell(day), 80, 28, TEXT, 1, CENTRE)
        at = yield from ui.choose(_PAST_ITEMS, 48, "stacker past")
        if at == _PLAY:
            return host.to_card(Build("stacker", DATE, day))
        if at == _BACK:
            return host.to_front
        if at == _EDIT:
            chosen = yield from host.edit_day(day, range(date_of(yesterday)[0], 1969, -1))
            day = min(yesterday, chosen)
        else:
            day = max(0, day - (1 if at == _DAY_EARLIER else 7))


def menu(host: "Host") -> "Screen":
    ui = host.ui
    played = host.played()
    height = host.official_score() if played else None
    ui.page(TITLE, format_day(host.today))
    _figure(host, 38, "Days in a row", host.streak())
    _figure(host, 96, "Best", host.record("tower"))
    _figure(host, 136, "Jam", host.record("jam"))
    items = [
        ("Today's tower", "used" if played else "official"),
        ("Practice", "unofficial"),
        ("Today again", "unofficial" if played else "locked"),
        ("A past day", "unofficial"),
        ("60-second jam", "unofficial"),
        ("Back", ""),
    ]
    if height is not None:
        items[_TODAY] = ("Today's result", str(height))
    at = yield from ui.choose(items, 41, "stacker")
    if at == _TODAY and played and height is None:
        yield from ui.tell(
            "Today's tower", "Today's attempt was started, so it is used up. Practice is unlimited."
        )
    elif at == _TODAY:
        return host.to_today()
    elif at == _AGAIN and not played:
        yield from ui.tell("Today again", "This opens after your official attempt.")
    elif at == _AGAIN:
        return host.to_card(Build("stacker", DATE, host.today))
    elif at == _PAST:
        return (yield from _past(host))
    elif at == _PRACTICE:
        return host.to_card(host.fresh_build(), setup_for(DATE, host.today))
    elif at == _JAM:
        return host.to_card(host.fresh_build(), bytes((PLAIN, JAM)))
    else:
        return host.to_list
    return host.to_front
