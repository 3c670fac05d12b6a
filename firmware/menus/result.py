"""The result of a run."""

from firmware import catalog
from firmware.memory import load
from firmware.menus import tickets
from firmware.route import Recap, Route
from firmware.store import attempts, bests
from firmware.store.clock import DAY_S
from tapdeck.build import DATE, HOUR
from tapdeck.canvas import CENTRE, END, Canvas, text_width
from tapdeck.layout import fit
from tapdeck.schedule import DAILY
from tapdeck.theme import CORAL, DIM, GOLD, MINT, PANEL, TEXT, pill
from tapdeck.ticket import OFFICIAL
from tapdeck.time_text import span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui

_PER_ROW = 20


def _mark(canvas: Canvas, grade: int, x: int, y: int) -> None:
    """A full square, a half one, a cross, or a chequered flag."""
    if grade == 0:
        canvas.rect(x, y, 5, 5, MINT)
    elif grade == 1:
        canvas.rect(x, y + 3, 5, 2, GOLD)
    elif grade == 3:
        for square in range(0, 9, 2):
            canvas.rect(x + square % 3 * 2, y + square // 3 * 2 - 1, 2, 2, TEXT)
    else:
        for i in range(5):
            canvas.rect(x + i, y + i, 1, 1, CORAL)
            canvas.rect(x + 4 - i, y + i, 1, 1, CORAL)


def _marks(canvas: Canvas, marks: bytes) -> None:
    pill(canvas, 5, 65, 150, 19, PANEL)
    shown = marks if len(marks) <= 2 * _PER_ROW else marks[: 2 * _PER_ROW - 2]
    left = 81 - min(len(shown), _PER_ROW) * 7 // 2
    top = 68 if len(shown) > _PER_ROW else 72
    for i, grade in enumerate(shown):
        _mark(canvas, grade, left + i % _PER_ROW * 7, top + i // _PER_ROW * 8)
    if len(shown) < len(marks):
        canvas.text("...", 140, 74, TEXT)


def _draw(ui: "Ui", recap: Recap) -> None:
    canvas = ui.canvas
    ticket = recap.ticket
    official = ticket.standing == OFFICIAL
    ui.page(recap.title, ticket.build.label() if official else catalog.badge(ticket, ui.clock.today()))
    top = 20 if recap.marks else 30
    label, score = recap.summary[0]
    scale = max(1, min(4, 58 // text_width(str(score))))
    label_y = top
    if recap.medals:
        load("firmware.menus.medals").draw(canvas, recap.medals, score, 17 if recap.marks else 19)
        top += 6
        label_y = top
        if recap.marks:  # little room is left between the two
            label_y += 5
            scale = min(3, scale)
    canvas.text(fit(label, 56), 33, label_y, DIM, 1, CENTRE)
    canvas.number(score, 34, top + 26 - 7 * scale // 2, PANEL, scale, CENTRE)
    canvas.number(score, 33, top + 25 - 7 * scale // 2, GOLD, scale, CENTRE)
    rows = [(label, value, DIM) for label, value in recap.summary[1:]]
    best = bests.to_beat(ui.save, ticket)
    rows.append(("New best!", best, MINT) if recap.new_best else ("Best", best, DIM))
    if official:
        rows.append(("Days in a row", attempts.streak(ui.save, ticket.build.value), DIM))
    row_px = 9 if recap.medals and official else 11  # four rows, between the medal and the marks
    y = top + 22 - row_px * len(rows) // 2
    for label, value, colour in rows:
        canvas.text(fit(label, 83 - text_width(str(value))), 68, y, colour)
        canvas.number(value, 155, y, TEXT, 1, END)
        y += row_px
    if recap.marks:
        _marks(canvas, recap.marks)


def _footer(ui: "Ui", recap: Recap) -> str:
    build = recap.ticket.build
    if not recap.tape:
        return "Too long for a tape"
    if build.kind == HOUR:
        return "Next game in " + span(3600 - ui.clock.now() % 3600, ui.clock.finest_s())
    if build.game != DAILY:
        return ""
    if build.kind == DATE and build.value != ui.clock.today():
        official = recap.ticket.standing == OFFICIAL
        return "A new tower is ready" if official else "The tower of " + build.label()
    return "Next tower in " + span(DAY_S - ui.clock.now() % DAY_S, ui.clock.finest_s())


def show(ui: "Ui") -> "Screen":
    recap = ui.trail.recap
    if recap is None:  # on some chips it does not outlive a restart
        return ui.trail.back
    if ui.trail.here.detail:
        yield from ui.tell("The save is full", ui.trail.here.detail.decode(), CORAL)
        ui.trail.here.detail = b""
    official = recap.ticket.standing == OFFICIAL
    ui.auto_scan = catalog.auto_scans(recap.ticket)  # that player may be unable to hold
    if official:  # that card leads to whatever is today's by then
        ui.wake = tickets.card(recap.ticket.build, b"", OFFICIAL)
    _draw(ui, recap)
    if recap.new_best:
        ui.beep("best")
        recap.new_best = False
    tick = ui.live_text(lambda: _footer(ui, recap), 80, 88, CENTRE)
    chosen = yield from ui.buttons(("Practice" if official else "Again", "Share", "Back"), tick, 0)
    if chosen == 0:
        return tickets.again(ui, ui.trail.here.ticket or recap.ticket)
    return Route("qr", "", ui.trail.here.ticket, b"\0") if chosen == 1 else ui.trail.back
