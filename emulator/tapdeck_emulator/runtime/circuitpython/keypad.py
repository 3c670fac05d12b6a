"""keypad. The scans of the 1024 Hz tick are worked out when the program asks, with the same result."""

from collections import deque
from collections.abc import Callable, Sequence

from tapdeck_emulator.hardware.board import Board
from tapdeck_emulator.runtime.circuitpython.pins import Pin, claim, within

TICKS_MASK = (1 << 29) - 1


class Event:
    __slots__ = ("_state",)

    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int | None = None) -> None:
        self._state = key_number, pressed, timestamp or 0

    @property
    def key_number(self) -> int:
        return self._state[0]

    @property
    def pressed(self) -> bool:
        return self._state[1]

    @property
    def released(self) -> bool:
        return not self._state[1]

    @property
    def timestamp(self) -> int:
        return self._state[2]


class EventQueue:
    __slots__ = ("_catch_up", "_events", "_overflowed")

    def __init__(self, catch_up: Callable[[], None]) -> None:
        self._catch_up = catch_up
        self._events: deque[tuple[int, bool, int]] = deque()
        self._overflowed = False

    def get_into(self, event: Event) -> bool:
        self._catch_up()
        if not self._events:
            return False
        event._state = self._events.popleft()
        return True

    def get(self) -> Event | None:
        event = Event()
        return event if self.get_into(event) else None

    def clear(self) -> None:
        self._catch_up()
        self._events.clear()
        self._overflowed = False

    def __len__(self) -> int:
        self._catch_up()
        return len(self._events)

    @property
    def overflowed(self) -> bool:
        self._catch_up()
        return self._overflowed


class _Scanner:
    def _start(self, board: Board, count: int, interval: float, max_events: int, threshold: int) -> None:
        self._board = board
        self._room = within(max_events, 1, 1 << 30, "max_events")
        self._threshold = within(threshold, 1, 127, "debounce_threshold")
        self._period_us = max(1, int(interval * 1024)) * 1e6 / 1024
        self._first_us = board.clock.now_us
        self._scans = 0
        self._counters = [0] * count  # as on the board: a key held from the start gives only its release
        self._quiet = (-1, 0)  # until this time, with this many edits to the controls, nothing can change
        self._queue = EventQueue(self._catch_up)

    def _pressed(self, key: int, at_us: int) -> bool:
        raise NotImplementedError

    @property
    def events(self) -> EventQueue:
        return self._queue

    @property
    def key_count(self) -> int:
        return len(self._counters)

    def _catch_up(self) -> None:
        now_us, controls = self._board.poll(), self._board.controls
        if now_us < self._quiet[0] and controls.edits == self._quiet[1]:
            return
        while (at_us := self._first_us + int(self._scans * self._period_us)) <= now_us:
            self._scans += 1
            if not self._scan(at_us):
                change_us = controls.next_change_us(at_us)
                self._quiet = change_us, controls.edits
                self._scans = max(
                    self._scans, int((min(change_us, now_us) - self._first_us) / self._period_us)
                )
            else:
                self._quiet = (-1, 0)

    def _scan(self, at_us: int) -> bool:
        """True if any counter moved."""
        moved = False
        for key, counter in enumerate(self._counters):
            pressed = self._pressed(key, at_us)
            step = 1 if pressed else -1
            if counter == step * self._threshold:
                continue
            moved = True
            self._counters[key] = counter + step or step * self._threshold
            if counter + step == 0:
                if len(self._queue._events) < self._room:
                    self._queue._events.append((key, pressed, self._board.ticks_at(at_us) & TICKS_MASK))
                else:
                    self._queue._overflowed = True
        return moved


class Keys(_Scanner):
    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.020,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        claimed = [claim(pin) for pin in pins]
        for board, name in claimed:
            board.wires[name].pull = not value_when_pressed if pull else None
        self._names = [name for _, name in claimed]
        self._level = bool(value_when_pressed)
        self._start(claimed[0][0], len(pins), interval, max_events, debounce_threshold)

    def _pressed(self, key: int, at_us: int) -> bool:
        return self._board.level(self._names[key], at_us) == self._level


class ShiftRegisterKeys(_Scanner):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        value_to_latch: bool = True,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.020,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        names = [claim(pin)[1] for pin in (clock, data, latch)]
        wired = value_to_latch and tuple(names) == clock._board.model.shift_register
        self._buttons = clock._board.model.shifted_keys if wired else ()
        self._level = bool(value_when_pressed)
        self._start(clock._board, key_count, interval, max_events, debounce_threshold)

    def _pressed(self, key: int, at_us: int) -> bool:
        high = key < len(self._buttons) and self._board.controls.is_down(self._buttons[key], at_us)
        return high == self._level


def as_in_9_0(scanner: Callable[..., _Scanner]) -> Callable[..., _Scanner]:
    def make(*pins: object, **options: object) -> _Scanner:
        if "debounce_threshold" in options:
            raise TypeError("extra keyword arguments given")
        return scanner(*pins, **options)

    return make
