"""The host's half of the fake PyGamer. It answers the VM, which runs only while one of its methods does."""

import socket
import struct
import subprocess
import tempfile
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Self

from PIL import Image

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck_emulator.picture import from_rgb565
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.board import drives
from tapdeck_tools.measure.board.callgrind import Callgrind
from tapdeck_tools.measure.board.on_vm import wire
from tapdeck_tools.measure.meter import budgets, prices

ROOMY_BYTES = 2 << 20  # a native heap that never runs out

_MESSAGE = struct.Struct(f"{wire.MESSAGE_INTS}i")
_STATE = struct.Struct(f"{wire.STATE_INTS}i")
_SET_COLUMNS, _SET_ROWS, _WRITE = 0x2A, 0x2B, 0x2C
_USB_PACKET_BYTES = 64
_SLEEP_GARBAGE_BYTES = 48  # three floats, which take no heap on CircuitPython
_SILENCE_S = 120
_SCRIPT = """
import hardware
if {limited}:
    hardware.offer_threshold()
if {from_source}:
    import name_table
try:
    hardware.ask({wire.START})
    execfile("/{name}")
    hardware.ask({wire.END})
except SystemExit:
    pass
hardware.finish()
"""


class Kind(Enum):
    """The VM on which a board runs."""

    LIMITED = auto()  # native: its heap runs out as a board's does, but its objects are larger
    TIMED = auto()  # the same under callgrind, so that Python can take time
    EXACT = auto()  # WebAssembly: a board's integers and object sizes, in a heap that never runs out


class Stopped(vm.ScriptError):
    """The drive's code crashed, ended, or did not do what was waited for."""


