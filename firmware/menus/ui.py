"""The parts that screens are made of: a page, a list, a row of buttons, a message."""

from firmware.gestures import POLL_MS, Gestures
from firmware.hardware import MUTE, Hardware
from firmware.keys import since
from firmware.memory import Loan, is_cramped, load
from firmware.route import ISLAND, Route, Trail
from firmware.store.save import Save
from tapdeck.canvas import CENTRE, END, text_width
from tapdeck.game import BACK, DOWN, HOLD, LEFT, RIGHT, SELECT, START, TAP, UP
from tapdeck.layout import fit, wrap
from tapdeck.theme import CORAL, DIM, GOLD, LIST_HINT, NIGHT, PANEL, TEXT, hint, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence

    from tapdeck.ticket import Ticket

    Tick = Callable[[], object] | None  # called in every frame; a true result ends the wait
    Screen = Generator[int, None, Route | Ticket]
    Waits = Generator[int, None, int]

LIST_SOUNDS = ("tick", "choose", "back")
_IDLE_MS = 60000
_TOAST_MS = 1200
_SCAN_MS = 1200
_DEAF_MS = 500
_REREAD_MS = 125
_ROW_PX = 12
_CARRIED_LINE = 80  # a longer one would not cross a restart


class Leave(Exception):
    """Raised with a route, to go there from any depth."""


