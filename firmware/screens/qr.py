"""The share text, then the tape, as QR codes."""

from firmware import sharing
from firmware.gestures import BACK, HOLD, TAP, Gestures
from firmware.keys import LEFT, RIGHT, START
from firmware.look import DIM, GOLD, NIGHT, PANEL, TEXT, hint
from tapdeck import qr
from tapdeck.canvas import CENTRE
from tapdeck.share import PAGE_BYTES, pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from tapdeck.canvas import Canvas

_WHITE = 0xFFFF
_SIDE_PX = 126  # the largest code, 53 modules at 2 px, with its quiet zone


def _code(canvas: "Canvas", data: bytes) -> None:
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


def _draw(console: "Console", texts: "list[str]", at: int) -> None:
    canvas = console.canvas
    hint(canvas, "Making the code...", GOLD)
    console.show()
    canvas.fill(NIGHT)
    data = texts[at].encode()
    _code(canvas, data if len(data) <= PAGE_BYTES else texts[at][: PAGE_BYTES // 4].encode())
    canvas.text("Tape" if at else "Score", 143, 8, GOLD, 1, CENTRE)
    canvas.text("%d/%d" % (at + 1, len(texts)), 143, 20, TEXT, 1, CENTRE)
    for y, word in (
        (68, "Tap:"),
        (78, "next" if at + 1 < len(texts) else "back"),
        (98, "Hold:"),
        (108, "back"),
    ):
        canvas.text(word, 143, y, DIM, 1, CENTRE)
    canvas.rect(0, 126, 160, 2, PANEL)


def run(console: "Console") -> str:
    """Shows console.outcome, then goes to the screen that console.wake names."""
    outcome = console.outcome
    if outcome is None:
        return console.wake
    sharing.announce(outcome)
    texts = [sharing.text(outcome)] + (pages(outcome.tape) if outcome.tape else [])
    at = 0
    while 0 <= at < len(texts):
        _draw(console, texts, at)
        gestures = Gestures(console)
        gesture = 0
        while not gesture & (TAP | HOLD | BACK | START | LEFT | RIGHT):
            gesture = gestures.poll()
            line = console.line()
            if line:
                from firmware.shell import execute

                execute(console, line, True)
        at = at + 1 if gesture & (TAP | RIGHT) else at - 1 if gesture == LEFT else -1
    return console.wake
