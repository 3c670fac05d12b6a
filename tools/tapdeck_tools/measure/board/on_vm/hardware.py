"""CircuitPython's modules as a PyGamer has them, wired to the host through standard input.

Rectangles are drawn, so that the host can read text. Other drawing is only counted.
"""

import builtins
import gc
import os
import sys
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tapdeck_tools.measure.board.on_vm import wire  # on the VM, its values are written in

_PINS = "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH JOYSTICK_X JOYSTICK_Y SPEAKER SPEAKER_ENABLE NEOPIXEL"
_ALLOCATES = "step %d allocates; `tapdeck check` can usually name the line"
_WASM = sys.platform == "webassembly"

_gc: "Any" = gc
_modules: "Any" = sys.modules
_import = builtins.__import__
_micropython = _import("micropython")
_framebuf = _import("framebuf")
_collect = _import("gauge").collect if _WASM else gc.collect
_link = open("/dev/link" if _WASM else 0, "r+b")  # noqa: SIM115
_message = array("i", [0] * wire.MESSAGE_INTS)
_pacing = array("i", [0, 0])
_USUAL = 0  # in `_pacing`: the threshold that the drive has asked for
_STEPPED = 1  # and whether a step has run since the last sleep
_state = array("i", [0] * wire.STATE_INTS)


def tell(what: int, value: int = 0) -> None:
    _message[wire.WHAT] = what
    _message[wire.VALUE] = value
    _link.write(_message)


def ask(what: int, value: int = 0) -> None:
    """Wait for the host to bring the state up to date."""
    if _state[wire.TIMED]:
        os.getenv("")  # callgrind writes its count at this call
    while True:
        tell(what, value)
        if not _link.readinto(_state):
            raise SystemExit  # switched off
        if _state[wire.ORDER] == wire.GO_ON:
            break
        if _state[wire.ORDER] == wire.LOOK:
            look()
        what = wire.WAITING
    _message[wire.FILLED] = _message[wire.REGION] = _message[wire.BLITTED] = _message[wire.PLOTTED] = 0
    if what == wire.WAITING:  # the orders were no work of the board's
        ask(wire.FORGET)


def look() -> None:
    tell(wire.USED, _gc.mem_alloc())
    _collect()
    tell(wire.LIVE, _gc.mem_alloc())


def _mem_free() -> int:
    if _WASM:
        _collect()
    ask(wire.FREE, _gc.mem_alloc())
    return _state[wire.ANSWER]


def _ticks_ms() -> int:
    if _state[wire.TIMED]:
        ask(wire.TICKS)
    return _state[wire.NOW_MS]


def _time() -> int:
    ask(wire.TIME, _rtc.datetime)
    _rtc.datetime = 0
    return _state[wire.ANSWER]


def _sleep(seconds: float) -> None:
    session = _modules.get("tapdeck.session")
    if session and not hasattr(session.Session, "watched"):
        session.Session.watched = session.Session.step = _watching(session.Session.step)
    if _pacing[_USUAL]:
        if not _pacing[_STEPPED]:  # the run is paused, or there is none
            _gc.threshold(_pacing[_USUAL])
        _pacing[_STEPPED] = 0
    ask(wire.SLEEP, int(seconds * 1000 + 0.5))


def _watching(step: "Callable[[Any, int], None]") -> "Callable[[Any, int], None]":
    """The host hears of a run's first step, and no step may allocate."""

    def watched(session: "Any", keys: int) -> None:
        if not session.recorder.steps:
            ask(wire.FIRST_STEP)
        _micropython.heap_lock()
        try:
            step(session, keys)
        except MemoryError:
            pass  # there is no room for a message until the heap is unlocked
        else:
            if _pacing[_USUAL]:
                _pacing[_STEPPED] = 1
                _gc.threshold(_pacing[_USUAL] if session.game.over else -1)
            return
        finally:
            _micropython.heap_unlock()
        raise RuntimeError(_ALLOCATES % session.recorder.steps)

    return watched


def _reload() -> None:
    _time()
    ask(wire.RELOAD)
    raise SystemExit


def _import_and_collect(
    name: str, scope: "Any" = None, _: "Any" = None, names: "Any" = None, level: int = 0
) -> object:
    """CircuitPython collects after each module that it loads."""
    before = len(_modules)
    module = _import(name, scope, None, names, level)
    if len(_modules) > before:
        gc.collect()
    return module


class Thing:
    def __init__(self, *values: object, **names: object) -> None:
        for name in names:
            setattr(self, name, names[name])


def _nothing(a: object = 0, b: object = 0) -> None:
    pass


class Part:
    """A pin, a centred axis, the keys and their queue, or an event."""

    value = 32768
    overflowed = False
    switch_to_output = clear = _nothing

    def __init__(self, *values: object, **names: object) -> None:
        self.events = self

    def get_into(self, event: "Any") -> bool:
        if _state[wire.TIMED]:
            ask(wire.KEYS)
        if _state[wire.KEY] < 0:
            return False
        event.timestamp = _state[wire.KEY_MS]
        event.key_number = _state[wire.KEY] >> 1
        event.pressed = _state[wire.KEY] & 1
        ask(wire.KEY_TAKEN)
        return True


