"""CPython with Adafruit Blinka on a Raspberry Pi."""

from collections.abc import Callable

from tapdeck_emulator.hardware.board import Board
from tapdeck_emulator.runtime.circuitpython import digitalio
from tapdeck_emulator.runtime.circuitpython.pins import Lockable, Pin
from tapdeck_emulator.runtime.importer import subset
from tapdeck_emulator.runtime.standard import Runtime


class SPI(Lockable):
    __slots__ = ("_board", "_hz")

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self._hz = 100_000

    def configure(self, *, baudrate: int = 100000, polarity: int = 0, phase: int = 0, bits: int = 8) -> None:
        self._require_lock()
        self._hz = baudrate

    def write(self, buffer: bytes, *, start: int = 0, end: int | None = None) -> None:
        self._board.shift_out(bytes(buffer[start:end]), self._hz)


class Blinka(Runtime):
    def __init__(self, board: Board) -> None:
        super().__init__(board, (3, 11, 2))
        self._on_alarm: Callable[[int, None], object] = lambda number, frame: self._exit()
        spi = SPI(board)
        pins = {name: Pin(board, name) for name in board.wires}
        self.add("board", board_id="RASPBERRY_PI_ZERO_2_W", SPI=lambda: spi, **pins)
        self.built_in["digitalio"] = subset(digitalio, "DigitalInOut Direction DriveMode Pull", "digitalio")
        self.add("atexit", register=lambda action, *values: action)  # a power cut runs none of them
        self.add("signal", SIGALRM=14, ITIMER_REAL=0, signal=self._handle, setitimer=self._set_timer)
        self.add("signal", siginterrupt=lambda number, interrupt: None)
        self.add(
            "select", select=lambda read, write, error, wait: (read * bool(self.serial.waiting()), [], [])
        )
        self.add("os", read=lambda file, most: self.serial.take(max(1, min(most, len(board.typed)))))
        self.add("time", monotonic_ns=lambda: board.ticks_at(board.poll()) * 1_000_000)
        self.add("traceback", print_exception=self.print_exception)

    def _stat(self, path: str) -> tuple[int, ...]:
        if path == "/run/systemd/timesync/synchronized" and self.board.calendar_was_set:
            return 0x8000, *[0] * 9
        return super()._stat(path)

    def _handle(self, number: int, handler: Callable[[int, None], object]) -> None:
        self._on_alarm = handler

    def _set_timer(self, which: int, seconds: float, interval: float = 0.0) -> None:
        self.board.clock.cancel(self)
        if seconds:
            self.board.clock.every(self, round(interval * 1e6), lambda: self._on_alarm(14, None))
