"""The self-test's second half: what only the owner can see, press and hear."""

from firmware.keys import DIRECTIONS
from firmware.menus.ui import Leave
from firmware.route import Route
from tapdeck.canvas import CENTRE, rgb
from tapdeck.game import BACK, HOLD, TAP
from tapdeck.layout import fit
from tapdeck.shapes import frame
from tapdeck.theme import CORAL, DIM, MINT, NIGHT, PANEL, TEXT, hint, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from firmware.menus.ui import Screen, Ui

    Answer = Generator[int, None, str]

_WAIT_S = 15
_QUIET_MS = 4000
_WHITE = 0xFFFF
_KEYS = ("A", "B", "Select", "Up", "Down", "Left", "Right", "Start")
_BARS = (("Red", rgb(255, 0, 0)), ("Green", rgb(0, 255, 0)), ("Blue", rgb(0, 0, 255)), ("White", _WHITE))
_LIGHTS = (0x500FF00, 0x50000FF, 0x5FF0000)


def _ask(ui: "Ui", each_second: "Callable[[int], None]") -> "Answer":
    ui.offer("yes", "no")
    for second in range(_WAIT_S):
        each_second(second)
        gesture = yield from ui.wait(ui.timer(1000), False)
        if gesture & (TAP | HOLD | BACK):
            return "ok" if gesture == TAP else "WRONG"
    return "not answered"


def _display(ui: "Ui") -> "Answer":
    ui.clear()
    for i, (name, colour) in enumerate(_BARS):
        ui.canvas.rect(8 + 36 * i, 8, 36, 48, colour)
        ui.canvas.text(name, 26 + 36 * i, 60, TEXT, 1, CENTRE)
    ui.paragraph("Do the colours match, with a white line on all four edges?", 82)
    return (yield from _ask(ui, lambda second: frame(ui.canvas, 0, 0, 160, 128, _WHITE)))


def _buttons(ui: "Ui") -> "Answer":
    """Lights each key as it is pressed, and goes on once they have been left alone."""
    ui.page("Press every button")
    hint(ui.canvas, "Then wait a moment")
    device = ui.hardware.device
    keys = ui.hardware.keys
    keys.flush(device.ticks_ms())
    seen = 0
    drawn = -1
    quiet = ui.timer(_QUIET_MS)
    while not quiet():
        seen |= keys.take(device.ticks_ms()) & keys.down | device.stick() & DIRECTIONS
        if seen != drawn:
            drawn = seen
            quiet = ui.timer(_QUIET_MS)
            for i, name in enumerate(_KEYS):
                lit = seen >> i & 1
                x = 10 + i % 2 * 72
                y = 24 + i // 2 * 22
                pill(ui.canvas, x, y, 68, 17, MINT if lit else PANEL)
                ui.canvas.text(name + " ok" if lit else name, x + 34, y + 5, NIGHT if lit else DIM, 1, CENTRE)
        ui.hardware.show()
        yield 10
    return " ".join([name for i, name in enumerate(_KEYS) if seen >> i & 1]) or "none pressed"


def _sound(ui: "Ui") -> "Answer":
    ui.page("Sound and lights")
    ui.paragraph("Do you hear a short tune? Any lights should turn green, blue and red.", 48)
    hardware = ui.hardware

    def play(second: int) -> None:
        hardware.device.lights(_LIGHTS[second % 3])
        ui.beep("best")

    def stop() -> None:
        hardware.device.lights(0)
        hardware.use(hardware.settings)  # muted again, if it was

    hardware.device.mute(False)
    try:
        answer = yield from _ask(ui, play)
    except Leave:
        stop()
        raise
    stop()
    return answer


def show(ui: "Ui") -> "Screen":
    """The route's detail is the first half's report."""
    ui.wake = None
    lines = ui.trail.here.detail.decode().split("\n")
    for name, test in (("display", _display), ("buttons", _buttons), ("sound", _sound)):
        lines.append("%s: %s" % (name, (yield from test(ui))))
        print(lines[-1])
    print("--- end of self-test ---")
    ui.page("Self-test", "see serial")
    for i, line in enumerate(lines):
        ui.canvas.text(fit(line), 6, 19 + 10 * i, CORAL if "WRONG" in line else TEXT)
    ui.wake = Route("home")
    yield from ui.until_pressed("Tap: back")
    return ui.wake
