"""Just enough of a PyGamer, with virtual time and a scripted player, for code.py to run on MicroPython.

This file is copied to the VM. Nothing is drawn, but a Bitmap takes the heap that it takes on the board.
The player is a generator, whose frame is not on the Python stack. It acts whenever the console sleeps.
"""

import os
import sys
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

_PINS = "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH JOYSTICK_X JOYSTICK_Y SPEAKER SPEAKER_ENABLE NEOPIXEL"
_PATIENCE_MS = 900000


class Thing:
    def __init__(self, *values: object, **names: object) -> None:
        for name in names:
            setattr(self, name, names[name])


class Bitmap(array):  # type: ignore[type-arg]  # the VM cannot subscript a class
    def __init__(self, width: int, height: int, values: int) -> None:
        init: Any = super().__init__
        init("H", range((width + 1 & ~1) * height))

    def fill(self, value: int) -> None:
        pass


class Board:
    """The clock, the keys' queue, the serial port, and the display's bus."""

    overflowed = False

    def __init__(self) -> None:
        with open("/state") as file:
            state = [int(word) for word in file.read().split()]
        self.now_ms, self.epoch_s, self.move, self.began_ms, self.left, self.pressed = state[:6]
        self.key = array("i", state[6:])  # the next event: when, and its key * 2 + pressed
        self.nvm = _cells("/nvm")
        self.kept = _cells("/kept")
        self.sleeps = self.serial_bytes_available = 0
        self.starved = ""  # a screen that runs out of memory whenever it shows anything
        self.typed = b""
        self.clock: Any = Thing(datetime=0)

    def ticks_ms(self) -> int:
        return self.now_ms

    def time(self) -> int:
        if self.clock.datetime:
            self.epoch_s = self.clock.datetime - self.now_ms // 1000
            self.clock.datetime = 0
        return self.epoch_s + self.now_ms // 1000

    def send(self, command: int, data: bytes) -> None:
        if self.starved in sys.modules:
            raise MemoryError
        self.now_ms += len(data) // 1500

    def get_into(self, event: "Any") -> bool:
        if self.key[1] < 0 or self.key[0] > self.now_ms:
            return False
        event.timestamp = self.key[0]
        event.key_number = self.key[1] >> 1
        event.pressed = self.key[1] & 1
        self.key[1] = -1
        return True

    def clear(self) -> None:
        pass

    def readinto(self, buffer: bytearray) -> None:
        buffer[:] = self.typed
        self.serial_bytes_available = 0


def _none(a: object = 0, b: object = 0) -> None:
    pass


def _draw(a: object, b: object, c: int, d: int, e: int, f: int) -> None:
    pass


def _blit(
    a: object, b: object, c: int, d: int, x1: int, y1: int, x2: int, y2: int, skip_source_index: int
) -> None:
    pass


def _crash(error: Exception) -> None:
    """The console catches an error and prints it before its crash screen. Here, that ends the visit."""
    if str(error) != "on purpose":
        sys.print_exception(error)  # type: ignore[attr-defined]
        raise SystemExit


def _reload() -> None:
    """Print all that outlasts the VM, for the next one to start from."""
    board.time()
    print(
        "\n@state",
        board.now_ms,
        board.epoch_s,
        board.move,
        board.began_ms,
        board.left,
        board.pressed,
        *board.key,
    )
    for name, cells in (("nvm", board.nvm), ("kept", board.kept)):
        print("@" + name, end=" ")
        for at in range(0, len(cells), 64):
            print(cells[at : at + 64].hex(), end="")
        print()
    raise SystemExit


def _start(verb: str, rest: str, look: "Callable[[str], None]") -> None:
    board.began_ms = board.now_ms
    board.left = int(rest) if verb in ("wait", "keys") else 0
    if verb == "type":
        board.typed = rest.replace("$", "\n").encode()
        board.serial_bytes_available = len(board.typed)
    elif verb == "look":
        look(rest)
    elif verb == "starve":
        board.starved = rest


def _player(look: "Callable[[str], None]") -> "Generator[None, float, None]":
    """Follows the files `moves` and `presses`. tour.py writes them and explains the verbs."""
    key = board.key
    with open("/moves") as moves, open("/presses", "rb") as presses:
        presses.seek(board.pressed)
        yield
        for number, line in enumerate(moves):
            if number < board.move:
                continue
            verb, _, rest = line[:-1].partition(" ")
            if number > board.move:
                board.move = number
                _start(verb, rest, look)
            while (
                (verb == "on" and rest not in sys.modules)
                or (verb == "wait" and board.now_ms - board.began_ms < board.left)
                or (verb == "keys" and (board.left or key[1] >= 0))
                or board.serial_bytes_available
            ):
                if verb == "keys" and key[1] < 0:
                    board.pressed += presses.readinto(key)
                    key[0] += board.began_ms
                    board.left -= 1
                seconds = yield
                board.now_ms += int(seconds * 1000 + 0.5)
                board.sleeps += 1
                if board.now_ms - board.began_ms > _PATIENCE_MS:
                    print(
                        "@stuck at move", number, line, [name for name in sys.modules if ".screens." in name]
                    )
                    raise SystemExit
    print("@done")
    raise SystemExit


def install(look: "Callable[[str], None]") -> "Any":
    """Put the stand-ins in the place of CircuitPython's modules. Returns the `time` one."""
    player = _player(look)
    next(player)
    time = Thing(sleep=player.send, time=board.time, localtime=int)
    pins = Thing(board_id="pygamer", DISPLAY=Thing(width=160, height=128, rotation=0, bus=board))
    for name in _PINS.split():
        setattr(pins, name, None)
    # Each of these is made anew by the driver, as on the board, so it counts as the console's heap.
    part = type("Part", (Thing,), {"play": _none, "switch_to_output": _none, "value": 32768, "events": board})
    made = lambda *values, **names: part()  # noqa: E731
    modules: Any = sys.modules
    modules.update(
        alarm=Thing(sleep_memory=board.kept),
        analogio=Thing(AnalogIn=made),
        audiocore=Thing(RawSample=made),
        audioio=Thing(AudioOut=made),
        bitmaptools=Thing(arrayblit=_draw, blit=_blit, draw_line=_draw, fill_region=_draw),
        board=pins,
        digitalio=Thing(DigitalInOut=made),
        displayio=Thing(Bitmap=Bitmap),
        keypad=Thing(Event=made, ShiftRegisterKeys=made),
        microcontroller=Thing(nvm=board.nvm),
        neopixel_write=Thing(neopixel_write=_none),
        os=Thing(getenv=_none, listdir=os.listdir, stat=os.stat, sync=_none),
        rtc=Thing(RTC=lambda: board.clock),
        storage=Thing(getmount=lambda path: Thing(readonly=True), remount=made),
        supervisor=Thing(ticks_ms=board.ticks_ms, runtime=board, reload=_reload),
        sys=Thing(
            implementation=Thing(name="circuitpython", version=(9, 2, 8)),  # whose driver needs more heap
            modules=modules,
            path=sys.path,
            platform="MicroChip SAMD51",
            stdin=board,
        ),
        time=time,
        traceback=Thing(print_exception=_crash),
    )
    return time


def _cells(path: str) -> bytearray:
    cells = bytearray(8192)
    with open(path, "rb") as file:
        file.readinto(cells)
    return cells


if sys.platform != "webassembly":  # there, the drive is the root already
    _vfs: "Any" = os
    _drive = _vfs.VfsPosix(os.getcwd())
    _vfs.umount("/")
    _vfs.mount(_drive, "/")
sys.path[:] = ["", "/lib"]
board = Board()
