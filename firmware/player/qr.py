"""The last run's share text, then its tape, as QR codes."""

import gc

from firmware.gestures import POLL_MS, Gestures
from firmware.route import Route, Trail
from firmware.store.recap import announce, text
from tapdeck import qr
from tapdeck.canvas import CENTRE, Canvas
from tapdeck.game import BACK, HOLD, LEFT, RIGHT, START, TAP
from tapdeck.share import PAGE_BYTES, pages
from tapdeck.theme import DIM, GOLD, NIGHT, PANEL, TEXT, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.hardware import Hardware

_WHITE = 0xFFFF
_SIDE_PX = 126  # the largest code, 53 modules at 2 px, with its quiet zone


def _code(canvas: Canvas, data: bytes) -> None:
    gc.collect()  # the last code's blocks serve this one
    size, modules = qr.encode(data)
    scale = _SIDE_PX // (size + 8)
    edge = (_SIDE_PX - size * scale) // 2
    canvas.rect(0, 0, _SIDE_PX, _SIDE_PX, _WHITE)
    for y in range(size):
        start = 0
        for x in range(size + 1):
            if x == size or not modules[y * size + x]:
                canvas.rect(edge + start * scale, edge + y * scale, (x - start) * scale, scale, 0)
                start = x + 1


def _draw(hardware: "Hardware", texts: "list[str]", at: int) -> None:
    canvas = hardware.canvas
    hint(canvas, "Making the code...", GOLD)
    hardware.show()
    canvas.fill(NIGHT)
    data = texts[at].encode()
    _code(canvas, data if len(data) <= PAGE_BYTES else texts[at][: PAGE_BYTES // 4].encode())
    canvas.text("Tape" if at else "Score", 143, 8, GOLD, 1, CENTRE)
    canvas.text("%d/%d" % (at + 1, len(texts)), 143, 20, TEXT, 1, CENTRE)
    canvas.text("Tap:", 143, 68, DIM, 1, CENTRE)
    canvas.text("next" if at + 1 < len(texts) else "back", 143, 78, DIM, 1, CENTRE)
    canvas.text("Hold:", 143, 98, DIM, 1, CENTRE)
    canvas.text("back", 143, 108, DIM, 1, CENTRE)
    canvas.rect(0, 126, 160, 2, PANEL)


def show(hardware: "Hardware", trail: Trail) -> "Generator[int, None, Route]":
    """The route's detail is the page, in a byte, and then any game whose front is the way back."""
    recap = trail.recap
    assert recap
    announce(recap)
    texts = [text(recap)] + (pages(recap.tape) if recap.tape else [])
    at = trail.here.detail[0]
    game = trail.here.detail[1:]
    while 0 <= at < len(texts):
        trail.here.detail = bytes([at]) + game  # in case of a restart
        _draw(hardware, texts, at)
        gestures = Gestures(hardware)
        gesture = gestures.poll()
        while not gesture & (TAP | HOLD | BACK | START | LEFT | RIGHT):
            yield POLL_MS
            gesture = BACK if hardware.serial.has_line() else gestures.poll()  # the menus answer it
        at = at + 1 if gesture & (TAP | RIGHT) else at - 1 if gesture == LEFT else -1
    return Route("front", game.decode()) if game else Route("result", "", trail.here.ticket)