class Port:
    """The serial port, and the display's bus."""

    @property
    def serial_bytes_available(self) -> int:
        return _state[wire.TYPED]

    def readinto(self, buffer: bytearray) -> None:
        tell(wire.READ, len(buffer))
        _link.readinto(buffer)
        _state[wire.TYPED] = 0

    def send(self, command: int, data: "Any") -> None:
        size = 2 * len(data) if isinstance(data, memoryview) else len(data)  # a view is of the frame
        tell(wire.SEND, size << 8 | command)
        _link.write(data)


class RawSample:
    def __init__(self, samples: bytearray) -> None:
        self.samples = samples


class AudioOut(Thing):
    _dma = b""
    stop = _nothing

    def play(self, sound: RawSample) -> None:
        """The board resizes a DMA buffer to the sample."""
        if len(sound.samples) != len(self._dma):
            self._dma = b""
            self._dma = bytes(len(sound.samples))
        tell(wire.PLAY)


class Bitmap(array):  # type: ignore[type-arg]  # the VM cannot subscript a class
    painter: "Any" = None

    def __init__(self, width: int, height: int, values: int) -> None:
        init: Any = super().__init__
        init("H" if values > 256 else "B", range(width * height))  # from bytes, it would take twice the room
        self.width = width
        if width == 160 and values > 256:
            self.painter = _framebuf.FrameBuffer(self, width, height, _framebuf.RGB565)

    def fill(self, value: int) -> None:
        _message[wire.FILLED] += len(self)
        if self.painter:
            self.painter.fill(value)


def _fill_region(frame: Bitmap, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
    _message[wire.REGION] += (x2 - x1) * (y2 - y1)
    frame.painter.fill_rect(x1, y1, x2 - x1, y2 - y1, colour)


def _arrayblit(
    frame: Bitmap, pixels: object, x1: int, y1: int, x2: int, y2: int, skip_source_index: int = 0
) -> None:
    _message[wire.PLOTTED] += (x2 - x1) * (y2 - y1)


def _draw_line(frame: Bitmap, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
    _message[wire.PLOTTED] += max(abs(x2 - x1), abs(y2 - y1))


def _blit(
    frame: Bitmap,
    image: Bitmap,
    x: int,
    y: int,
    x1: int,
    y1: int,
    x2: int,
    y2: int,
    skip_source_index: int = 0,
) -> None:
    _message[wire.BLITTED] += (x2 - x1) * (y2 - y1)


def _sync() -> None:
    ask(wire.SYNC)


def _memory(path: str) -> bytearray:
    cells = bytearray(wire.MEMORY_BYTES)
    with open("/" + path, "rb") as file:
        file.readinto(cells)
    return cells


def _threshold(size: int) -> None:
    _pacing[_USUAL] = size
    _gc.threshold(size)


def offer_threshold() -> None:
    """MicroPython makes garbage of floats and calls, unlike a board, so it may collect sooner.

    Not between a run's steps, where it would do so several times a frame and a board waits for a full heap.
    """
    _modules["gc"].threshold = _threshold


def finish() -> None:
    """Leave the two memories for the next VM."""
    for path, cells in ((wire.NVM, _nvm), (wire.SLEEP_MEMORY, _sleep_memory)):
        with open("/" + path, "wb") as file:
            file.write(cells)


if not _WASM:  # there the drive is the root already, and a collection cannot be had in passing
    _vfs = _import("vfs")
    _drive = _vfs.VfsPosix(os.getcwd())
    _vfs.umount("/")
    _vfs.mount(_drive, "/")
    builtins.__import__ = _import_and_collect  # type: ignore[assignment]
sys.path[:] = ["", "/lib"]
_nvm = _memory(wire.NVM)
_sleep_memory = _memory(wire.SLEEP_MEMORY)
_rtc: "Any" = Thing(datetime=0)
_port = Port()
_modules.update(
    alarm=Thing(sleep_memory=_sleep_memory),
    analogio=Thing(AnalogIn=Part),
    audiocore=Thing(RawSample=RawSample),
    audioio=Thing(AudioOut=AudioOut),
    bitmaptools=Thing(arrayblit=_arrayblit, blit=_blit, draw_line=_draw_line, fill_region=_fill_region),
    board=Thing(
        board_id="pygamer",
        DISPLAY=Thing(width=160, height=128, rotation=0, bus=_port),
        **dict.fromkeys(_PINS.split()),
    ),
    digitalio=Thing(DigitalInOut=Part),
    displayio=Thing(Bitmap=Bitmap),
    gc=Thing(collect=gc.collect, mem_alloc=_gc.mem_alloc, mem_free=_mem_free),
    keypad=Thing(Event=Part, ShiftRegisterKeys=Part),
    microcontroller=Thing(nvm=_nvm),
    neopixel_write=Thing(neopixel_write=_nothing),
    os=Thing(getenv=_nothing, getcwd=os.getcwd, listdir=os.listdir, mkdir=os.mkdir, stat=os.stat, sync=_sync),
    rtc=Thing(RTC=lambda: _rtc),
    storage=Thing(getmount=lambda path: Thing(readonly=True), remount=Thing),
    supervisor=Thing(ticks_ms=_ticks_ms, runtime=_port, reload=_reload),
    sys=Thing(
        implementation=Thing(name="circuitpython", version=(9, 2, 8)),  # whose driver needs more heap
        modules=_modules,
        path=sys.path,
        platform="MicroChip SAMD51",
        stdin=_port,
    ),
    time=Thing(sleep=_sleep, time=_time, localtime=int),
    traceback=Thing(print_exception=sys.print_exception),  # type: ignore[attr-defined]
)