class PyGamer:
    """Runs a drive. `seconds` sets the clock, as a clock chip would.

    Until `start_timing`, time passes only in sleeps, saves and restarts.
    """

    def __init__(
        self, drive: vm.Files, kind: Kind, heap_bytes: int = budgets.NATIVE_HEAP_BYTES, seconds: int = 0
    ) -> None:
        self.now_ms = 0.0
        self.sounds = self.stack_bytes = 0
        self.cramped = False  # `gc.mem_free()` says 0 until the next restart
        self.keys: deque[tuple[float, int]] = deque()  # events to come: when, and key * 2 + pressed
        self.typed = b""
        self.heard: list[tuple[int, float]] = []  # each message that the VM waited on, and when
        self.live_bytes: list[int] = []  # at each look at the heap
        self.garbage_bytes: list[int] = []  # and what was made since the one before
        self.kind, self._heap_bytes = kind, heap_bytes
        self.from_source = "firmware/main.py" in drive
        self._epoch_s = seconds
        self._timed = False
        self.panel = bytearray(2 * WIDTH * HEIGHT)
        self._whole_rows = True
        self._panel_at = self._used_bytes = self._own_garbage_bytes = 0
        self._scratch = tempfile.TemporaryDirectory(prefix="tapdeck-")
        self.folder = Path(self._scratch.name, "drive")
        self._serial = self.folder.with_name("serial")
        memories = {wire.NVM: b"\xff" * wire.MEMORY_BYTES, wire.SLEEP_MEMORY: b""}
        vm.lay(self.folder, {**memories, **drives.fake_hardware(), **drive})
        self._own_bytes = 0  # of the heap: what the fake hardware holds
        if kind is not Kind.EXACT:  # so that its limit can be raised by as much
            self._boot("", Kind.LIMITED)
            self.switch_off()
        self._boot("boot.py" if "boot.py" in drive else "code.py", kind)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        with self._scratch:
            if error:  # the VM may not be listening
                self._process.kill()
                self._halt()
            self.switch_off()

    @property
    def serial(self) -> str:
        """All that has been printed."""
        return self._serial.read_text("utf-8", "replace")

    @property
    def restarts(self) -> int:
        return len(self.times(wire.RELOAD))

    def times(self, what: int, since_ms: float = 0) -> list[float]:
        return [at_ms for kind, at_ms in self.heard if kind == what and at_ms >= since_ms]

    def picture(self) -> Image.Image:
        return from_rgb565(bytes(self.panel), (WIDTH, HEIGHT))

    def start_timing(self) -> None:
        self._callgrind.start(self._process.pid, lambda: self._order(wire.STAY))
        self._timed = True

    def look(self) -> int:
        """Collect, and return the live heap."""
        self._order(wire.LOOK)
        return self.live_bytes[-1]

    def wake(self) -> None:
        """Run until the next sleep."""
        self.now_ms += self._sleep_ms
        self._answer(wire.GO_ON)
        while not self._serve():
            self._halt()
            if self.heard[-1][0] == wire.RELOAD:
                self.cramped = False
                self.panel[:] = bytes(len(self.panel))
                self.now_ms += prices.RELOAD_MS
            elif self._script == "code.py" or self._process.returncode:
                raise Stopped(self.serial.strip() or f"exit code {self._process.returncode}")
            self._boot("code.py", self.kind)
            self._answer(wire.GO_ON)

    def until(self, done: Callable[[], object], what: str, patience_ms: float = 20_000) -> None:
        end_ms = self.now_ms + patience_ms
        while not done():
            if self.now_ms > end_ms:
                raise Stopped(f"{what} never came; the serial port ends with: {self.serial[-800:]}")
            self.wake()

    def run(self, ms: float) -> None:
        end_ms = self.now_ms + ms
        while self.now_ms < end_ms:
            self.wake()

    def switch_off(self) -> None:
        """This brings `folder` and `stack_bytes` up to date."""
        if not self._link.closed:
            self._socket.shutdown(socket.SHUT_WR)
            self._link.read()
            self._halt()

    def _boot(self, name: str, kind: Kind) -> None:
        """Start a VM, and stop it just before it runs a file."""
        self._script = name
        limited = kind is Kind.LIMITED
        script = _SCRIPT.format(
            wire=wire, name=name, limited=limited, from_source=limited and self.from_source
        )
        self._callgrind = Callgrind(self.folder.parent)
        if kind is Kind.EXACT:
            command = vm.Wasm.find().command([script], self.folder)
        else:
            command = self._callgrind.command() if kind is Kind.TIMED else []
            command += vm.Native.find().command(script, str(self._heap_bytes + self._own_bytes))
        self._socket, theirs = socket.socketpair()
        self._socket.settimeout(_SILENCE_S)
        self._link = self._socket.makefile("rb")
        with theirs, self._serial.open("ab") as serial:
            self._process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=vm.Native.environment(),
                stdin=theirs.fileno(),
                stdout=serial,
                stderr=serial,
            )
        timed, self._timed = self._timed, False
        self._sleep_ms = 0
        if not self._serve():
            raise Stopped(self.serial.strip())
        self._own_bytes += self.look()
        del self.live_bytes[-1], self.garbage_bytes[-1]
        if timed:
            self.start_timing()

    def _halt(self) -> None:
        self._link.close()
        self._socket.close()
        self._process.wait()
        for stage in vm.Wasm.stages(self.folder):
            self.stack_bytes = max(self.stack_bytes, stage.stack_bytes)

    def _order(self, order: int) -> None:
        self._answer(order)
        self._serve()

    def _answer(self, order: int, answer: int = 0) -> None:
        key_ms, key = self.keys[0] if self.keys and self.keys[0][0] <= self.now_ms else (0, -1)
        typed = min(len(self.typed), _USB_PACKET_BYTES)
        state = _STATE.pack(order, answer, self._timed, int(self.now_ms), key, int(key_ms), typed)
        self._socket.sendall(state)

    def _listen(self) -> bytes:
        try:
            return self._link.read(_MESSAGE.size)
        except TimeoutError:
            raise Stopped(f"the VM was still working after {_SILENCE_S} s") from None

    def _serve(self) -> bool:
        """Be the hardware until the VM waits for an order. False if it ends instead."""
        while message := self._listen():
            what, value, *pixels = _MESSAGE.unpack(message)
            if what >= wire.SEND:
                self._note(what, value)
                continue
            if what == wire.WAITING:
                return True
            if self._timed:
                work_ms = self._callgrind.take() / prices.INSTRUCTIONS_PER_MS + prices.pixels_ms(*pixels)
                self.now_ms += 0 if what == wire.FORGET else work_ms
            self.heard.append((what, self.now_ms))
            if what in (wire.START, wire.SLEEP):
                self._sleep_ms = value
                self._own_garbage_bytes += _SLEEP_GARBAGE_BYTES
                return True
            self._answer(wire.GO_ON, self._reply(what, value))
        return False

    def _reply(self, what: int, value: int) -> int:
        match what:
            case wire.KEY_TAKEN:
                self.keys.popleft()
            case wire.SYNC:
                self.now_ms += prices.SAVE_MS
            case wire.TIME:
                if value:
                    self._epoch_s = value - int(self.now_ms) // 1000
                return self._epoch_s + int(self.now_ms) // 1000
            case wire.FREE if not self.cramped:  # in a board's bytes, on either VM
                if self.kind is Kind.EXACT:
                    return max(0, budgets.USABLE_BYTES + self._own_bytes - value)
                return round((self._heap_bytes + self._own_bytes - value) / budgets.NATIVE_CODE_RATIO)
        return 0

    def _note(self, what: int, value: int) -> None:
        match what:
            case wire.SEND:
                self._receive(value & 255, self._link.read(value >> 8))
            case wire.READ:
                self.heard.append((what, self.now_ms))
                self._socket.sendall(self.typed[:value])
                self.typed = self.typed[value:]
            case wire.PLAY:
                self.sounds += 1
            case wire.USED:
                self.garbage_bytes.append(value - self._used_bytes - self._own_garbage_bytes)
            case wire.LIVE:
                self.live_bytes.append(value - self._own_bytes)
                self._used_bytes, self._own_garbage_bytes = value, 0

    def _receive(self, command: int, data: bytes) -> None:
        if command == _SET_COLUMNS:
            self._whole_rows = int.from_bytes(data[2:]) - int.from_bytes(data[:2]) == WIDTH - 1
        elif command == _SET_ROWS:
            self._panel_at = 2 * WIDTH * int.from_bytes(data[:2])
        elif command == _WRITE:
            if self._whole_rows:  # a patch holds no text to read, and copying it out is only counted
                self.panel[self._panel_at : self._panel_at + len(data)] = data
            self.now_ms += prices.bus_ms(len(data)) * self._timed
