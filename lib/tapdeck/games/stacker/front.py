"""The ways to play Daily Stacker."""

from tapdeck.build import DATE, Build
from tapdeck.games.stacker import TITLE, setup_for
from tapdeck.games.stacker.modes import JAM, PLAIN
from tapdeck.theme import DIM, GOLD, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Host, Screen


def _figure(host: "Host", x: int, label: str, value: int) -> None:
    canvas = host.ui.canvas
    canvas.number(value, canvas.text(label, x, 19, DIM) + 3, 19, GOLD if value else TEXT)


def menu(host: "Host") -> "Screen":
    ui = host.ui
    played = host.played()
    height = host.official_score() if played else None
    theme = setup_for(DATE, host.today)
    ui.page(TITLE, "best heights")
    _figure(host, 6, "Official", host.official_best())
    _figure(host, 72, "Any", host.record("tower"))
    _figure(host, 116, "Jam", host.record("jam"))
    rows = []
    if not played:
        rows.append(("Today's tower", "official", host.to_today))
    elif height is not None:
        rows.append(("Today's result", str(height), host.to_today))
    rows.append(("Free play", "", lambda: host.to_card(host.fresh_build(), theme)))
    if played:
        rows.append(("Today again", "unofficial", lambda: host.to_card(Build("stacker", DATE, host.today))))
    rows += [
        ("A past day", "", lambda: host.to_calendar),
        ("60-second jam", "", lambda: host.to_card(host.fresh_build(), bytes((PLAIN, JAM)))),
        ("Pass and play", "2 to 4", lambda: host.to_friends(theme)),
        ("Back", "", lambda: host.to_list),
    ]
    at = yield from ui.choose([row[:2] for row in rows], 29, "stacker")
    return rows[at][2]()
