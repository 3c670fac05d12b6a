"""The parts that screens are made of: a page, a list, a row of buttons."""

from firmware.audio import beep
from firmware.console import MUTE, Jump
from firmware.gestures import BACK, HOLD, TAP, Gestures
from firmware.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, since
from firmware.look import CORAL, DIM, GOLD, LIST_HINT, NIGHT, PANEL, TEXT, hint, pill
from tapdeck.canvas import CENTRE, END, text_width
from tapdeck.layout import fit, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from firmware.console import Console
    from tapdeck.canvas import Canvas

IDLE_MS = 60000
_ROW_PX = 12


class Screen(Gestures):
    """A screen that also answers the serial shell. Given `wake`, the screen to come back to, it
    gives way to the island after a minute idle."""

    def __init__(
        self, console: "Console", wake: str = "", hint_text: str = LIST_HINT, deaf_ms: int = 0
    ) -> None:
        self.wake = wake
        self.hint = hint_text
        self._toast_ms = -1
        hint(console.canvas, hint_text)
        super().__init__(console, deaf_ms)

    def toast(self, text: str) -> None:
        """Show a few words in place of the hint for a moment."""
        hint(self.console.canvas, text, GOLD)
        self._toast_ms = self.console.device.ticks_ms()

    def next(self) -> int:
        console = self.console
        gesture = self.poll()
        now = console.device.ticks_ms()
        if gesture == SELECT:
            from firmware.save import store

            store(console)
            self.toast("Sound off" if console.flags & MUTE else "Sound on")
        elif self._toast_ms >= 0 and since(now, self._toast_ms) > 1200:
            self._toast_ms = -1
            hint(console.canvas, self.hint)
        line = console.line()
        if line:
            from firmware.shell import execute

            execute(console, line, True)
            hint(console.canvas, self.hint)
        if self.wake and not console.keys.down and since(now, console.keys.last_ms) > IDLE_MS:
            console.wake = self.wake
            raise Jump("island")
        return gesture

    def move(self, at: int, count: int, back: int, forward: int, on_b: int = -1) -> int:
        """Wait one frame. Returns the cursor, or ~cursor once chosen. B chooses the item `on_b`."""
        gesture = self.next()
        if gesture & (TAP | back | forward):
            beep(self.console, "tick")
            return (at - 1 if gesture == back else at + 1) % count
        if gesture == BACK:
            at = on_b % count
        elif gesture not in (HOLD, START) and not (gesture == RIGHT and forward == DOWN):
            return at
        beep(self.console, "back" if at == count - 1 else "choose")
        return ~at


def page(console: "Console", title: str, corner: str = "", colour: int = GOLD) -> None:
    """Clear the screen and write its heading."""
    canvas = console.canvas
    canvas.fill(NIGHT)
    canvas.rect(0, 0, 160, 14, PANEL)
    canvas.rect(0, 14, 160, 1, colour)
    if console.notice:
        corner = "NOT SAVING"
    canvas.text(fit(title, 144 - text_width(corner)), 6, 4, colour)
    canvas.text(corner, 154, 4, CORAL if console.notice else DIM, 1, END)


def paragraph(canvas: "Canvas", text: str, y: int, colour: int = TEXT, most: int = 9) -> int:
    """Centred, wrapped text. Returns the y below it."""
    for line in wrap(text)[:most]:
        canvas.text(line, 80, y, colour, 1, CENTRE)
        y += 10
    return y


def _row(canvas: "Canvas", item: "tuple[str, str]", y: int, lit: bool) -> None:
    canvas.rect(3, y, 152, _ROW_PX, NIGHT)
    if lit:
        pill(canvas, 3, y, 152, _ROW_PX, GOLD)
        for i in range(3):
            canvas.rect(7 + i, y + 3 + i, 1, 5 - 2 * i, NIGHT)
    canvas.text(fit(item[0], 134 - text_width(item[1])), 13, y + 2, NIGHT if lit else TEXT)
    canvas.text(item[1], 151, y + 2, NIGHT if lit else DIM, 1, END)


def choose(
    screen: Screen,
    items: "Sequence[tuple[str, str]]",
    top: int = 17,
    name: str = "",
    tick: "Callable[[], None] | None" = None,
) -> int:
    """A list of (label, value) from `top` down to the hint; end it with Back. Returns the index chosen.

    A list with a `name` remembers its cursor. `tick` is called every frame.
    """
    canvas = screen.console.canvas
    count = len(items)
    rows = (114 - top) // _ROW_PX
    at = screen.console.cursors.get(name, 0) % count
    first = was = -1
    while at >= 0:
        if at != was:
            turned = at - at % rows != first
            first = at - at % rows
            if turned and count > rows:
                canvas.rect(0, top, 160, rows * _ROW_PX, NIGHT)
                canvas.rect(157, top, 2, rows * _ROW_PX, PANEL)
                size = rows * _ROW_PX // ((count + rows - 1) // rows)
                canvas.rect(157, top + first // rows * size, 2, size, DIM)
            for i in range(first, min(count, first + rows)):
                if turned or i == at or i == was:
                    _row(canvas, items[i], top + (i - first) * _ROW_PX, i == at)
            was = at
        if tick:
            tick()
        at = screen.move(at, count, UP, DOWN)
    if name:
        screen.console.cursors[name] = 0 if ~at == count - 1 else ~at
    return ~at


def buttons(
    screen: Screen, labels: "Sequence[str]", tick: "Callable[[], None] | None" = None, on_b: int = -1
) -> int:
    """A row of buttons just above the hint; end it with Back. Returns the index chosen."""
    canvas = screen.console.canvas
    width = 156 // len(labels)
    at = 0
    was = -1
    while at >= 0:
        if at != was:
            was = at
            for i, label in enumerate(labels):
                pill(canvas, 3 + i * width, 99, width - 2, 13, GOLD if i == at else PANEL)
                canvas.text(label, 2 + i * width + width // 2, 102, NIGHT if i == at else TEXT, 1, CENTRE)
        if tick:
            tick()
        at = screen.move(at, len(labels), LEFT, RIGHT, on_b)
    return ~at


def tell(console: "Console", title: str, text: str, colour: int = GOLD) -> None:
    """Show a message until a tap."""
    page(console, title, "", colour)
    paragraph(console.canvas, text, max(20, 66 - 5 * len(wrap(text))))
    screen = Screen(console, "", "Tap: go on", 500)
    while not screen.next() & (TAP | HOLD | BACK | START):
        pass
