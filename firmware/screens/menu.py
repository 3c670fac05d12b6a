"""The main menu."""

from firmware import catalog, clock, progress, save, ui
from firmware.look import CORAL, DIM, GOLD, LILAC, MINT, NIGHT, PANEL, TEXT
from tapdeck.canvas import END
from tapdeck.schedule import live

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

_SCREENS = ("stacker", "arcade", "games", "island", "settings", "selftest", "today")


def _header(console: "Console") -> None:
    canvas = console.canvas
    canvas.fill(NIGHT)
    canvas.rect(0, 0, 160, 26, PANEL)
    for i, colour in enumerate((GOLD, CORAL, LILAC, MINT)):
        canvas.rect((11, 8, 7, 5)[i], (3, 9, 14, 19)[i], 12 + 2 * max(0, i - 1), 4, colour)
    canvas.text("TAPDECK", 28, 6, TEXT, 2)


def run(console: "Console") -> str:
    save.store(console)
    console.wake = "menu"
    _header(console)
    shown = [""]

    def tick() -> None:
        text = "unsaved" if console.notice else clock.hh_mm(clock.local(console))
        if not console.notice and not console.minutes_known:
            text = "~%s h" % text[:2]
        if text != shown[0]:
            shown[0] = text
            console.canvas.rect(114, 9, 46, 9, PANEL)
            console.canvas.text(text, 155, 10, CORAL if console.notice else DIM, 1, END)

    day = clock.today(console)
    items = [
        ("Daily Stacker", "played" if progress.played(console, day) else "new!"),
        ("Arcade", catalog.title(live(clock.now(console) // 3600).game)[:16]),
        ("All games", ""),
        ("Living Island", ""),
        ("Settings", ""),
        ("Self-test", ""),
        ("Back", "today's tower"),
    ]
    return _SCREENS[ui.choose(ui.Screen(console, "menu"), items, 29, "menu", tick)]
