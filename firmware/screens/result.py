"""The result of a run."""

from firmware import audio, clock, progress, runs, ui
from firmware.look import CORAL, DIM, GOLD, MINT, NIGHT, PANEL, TEXT, pill
from tapdeck.build import DATE, HOUR
from tapdeck.canvas import CENTRE, END, text_width
from tapdeck.layout import fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.outcome import Outcome
    from tapdeck.canvas import Canvas

DEAF_MS = 500  # a late press meant for the game must not choose anything
_AUTO_SCAN = 4  # in Cup Jam's setup
_PER_ROW = 20
_NEW_BEST = "New best!"


def _mark(canvas: "Canvas", grade: int, x: int, y: int) -> None:
    """A full square, a half one, or a cross."""
    if grade == 0:
        canvas.rect(x, y, 5, 5, MINT)
    elif grade == 1:
        canvas.rect(x, y + 3, 5, 2, GOLD)
    else:
        for i in range(5):
            canvas.rect(x + i, y + i, 1, 1, CORAL)
            canvas.rect(x + 4 - i, y + i, 1, 1, CORAL)


def _marks(canvas: "Canvas", marks: bytes) -> None:
    pill(canvas, 5, 65, 150, 19, PANEL)
    shown = marks if len(marks) <= 2 * _PER_ROW else marks[: 2 * _PER_ROW - 2]
    left = 81 - min(len(shown), _PER_ROW) * 7 // 2
    top = 68 if len(shown) > _PER_ROW else 72
    for i, grade in enumerate(shown):
        _mark(canvas, grade, left + i % _PER_ROW * 7, top + i // _PER_ROW * 8)
    if len(shown) < len(marks):
        canvas.text("...", 140, 74, TEXT)


def _draw(console: "Console", outcome: "Outcome") -> None:
    canvas = console.canvas
    request = console.run
    corner = runs.build(request).label() if request.official else request.note.split(" ")[-1].upper()
    ui.page(console, outcome.title, corner)
    top = 20 if outcome.marks else 30
    label, score = outcome.summary[0]
    canvas.text(fit(label, 56), 33, top, DIM, 1, CENTRE)
    width = text_width(str(score))
    scale = max(1, min(4, 58 // width))
    canvas.number(score, 34, top + 26 - 7 * scale // 2, PANEL, scale, CENTRE)
    canvas.number(score, 33, top + 25 - 7 * scale // 2, GOLD, scale, CENTRE)
    best = progress.best(console, request, clock.now(console) // 3600)
    rows = outcome.summary[1:] + [(_NEW_BEST if outcome.new_best else "Best", best)]
    if request.official:
        rows.append(("Days in a row", progress.streak(console, request.value)))
    y = top + 21 - 11 * len(rows) // 2 + 1
    for label, value in rows:
        canvas.text(fit(label, 83 - text_width(str(value))), 68, y, MINT if label == _NEW_BEST else DIM)
        canvas.number(value, 155, y, TEXT, 1, END)
        y += 11
    if outcome.marks:
        _marks(canvas, outcome.marks)


class _Countdown:
    def __init__(self, console: "Console", outcome: "Outcome") -> None:
        self.console = console
        self.taped = bool(outcome.tape)
        self.text = ""
        self.frames = 0

    def line(self) -> str:
        console = self.console
        request = console.run
        if not self.taped:
            return "Too long for a tape"
        if request.kind == HOUR:
            return "Next game in " + clock.countdown(console, 3600)
        if request.game != "stacker":
            return ""
        if request.official and request.value != clock.today(console):
            return "A new tower is ready"
        if request.kind == DATE and request.value != clock.today(console):
            return "The tower of " + runs.build(request).label()
        return "Next tower in " + clock.countdown(console, clock.DAY_S)

    def tick(self) -> None:
        if self.frames % 8 == 0 and self.line() != self.text:
            self.text = self.line()
            self.console.canvas.rect(0, 88, 160, 9, NIGHT)
            self.console.canvas.text(self.text, 80, 88, TEXT, 1, CENTRE)
        self.frames += 1


def run(console: "Console") -> str:
    outcome = console.outcome
    if outcome is None:
        return "menu"
    request = console.run
    _draw(console, outcome)
    if request.game == "cups" and request.setup and request.setup[0] & _AUTO_SCAN:
        from firmware.screens.cups_parts import Screen

        screen: ui.Screen = Screen(console, DEAF_MS)  # that player may be unable to hold
    else:
        screen = ui.Screen(console, "today" if request.official else "result", deaf_ms=DEAF_MS)
    if outcome.new_best:
        audio.beep(console, "best")
        outcome.new_best = False
    labels = ("Practice" if request.official else "Again", "Share", "Back")
    chosen = ui.buttons(screen, labels, _Countdown(console, outcome).tick, 0)
    if chosen == 0:
        return console.start(runs.again(console))
    if chosen == 1:
        console.wake = "result"
        console.eject()  # the QR encoder needs the room
        return "qr"
    return request.back
