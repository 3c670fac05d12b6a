"""The last run's share text and its tape, as QR codes."""

import gc

from firmware import sharing
from firmware.gestures import POLL_MS, Gestures
from firmware.route import Route, Trail
from tapdeck import qr
from tapdeck.canvas import CENTRE, Canvas
from tapdeck.game import BACK, HOLD, LEFT, RIGHT, START, TAP
from tapdeck.share import PAGE_BYTES, pages
from tapdeck.theme import DIM, GOLD, NIGHT, PANEL, TEXT, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.hardware import Hardware
    from firmware.recap import Recap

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


def _draw(hardware: "Hardware", codes: "list[tuple[str, str]]", at: int) -> None:
    canvas = hardware.canvas
    hint(canvas, "Making the code...", GOLD)
    hardware.show()
    canvas.fill(NIGHT)
    _code(canvas, codes[at][1].encode())
    canvas.text(codes[at][0], 143, 8, GOLD, 1, CENTRE)
    canvas.text("%d/%d" % (at + 1, len(codes)), 143, 20, TEXT, 1, CENTRE)
    canvas.text("Tap:", 143, 68, DIM, 1, CENTRE)
    canvas.text("next" if at + 1 < len(codes) else "back", 143, 78, DIM, 1, CENTRE)
    canvas.text("Hold:", 143, 98, DIM, 1, CENTRE)
    canvas.text("back", 143, 108, DIM, 1, CENTRE)
    canvas.rect(0, 126, 160, 2, PANEL)


def _codes(hardware: "Hardware", recap: "Recap") -> "list[tuple[str, str]]":
    """Each with its label. A link comes first, since it shows the score too."""
    text = sharing.text(hardware, recap)
    if len(text.encode()) > PAGE_BYTES:
        text = sharing.text(hardware, recap, False)
    while len(text.encode()) > PAGE_BYTES:
        text = text[:-1]
    start = sharing.link_start(hardware)
    parts = [("Link" if start else "Tape", page) for page in pages(recap.tape, start)] if recap.tape else []
    return parts + [("Score", text)] if start else [("Score", text)] + parts


def show(hardware: "Hardware", trail: Trail) -> "Generator[int, None, Route]":
    """The route's detail is the page, in a byte. With more after it, the way back is `trail.back`."""
    recap = trail.recap
    assert recap
    sharing.announce(hardware, recap)
    codes = _codes(hardware, recap)
    at = trail.here.detail[0]
    way_back = trail.here.detail[1:]
    while 0 <= at < len(codes):
        trail.here.detail = bytes([at]) + way_back  # in case of a restart
        _draw(hardware, codes, at)
        gestures = Gestures(hardware)
        gesture = gestures.poll()
        while not gesture & (TAP | HOLD | BACK | START | LEFT | RIGHT):
            yield POLL_MS
            gesture = BACK if hardware.serial.has_line() else gestures.poll()  # the menus answer it
        at = at + 1 if gesture & (TAP | RIGHT) else at - 1 if gesture == LEFT else -1
    return trail.back if way_back else Route("result", "", trail.here.ticket)
