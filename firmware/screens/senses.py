"""The self-test's second half: what only the owner can see, press and hear."""

from firmware import audio, ui
from firmware.gestures import BACK, HOLD, TAP
from firmware.keys import since
from firmware.look import CORAL, DIM, MINT, NIGHT, PANEL, TEXT, hint, pill
from tapdeck.canvas import CENTRE, rgb
from tapdeck.layout import fit
from tapdeck.shapes import frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

_WAIT_MS = 15000
_KEYS = ("A", "B", "Select", "Up", "Down", "Left", "Right", "Start")
_BARS = ("Red", "Green", "Blue", "White")


def _ask(console: "Console", sound: str = "") -> str:
    screen = ui.Screen(console, "", "Tap: yes    Hold: no")
    if not sound:
        frame(console.canvas, 0, 0, 160, 128, 0xFFFF)
    start_ms = console.device.ticks_ms()
    beats = 0
    while since(console.device.ticks_ms(), start_ms) < _WAIT_MS:
        if sound and since(console.device.ticks_ms(), start_ms) >= beats * 1000:
            beats += 1
            console.device.lights(5 << 24 | 0xFF0000 >> 8 * (beats % 3))
            console.device.play(console.sounds[sound][0], console.sounds[sound][1])  # even when muted
        gesture = screen.next()
        if gesture & (TAP | HOLD | BACK):
            return "ok" if gesture == TAP else "WRONG"
    return "not answered"


def _display(console: "Console") -> str:
    canvas = console.canvas
    canvas.fill(NIGHT)
    for i, colour in enumerate((rgb(255, 0, 0), rgb(0, 255, 0), rgb(0, 0, 255), 0xFFFF)):
        canvas.rect(8 + 36 * i, 8, 36, 48, colour)
        canvas.text(_BARS[i], 26 + 36 * i, 60, TEXT, 1, CENTRE)
    ui.paragraph(canvas, "Do the colours match, with a white line on all four edges?", 82)
    return _ask(console)


def _buttons(console: "Console") -> str:
    """Lights each key as it is pressed, and goes on once they have been left alone."""
    ui.page(console, "Press every button")
    hint(console.canvas, "Then wait a moment")
    device = console.device
    keys = console.keys
    keys.flush(device.ticks_ms())
    seen = 0
    drawn = -1
    quiet_ms = device.ticks_ms()
    while since(device.ticks_ms(), quiet_ms) < 4000:
        bit = keys.take(device.ticks_ms())
        seen |= bit & keys.down | device.stick() & 0x78
        if seen != drawn:
            drawn = seen
            quiet_ms = device.ticks_ms()
            for i, name in enumerate(_KEYS):
                lit = seen >> i & 1
                pill(console.canvas, 10 + i % 2 * 72, 24 + i // 2 * 22, 68, 17, MINT if lit else PANEL)
                label = name + " ok" if lit else name
                console.canvas.text(
                    label, 44 + i % 2 * 72, 29 + i // 2 * 22, NIGHT if lit else DIM, 1, CENTRE
                )
        console.show()
        device.sleep_ms(10)
    return " ".join([name for i, name in enumerate(_KEYS) if seen >> i & 1]) or "none pressed"


def _sound(console: "Console") -> str:
    ui.page(console, "Sound and lights")
    ui.paragraph(console.canvas, "Do you hear a short tune? Any lights should turn green, blue and red.", 48)
    audio.prepare(console, ("best",))
    answer = _ask(console, "best")
    console.device.lights(0)
    return answer


def run(console: "Console") -> str:
    lines = console.message[1].split("\n")
    for name, test in (("display", _display), ("buttons", _buttons), ("sound", _sound)):
        lines.append("%s: %s" % (name, test(console)))
        print(lines[-1])
    print("--- end of self-test ---")
    ui.page(console, "Self-test", "see serial")
    for i, line in enumerate(lines):
        console.canvas.text(fit(line), 6, 19 + 10 * i, CORAL if "WRONG" in line else TEXT)
    screen = ui.Screen(console, "menu", "Tap: back", 500)
    while not screen.next() & (TAP | HOLD | BACK):
        pass
    return "menu"
