"""The parts that screens are made of: a page, a list, a row of buttons, a message."""

from firmware.gestures import AUTO_SCAN, POLL_MS, Gestures
from firmware.hardware import MUTE, Hardware
from firmware.keys import since
from firmware.memory import Loan, is_cramped, load
from firmware.route import ISLAND, Route, Trail
from firmware.store.save import Save
from tapdeck.canvas import CENTRE, END, text_width
from tapdeck.game import BACK, DOWN, HOLD, LEFT, RIGHT, SELECT, START, TAP, UP
from tapdeck.layout import fit, wrap
from tapdeck.theme import CORAL, DIM, GOLD, LIST_HINT, NIGHT, PANEL, SCAN_HINT, TEXT, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence

    from tapdeck.ticket import Ticket

    Tick = Callable[[], object] | None  # called in every frame; a true result ends the wait
    Screen = Generator[int, None, Route | Ticket]
    Waits = Generator[int, None, int]

LIST_SOUNDS = ("tick", "back", "choose")
DEAF_MS = 500  # after a run, so that a late press that was meant for the game chooses nothing
_IDLE_MS = 60000
_TOAST_MS = 1200
_REREAD_MS = 125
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
        self.pieces = [trail.line] if trail.line else []  # of a line that the shell has yet to run
        self._hint = ""
        self._offers: "tuple[str, ...]" = ()  # two hints between which auto-scan swings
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

    def beep(self, name: str, pitch: int = 0) -> None:
        self.hardware.speaker.load((name,))
        self.hardware.speaker.play(name, pitch)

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

    def listen(self, hint_text: str, deaf_ms: int = 0, cursor: bool = False) -> None:
        """Show a hint, if there is one, and forget all presses so far and for `deaf_ms` more."""
        self._hint = hint_text
        self._offers = ()
        self._show_hint()
        self._gestures = Gestures(self.hardware, deaf_ms, cursor)

    def offer(self, tap: str, hold: str, deaf_ms: int = 0) -> None:
        """Listen for a tap or a hold. With auto-scan the hint names each in turn, and a tap stands for it."""
        if self.hardware.settings & AUTO_SCAN:
            self.listen("Tap: " + tap, deaf_ms, True)
            self._offers = (self._hint, "Tap: " + hold)
        else:
            self.listen("Tap: %s    Hold: %s" % (tap, hold), deaf_ms)

    def browse(self, deaf_ms: int = 0) -> None:
        """Listen for the moves of a cursor."""
        self.listen(SCAN_HINT if self.hardware.settings & AUTO_SCAN else LIST_HINT, deaf_ms, True)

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
            elif self._offers and gesture == TAP:
                self._hint = self._offers[self._hint == self._offers[0]]
                self._show_hint()
            elif self._offers and gesture == HOLD:
                return TAP if self._hint == self._offers[0] else HOLD
            elif gesture:
                return gesture
            if self._toast_over and self._toast_over():
                self._show_hint()
            if hardware.serial.has_line():
                hardware.keys.stir()  # someone is here
                self.pieces = hardware.serial.take()
                if len(self.pieces) > 1 and is_cramped():
                    raise Leave(self.trail.here)  # a long line cannot cross a restart, so it runs alone now
                self.answer(False)
                self._show_hint()
            idle_ms = 0 if hardware.keys.down else since(hardware.device.ticks_ms(), hardware.keys.last_ms)
            if self.wake and idle_ms > _IDLE_MS:
                self.trail.wake = self.wake
                self.trail.result = None  # the island needs the room, and the recap is enough
                raise Leave(Route(ISLAND))
            yield POLL_MS
        return 0

    def answer(self, last_try: bool = True) -> str:
        """Run the shell's line in `pieces`. Returns the cause if it failed."""
        pieces = self.pieces
        self.pieces = []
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

    def move(self, at: int, count: int, columns: int, on_b: int, tick: "Tick") -> "Waits":
        """Returns the cursor, or ~cursor once chosen. B chooses the item `on_b`. A list has 0 `columns`."""
        if LIST_SOUNDS[-1] not in self.hardware.speaker.sounds:  # the screen need not wait for them
            self.hardware.show()
            yield POLL_MS
            self.hardware.speaker.load(LIST_SOUNDS)
        gesture = yield from self.wait(tick)
        if gesture & (UP | DOWN):
            step = columns or 1
        else:
            step = int(gesture == TAP or bool(columns and gesture & (LEFT | RIGHT)))
        if step:
            self.beep("tick")
            return (at - step if gesture & (UP | LEFT) else at + step) % count
        if gesture == BACK:
            at = on_b % count
        elif not gesture & (HOLD | START | RIGHT):
            return at
        self.beep("back" if at == on_b % count else "choose")
        return ~at

    def choose(
        self, items: "Sequence[tuple[str, str]]", top: int = 17, name: str = "", tick: "Tick" = None
    ) -> "Waits":
        """A list of (label, value) from `top` down to the hint; end it with Back. Returns the index chosen.

        A list with a `name` remembers its cursor.
        """
        from firmware.menus import rows

        self.browse()
        return rows.choose(self, items, top, name, tick)

    def buttons(
        self, labels: "Sequence[str]", tick: "Tick" = None, on_b: int = -1, deaf_ms: int = DEAF_MS
    ) -> "Waits":
        """A row of buttons along the foot; end it with Back. Returns the index chosen."""
        from firmware.menus import grid

        self.browse(deaf_ms)
        return grid.buttons(self, labels, tick, on_b)

    def until_pressed(self, hint_text: str, deaf_ms: int = DEAF_MS) -> "Iterator[int]":
        self.listen(hint_text, deaf_ms)
        while not (yield from self.wait()) & (TAP | HOLD | BACK | START):
            pass

    def tell(self, title: str, text: str, colour: int = GOLD) -> "Iterator[int]":
        """Show a message until a tap. The screensaver waits for that too."""
        self.page(title, "", colour)
        self.paragraph(text, max(20, 66 - 5 * len(wrap(text))))
        wake = self.wake
        self.wake = None
        yield from self.until_pressed("Tap: go on")
        self.wake = wake
