"""MicroPython's rp2 port."""

import calendar
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from tapdeck_emulator.hardware.board import Board
from tapdeck_emulator.runtime import framebuf
from tapdeck_emulator.runtime.standard import Runtime, Serial

_PERIOD = 1 << 30


class _Part:
    board: ClassVar[Board]  # each boot makes subclasses that know their board
    edges: ClassVar["_Edges"]


class _Edges:
    """Looks at the pins every millisecond, if a button has moved."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._watched: dict[str, tuple[bool, Callable[[bool], None]]] = {}
        self._edits = self._next_change_us = 0

    def watch(self, pin: str, action: Callable[[bool], None]) -> None:
        self._watched[pin] = self._board.level(pin, self._board.clock.now_us), action
        self._board.clock.every(self, 1000, self._look)

    def _look(self) -> None:
        board, now_us = self._board, self._board.clock.now_us
        if board.controls.edits != self._edits or now_us >= self._next_change_us:
            self._edits, self._next_change_us = board.controls.edits, board.controls.next_change_us(now_us)
            for pin, (level, action) in self._watched.items():
                if board.level(pin, now_us) != level:
                    self._watched[pin] = not level, action
                    action(not level)


class Pin(_Part):
    IN, OUT, PULL_UP, PULL_DOWN = 0, 1, 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, id: int, mode: int = -1, pull: int | None = None, *, value: int | None = None) -> None:
        self.name = str(id)
        if self.name not in self.board.wires:
            raise ValueError("invalid pin")
        wire = self.board.wires[self.name]
        if mode == self.OUT:
            self.board.drive(self.name, bool(value))
        elif mode == self.IN:
            wire.driven = None
            wire.pull = None if pull is None else pull == self.PULL_UP

    def value(self, value: int | None = None, /) -> int | None:
        if value is None:
            return int(self.board.level(self.name, self.board.clock.now_us))
        if self.board.wires[self.name].driven is not None:
            self.board.drive(self.name, bool(value))
        return None

    __call__ = value

    def irq(self, handler: Callable[["Pin"], object], trigger: int, /) -> None:
        def on_edge(level: bool) -> None:
            if trigger & (self.IRQ_RISING if level else self.IRQ_FALLING):
                handler(self)

        self.edges.watch(self.name, on_edge)


class SPI(_Part):
    peripheral_hz = 48_000_000

    def __init__(self, id: int, baudrate: int, *, sck: Pin, mosi: Pin, miso: Pin | int | None = 8) -> None:
        pins = self.board.model.panel_pins
        if (id, sck.name, mosi.name) != (int(pins["sck"]) // 8 % 2, pins["sck"], pins["mosi"]):
            raise ValueError("bad SCK or MOSI pin")
        if miso == 8:
            self.board.wires["8"].driven = None
        self._hz = min(baudrate, self.peripheral_hz // 2)

    def write(self, data: bytes, /) -> None:
        self.board.shift_out(bytes(memoryview(data)), self._hz)


class Timer(_Part):
    PERIODIC = 1

    def init(self, *, mode: int, period: int, callback: Callable[["Timer"], object]) -> None:
        if mode != self.PERIODIC:
            raise ValueError("only periodic timers are modelled")
        self.board.clock.every(self, 1000 * period, partial(callback, self))

    def deinit(self) -> None:
        self.board.clock.cancel(self)


class RTC(_Part):
    def datetime(self, parts: tuple[int, ...], /) -> None:
        year, month, day, _weekday, hour, minute, second, _ = parts
        self.board.calendar.set(calendar.timegm((year, month, day, hour, minute, second)))


class _Poll:
    def __init__(self) -> None:
        self._streams: list[Serial] = []

    def register(self, stream: Serial, events: int = 1, /) -> None:
        self._streams.append(stream)

    def ipoll(self, timeout_ms: int, /) -> list[tuple[Serial, int]]:
        return [(stream, 1) for stream in self._streams if stream.waiting()]

    poll = ipoll


class MicroPython(Runtime):
    def __init__(self, board: Board) -> None:
        super().__init__(board, (1, 29, 0))
        shared = {"board": board, "edges": _Edges(board)}
        parts: dict[str, Any] = {
            part.__name__: type(part.__name__, (part,), shared) for part in (Pin, SPI, Timer, RTC)
        }

        def freq(cpu_hz: int | None = None, peripheral_hz: int = 48_000_000, /) -> int | None:
            if cpu_hz is None:
                return 125_000_000
            parts["SPI"].peripheral_hz = peripheral_hz
            return None

        self.add("machine", freq=freq, **parts)
        self.add("framebuf", FrameBuffer=framebuf.FrameBuffer, RGB565=framebuf.RGB565)
        self.add("select", poll=_Poll, POLLIN=1)
        self.add("sys", print_exception=self.print_exception)
        self.add(
            "time",
            gmtime=lambda seconds=None: tuple(self._localtime(seconds))[:8],
            sleep_ms=lambda ms: self.sleep(max(ms, 0) / 1000),
            ticks_ms=lambda: board.ticks_at(board.poll()) % _PERIOD,
            ticks_diff=lambda new, old: (new - old + _PERIOD // 2) % _PERIOD - _PERIOD // 2,
        )

    def run(self) -> None:
        """`tapdeck deploy` writes a main.py that does what code.py does."""
        self.importer.run_file("__main__", "main.py" if self.board.volume.is_file("main.py") else "code.py")
