"""Draws a result: the medal, the score and its figures, the marks and the streak."""

from firmware import catalog
from firmware.menus import medals
from firmware.store import bests, day
from tapdeck.canvas import CENTRE, END, Canvas, text_width
from tapdeck.layout import fit
from tapdeck.theme import CORAL, DIM, GOLD, MINT, PANEL, TEXT, pill
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Ui
    from firmware.recap import Recap

_PER_ROW = 20
_ROW_PX = 11
_STREAK_Y = 103


def _mark(canvas: Canvas, mark: int, x: int, y: int) -> None:
    """A full square, a half one, a cross, or a chequered flag."""
    if mark == 0:
        canvas.rect(x, y, 5, 5, MINT)
    elif mark == 1:
        canvas.rect(x, y + 3, 5, 2, GOLD)
    elif mark == 3:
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
    for i, mark in enumerate(shown):
        _mark(canvas, mark, left + i % _PER_ROW * 7, top + i // _PER_ROW * 8)
    if len(shown) < len(marks):
        canvas.text("...", 140, 74, TEXT)


def draw(ui: "Ui", recap: "Recap") -> None:
    canvas = ui.canvas
    ticket = recap.ticket
    official = ticket.standing == OFFICIAL
    ui.page(recap.title, ticket.build.label() if official else catalog.badge(ticket, ui.clock.today()))
    top = 20 if recap.marks else 30
    label, score = recap.summary[0]
    scale = max(1, min(4, 58 // text_width(str(score))))
    label_y = top
    if recap.medals:
        medals.strip(canvas, recap.medals, score, 17 if recap.marks else 19)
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
    y = top + 22 - _ROW_PX * len(rows) // 2
    for label, value, colour in rows:
        canvas.text(fit(label, 83 - text_width(str(value))), 68, y, colour)
        canvas.number(value, 155, y, TEXT, 1, END)
        y += _ROW_PX
    if recap.marks:
        _marks(canvas, recap.marks)
    canvas.text(day.streak_line(ui.save, ui.clock.today()), 80, _STREAK_Y, GOLD, 1, CENTRE)
