"""The title card."""

from firmware import audio, clock, emblems, progress, runs, ui
from firmware.gestures import BACK, HOLD, TAP
from firmware.keys import START, since
from firmware.look import CORAL, DIM, GOLD, LILAC, MINT, NIGHT, PANEL, TEXT, pill
from firmware.runs import DATE, HOUR
from tapdeck.calendar import format_day
from tapdeck.canvas import CENTRE, END, text_width
from tapdeck.layout import MODS_JOIN, TEXT_PX, fit, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

DEMO_AFTER_MS = 12000


def _header(console: "Console") -> None:
    canvas = console.canvas
    request = console.run
    canvas.rect(0, 0, 160, 13, PANEL)
    live = request.note == runs.LIVE
    badge = "UNOFFICIAL" if "unofficial" in request.note else request.note.upper() or "OFFICIAL"
    width = text_width(badge)
    pill(canvas, 151 - width, 1, width + 8, 11, CORAL if live else GOLD if request.official else DIM)
    canvas.text(badge, 155, 3, NIGHT, 1, END)
    if request.kind == HOUR:
        label = "%s %s" % (
            request.ticker.upper(),
            clock.hh_mm(request.value * 3600 + console.offset_min * 60),
        )
    else:
        label = format_day(request.value) if request.kind == DATE else "Practice"
    canvas.text(label, 5, 3, TEXT)


def _figure(console: "Console", x: int, label: str, value: int) -> None:
    if value:
        console.canvas.text(label, x, 22, DIM, 1, CENTRE)
        console.canvas.number(value, x, 32, TEXT, 2 if value < 1000 else 1, CENTRE)


def _mod_lines(mods: "tuple[str, ...]") -> "list[str]":
    """One line, or two of about equal length, broken between names if they allow it."""
    lines = wrap(MODS_JOIN.join(mods))[:2] if mods else []
    halves = [MODS_JOIN.join(mods[: (len(mods) + 1) // 2]), MODS_JOIN.join(mods[(len(mods) + 1) // 2 :])]
    return halves if len(lines) > 1 and max([text_width(half) for half in halves]) <= TEXT_PX else lines


def _draw(console: "Console") -> None:
    canvas = console.canvas
    request = console.run
    title, pitch, controls = request.words
    canvas.fill(NIGHT)
    _header(console)
    mods = _mod_lines(request.mods)
    if console.notice and not mods:
        mods = ["Scores are not being saved"]
    big = len(mods) < 2
    emblems.draw(canvas, request.game, 56 if big else 64, 17, 3 if big else 2)
    _figure(console, 134, "Best", progress.best(console, request, clock.now(console) // 3600))
    if request.official:
        streak = progress.streak(console, request.value)
        _figure(console, 26, "Streak", streak)
        if not streak:
            canvas.text("One try", 28, 25, DIM, 1, CENTRE)
            canvas.text("a day", 28, 35, DIM, 1, CENTRE)
    y = 57 if not mods else 54 if big else 48
    scale = 2 if text_width(title, 2) <= TEXT_PX + 8 else 1
    if scale == 2:
        canvas.text(title, 81, y + 1, PANEL, 2, CENTRE)
    canvas.text(fit(title), 80, y + 8 - 4 * scale, emblems.colour(request.game), scale, CENTRE)
    y += 18 if mods else 20
    for line in wrap(pitch)[:2]:
        canvas.text(line, 80, y, TEXT, 1, CENTRE)
        y += 9 if mods else 10
    canvas.text(fit(controls), 80, y + (1 if mods else 3), MINT, 1, CENTRE)
    for i, line in enumerate(mods):
        canvas.text(line.strip(MODS_JOIN), 80, 114 - 9 * (len(mods) - i), LILAC, 1, CENTRE)


def _by_way_of_load(console: "Console", screen: str) -> str:
    """Today's card may be up before its game has been loaded."""
    if console.run.setup is not None:
        return screen
    console.run.following = screen
    return "load"


def run(console: "Console") -> str:
    request = console.run
    runs.label(console, request)
    _draw(console)
    screen = ui.Screen(
        console, "load", "Tap: play    Hold: " + ("menu" if request.back == "menu" else "back")
    )
    console.show()
    if console.loaded:
        audio.prepare(console, console.rules.SOUNDS)
    shown_ms = console.device.ticks_ms()
    checked_ms = shown_ms
    while True:
        gesture = screen.next()
        if gesture & (TAP | START):
            return _by_way_of_load(console, "begin")
        if gesture & (HOLD | BACK):
            audio.beep(console, "back")
            return request.back
        now_ms = console.device.ticks_ms()
        if gesture or console.keys.down:
            shown_ms = now_ms
        if since(now_ms, shown_ms) > DEMO_AFTER_MS:
            return _by_way_of_load(console, "demo")
        if since(now_ms, checked_ms) > 1000:
            checked_ms = now_ms
            note = request.note
            runs.label(console, request)
            if request.official and request.value != clock.today(console):
                return "today"
            if note != request.note:
                return "title"