class Ui:
    def __init__(self, hardware: Hardware, trail: Trail) -> None:
        self.hardware = hardware
        self.canvas = hardware.canvas
        self.clock = hardware.clock
        self.trail = trail
        self.save = Save(hardware, trail)
        self.wake: "Route | None" = None  # where the screensaver returns to; with None it does not start
        self.auto_scan = False  # a cursor moves by itself, and a tap chooses
        self._hint = ""
        self._toast_over: "Callable[[], bool] | None" = None  # while a few words stand in for the hint
        self._gestures = Gestures(hardware)

    def clear(self) -> None:
        """Every screen begins here, so whatever it shows is in flash already."""
        self.save.write()
        self.canvas.fill(NIGHT)

    def page(self, title: str, corner: str = "", colour: int = GOLD) -> None:
        self.clear()
        canvas = self.canvas
        canvas.rect(0, 0, 160, 14, PANEL)
        canvas.rect(0, 14, 160, 1, colour)
        if self.save.notice:
            corner = "NOT SAVING"
        canvas.text(fit(title, 144 - text_width(corner)), 6, 4, colour)
        canvas.text(corner, 154, 4, CORAL if self.save.notice else DIM, 1, END)

    def paragraph(self, text: str, y: int, colour: int = TEXT) -> None:
        for line in wrap(text)[:9]:
            self.canvas.text(line, 80, y, colour, 1, CENTRE)
            y += 10

    def beep(self, name: str) -> None:
        self.hardware.speaker.load((name,))
        self.hardware.speaker.play(name)

    def timer(self, length_ms: int) -> "Callable[[], bool]":
        """Returns a function that tells whether so much time has passed."""
        ticks_ms = self.hardware.device.ticks_ms
        began_ms = ticks_ms()
        return lambda: since(ticks_ms(), began_ms) >= length_ms

    def live_text(self, read: "Callable[[], str]", x: int, y: int, align: int, paper: int = NIGHT) -> "Tick":
        """Returns a tick that keeps a changing text, such as a countdown, up to date."""
        shown = ""
        due = self.timer(0)

        def tick() -> None:
            nonlocal shown, due
            if due():
                due = self.timer(_REREAD_MS)
                text = read()
                if text != shown:
                    self.canvas.text(shown, x, y, paper, 1, align)
                    self.canvas.text(text, x, y, TEXT, 1, align)
                    shown = text

        return tick

    def listen(self, hint_text: str, deaf_ms: int = 0) -> None:
        """Show a hint, if there is one, and forget all presses so far and for `deaf_ms` more."""
        self._hint = hint_text
        self._show_hint()
        self._gestures = Gestures(self.hardware, deaf_ms)

    def _listen_to_list(self, deaf_ms: int) -> None:
        self.listen("Tap: choose" if self.auto_scan else LIST_HINT, deaf_ms)
        self.hardware.speaker.load(LIST_SOUNDS)  # now, so that no press waits for them

    def _show_hint(self) -> None:
        self._toast_over = None
        if self._hint:
            hint(self.canvas, self._hint)

    def wait(self, tick: "Tick" = None, mutes: bool = True) -> "Waits":
        """Returns the next gesture, or 0 if `tick` ends the wait. Meanwhile the shell is open."""
        hardware = self.hardware
        while not (tick and tick()):
            gesture = self._gestures.poll()
            if gesture == SELECT and mutes:
                hardware.use(hardware.settings ^ MUTE)
                self.save.write()
                hint(self.canvas, "Sound off" if hardware.settings & MUTE else "Sound on", GOLD)
                self._toast_over = self.timer(_TOAST_MS)
            elif gesture:
                return gesture
            if self._toast_over and self._toast_over():
                self._show_hint()
            if hardware.serial.has_line():
                hardware.keys.stir()  # someone is here
                self.answer(hardware.serial.take(), False)
                self._show_hint()
            idle_ms = 0 if hardware.keys.down else since(hardware.device.ticks_ms(), hardware.keys.last_ms)
            if self.wake and idle_ms > _IDLE_MS:
                self.trail.wake = self.wake
                self.trail.result = None  # the island needs the room, and the recap is enough
                raise Leave(Route(ISLAND))
            yield POLL_MS
        return 0

    def answer(self, pieces: "list[str]", last_try: bool = True) -> str:
        """Run a line of the shell. Returns the cause if it failed."""
        short = len(pieces) == 1 and len(pieces[0]) < _CARRIED_LINE
        self.trail.line = pieces[0] if short and not last_try else ""
        try:
            if is_cramped():  # the shell may fill the VM's table of names, and then only a restart helps
                with Loan():
                    load("firmware.restart_note")
            with Loan():
                from firmware.shell import execute

                return execute(self, pieces)
        except MemoryError:
            if not self.trail.line:
                print("error: there was no room for that: send it again")
            raise

    def _move(self, at: int, count: int, back: int, forward: int, on_b: int, tick: "Tick") -> "Waits":
        """Returns the cursor, or ~cursor once chosen. B chooses the item `on_b`."""
        keys = self.hardware.keys
        due = self.timer(_SCAN_MS)

        def scan() -> bool:
            if tick:
                tick()
            return self.auto_scan and not keys.down and due()

        gesture = yield from self.wait(scan)
        if self.auto_scan:
            gesture = HOLD if gesture == TAP else gesture or TAP
        if gesture & (TAP | back | forward):
            self.beep("tick")
            return (at - 1 if gesture == back else at + 1) % count
        if gesture == BACK:
            at = on_b % count
        elif gesture not in (HOLD, START) and not (gesture == RIGHT and forward == DOWN):
            return at
        self.beep("back" if at == count - 1 else "choose")
        return ~at

    def _row(self, item: "tuple[str, str]", y: int, lit: bool) -> None:
        canvas = self.canvas
        canvas.rect(3, y, 152, _ROW_PX, NIGHT)
        if lit:
            pill(canvas, 3, y, 152, _ROW_PX, GOLD)
            for i in range(3):
                canvas.rect(7 + i, y + 3 + i, 1, 5 - 2 * i, NIGHT)
        canvas.text(fit(item[0], 134 - text_width(item[1])), 13, y + 2, NIGHT if lit else TEXT)
        canvas.text(item[1], 151, y + 2, NIGHT if lit else DIM, 1, END)

    def choose(
        self, items: "Sequence[tuple[str, str]]", top: int = 17, name: str = "", tick: "Tick" = None
    ) -> "Waits":
        """A list of (label, value) from `top` down to the hint; end it with Back. Returns the index chosen.

        A list with a `name` remembers its cursor.
        """
        self._listen_to_list(0)
        canvas = self.canvas
        count = len(items)
        rows = (114 - top) // _ROW_PX
        at = self.trail.cursors.get(name, 0) % count
        first = was = -1
        while at >= 0:
            turned = at - at % rows != first
            first = at - at % rows
            if turned and count > rows:
                canvas.rect(0, top, 160, rows * _ROW_PX, NIGHT)
                canvas.rect(157, top, 2, rows * _ROW_PX, PANEL)
                size = rows * _ROW_PX // ((count + rows - 1) // rows)
                canvas.rect(157, top + first // rows * size, 2, size, DIM)
            for i in range(first, min(count, first + rows)):
                if turned or i == at or i == was:
                    self._row(items[i], top + (i - first) * _ROW_PX, i == at)
            was = at
            at = yield from self._move(at, count, UP, DOWN, -1, tick)
        if name:
            self.trail.cursors[name] = 0 if ~at == count - 1 else ~at
        return ~at

    def buttons(self, labels: "Sequence[str]", tick: "Tick" = None, on_b: int = -1) -> "Waits":
        """A row of buttons under a result; end it with Back. Returns the index chosen.

        A late press that was meant for the game chooses nothing.
        """
        self._listen_to_list(_DEAF_MS)
        canvas = self.canvas
        width = 156 // len(labels)
        at = 0
        while at >= 0:
            for i, label in enumerate(labels):
                pill(canvas, 3 + i * width, 99, width - 2, 13, GOLD if i == at else PANEL)
                canvas.text(label, 2 + i * width + width // 2, 102, NIGHT if i == at else TEXT, 1, CENTRE)
            at = yield from self._move(at, len(labels), LEFT, RIGHT, on_b, tick)
        return ~at

    def tell(self, title: str, text: str, colour: int = GOLD) -> "Iterator[int]":
        """Show a message until a tap. The screensaver waits for that too."""
        self.page(title, "", colour)
        self.paragraph(text, max(20, 66 - 5 * len(wrap(text))))
        self.listen("Tap: go on", _DEAF_MS)
        wake = self.wake
        self.wake = None
        while not (yield from self.wait()) & (TAP | HOLD | BACK | START):
            pass
        self.wake = wake
