"""A display: its bus, and as much of displayio as showing a bitmap takes."""

import struct
import textwrap
from array import array
from enum import Enum
from io import BytesIO

from PIL import Image

from tapdeck.canvas import Canvas
from tapdeck.surface import MemorySurface
from tapdeck_emulator.hardware.board import Board, Wire
from tapdeck_emulator.hardware.panel import SET_COLUMNS, SET_ROWS, WRITE
from tapdeck_emulator.runtime.circuitpython.bitmap import Bitmap
from tapdeck_emulator.runtime.circuitpython.busio import SPI
from tapdeck_emulator.runtime.circuitpython.pins import Pin, claim, within

Colorspace = Enum("Colorspace", "RGB888 RGB565 RGB565_SWAPPED")
Box = tuple[int, int, int, int]
_PIXEL_US = 2.6  # what displayio spends on each pixel of a PyGamer, before the bus
_THEN_WAIT = 0x80  # in the count of a command of the start-up sequence
_CONSOLE_BLUE = 0x0400  # not black, so that a margin which nobody cleared shows


class ColorConverter:
    __slots__ = ("_swapped",)

    def __init__(self, *, input_colorspace: Colorspace = Colorspace.RGB888, dither: bool = False) -> None:
        if input_colorspace is Colorspace.RGB888 or dither:
            raise NotImplementedError("the emulator converts only from RGB565")
        self._swapped = input_colorspace is Colorspace.RGB565_SWAPPED


class TileGrid:
    __slots__ = ("_bitmap", "_corner", "_in_group", "_shader")

    def __init__(self, bitmap: Bitmap, *, pixel_shader: ColorConverter, x: int = 0, y: int = 0) -> None:
        if not (isinstance(bitmap, Bitmap) and isinstance(pixel_shader, ColorConverter)):
            raise TypeError("unsupported bitmap or pixel_shader type")
        self._bitmap, self._shader, self._corner, self._in_group = bitmap, pixel_shader, (x, y), False


class Group:
    __slots__ = ("_corner", "_layers")

    def __init__(self, *, x: int = 0, y: int = 0) -> None:
        self._corner = x, y
        self._layers: list[TileGrid] = []

    def append(self, layer: TileGrid) -> None:
        if layer._in_group:
            raise ValueError("Layer already in a group")
        layer._in_group = True
        self._layers.append(layer)


CIRCUITPYTHON_TERMINAL = Group()


class FourWire:
    """On other pins than the panel's, it works as well as on a board, and the panel hears nothing."""

    __slots__ = ("_board", "_connected", "_hz")

    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin | None = None,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24000000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        board, wiring = spi_bus._board, spi_bus._board.model.panel_pins
        within(polarity, 0, 1, "polarity")
        within(phase, 0, 1, "phase")
        given = {"dc": command, "cs": chip_select, "reset": reset}
        pins = spi_bus._pins | {role: claim(pin)[1] for role, pin in given.items() if pin}
        if board.display_pins or board.show_console:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        board.display_pins = set(pins.values())
        if reset:
            board.drive(pins["reset"], False)
            board.drive(pins["reset"], True)
        self._board, self._hz = board, min(baudrate, board.model.spi_hz)
        self._connected = bool(wiring) and all(pins.get(it) == wiring[it] for it in wiring if it != "light")

    def send(self, command: int, data: bytes, *, toggle_every_byte: bool = False) -> None:
        within(command, 0, 255, "command")
        if self._connected:
            self._board.send(command, bytes(memoryview(data)), self._hz)

    def _send_at_once(self, command: int, data: bytes) -> None:
        if self._connected and self._board.panel:
            self._board.panel.command(command)
            self._board.panel.data(data)


def release_displays(board: Board) -> None:
    for name in board.display_pins:
        board.wires[name] = Wire()
    board.display_pins = set()
    board.show_console = None
    board.clock.cancel(BusDisplay)


def built_in(board: Board) -> "BusDisplay":
    """As the firmware makes it, before any program runs."""
    model, glass = board.model, board.model.glass
    assert glass and board.panel
    bus = object.__new__(FourWire)
    bus._board, bus._connected, bus._hz = board, True, model.spi_hz
    for code, data in ((0x11, b""), (0x36, bytes([glass.upright])), (0x3A, b"\x05"), (0x29, b"")):
        bus._send_at_once(code, data)
    bus._send_at_once(0x21 if glass.inverted else 0x20, b"")
    (width, height), (left, top) = board.panel.size, model.offset
    return BusDisplay(bus, b"", width=width, height=height, colstart=left, rowstart=top)


class BusDisplay:
    """Like the board's, it starts out showing the serial console."""

    __slots__ = ("_auto", "_board", "_bus", "_offset", "_printed", "_root", "_rotation", "_size", "_stale")

    def __init__(
        self,
        display_bus: FourWire,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        colstart: int = 0,
        rowstart: int = 0,
        auto_refresh: bool = True,
    ) -> None:
        self._board = board = display_bus._board
        self._bus, self._size, self._offset = display_bus, (width, height), (colstart, rowstart)
        self._rotation = 0
        self._start_panel(BytesIO(init_sequence))
        self._printed = [len(board.printed)] * 2  # where the console's text starts, and how far it is shown
        self._root: Group | None = None
        self.root_group = CIRCUITPYTHON_TERMINAL
        self.auto_refresh = auto_refresh
        if auto_refresh:
            self._paint()
        board.show_console = self._show_console

    def _start_panel(self, sequence: BytesIO) -> None:
        while head := sequence.read(2):
            code, count = head
            self._bus.send(code, sequence.read(count & ~_THEN_WAIT))
            wait_ms = sequence.read(1)[0] if count & _THEN_WAIT else 10
            self._board.clock.spend(1000 * (500 if wait_ms == 255 else wait_ms))

    def _show_console(self) -> None:
        self.root_group = CIRCUITPYTHON_TERMINAL
        self.auto_refresh = True
        self._paint()

    @property
    def bus(self) -> FourWire:
        return self._bus

    @property
    def width(self) -> int:
        return self._size[self._rotation // 90 % 2]

    @property
    def height(self) -> int:
        return self._size[1 - self._rotation // 90 % 2]

    @property
    def rotation(self) -> int:
        return self._rotation

    @rotation.setter
    def rotation(self, degrees: int) -> None:
        if degrees % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        self._rotation, self._stale = degrees % 360, True

    @property
    def root_group(self) -> Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        for layer in self._root._layers if self._root else ():
            layer._bitmap._touched = None
        self._root, self._stale = group, True

    @property
    def auto_refresh(self) -> bool:
        return self._auto

    @auto_refresh.setter
    def auto_refresh(self, on: bool) -> None:
        self._auto = on
        self._board.clock.cancel(BusDisplay)  # a board has one at a time
        if on:
            self._board.clock.every(BusDisplay, 16_667, self._paint)

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if target_frames_per_second or minimum_frames_per_second:
            raise NotImplementedError("the emulator does not pace refreshes")
        self._paint()
        return True

    def _paint(self) -> None:
        """Send what displayio knows to have changed: one box for each bitmap."""
        if self._root is CIRCUITPYTHON_TERMINAL:
            if self._stale or self._printed[1] != len(self._board.printed):
                self._send(self._console(), (0, 0, self.width, self.height), False)
            self._stale = False
            return
        scene = Image.new("I;16", (self.width, self.height))
        boxes = []
        for layer in self._root._layers if self._root else ():
            assert self._root
            bitmap, words = layer._bitmap, array("H", memoryview(layer._bitmap).tolist())
            if not layer._shader._swapped:
                words.byteswap()
            x, y = (sum(pair) for pair in zip(self._root._corner, layer._corner, strict=True))
            size = bitmap.width, bitmap.height
            scene.paste(
                Image.frombytes("I;16", size, words.tobytes(), "raw", "I;16", 2 * bitmap._stride), (x, y)
            )
            if touched := [(0, 0, *size)] if bitmap._touched is None else bitmap._touched:
                x1, y1, x2, y2 = zip(*touched, strict=True)
                boxes.append((x + min(x1), y + min(y1), x + max(x2), y + max(y2)))
            bitmap._touched = []
        for box in [(0, 0, *scene.size)] if self._stale else boxes:
            self._send(scene, box, True)
        self._stale = False

    def _console(self) -> Image.Image:
        surface = MemorySurface(self.width, self.height)
        surface.fill(_CONSOLE_BLUE)
        canvas = Canvas(surface, self.width, self.height)
        self._printed[1] = len(self._board.printed)
        text = "".join(self._board.printed[self._printed[0] :])[-2000:]
        lines = [part for line in text.split("\n") for part in textwrap.wrap(line, self.width // 6)]
        for row, line in enumerate(lines[-(self.height // 10) :]):
            canvas.text(line, 2, 2 + 10 * row, 0xFFFF)
        return Image.frombytes("I;16", (self.width, self.height), surface.pixels.tobytes())

    def _send(self, scene: Image.Image, box: Box, charged: bool) -> None:
        x1, y1, x2, y2 = max(box[0], 0), max(box[1], 0), min(box[2], scene.width), min(box[3], scene.height)
        if x1 >= x2 or y1 >= y2:
            return
        part, height = scene.crop((x1, y1, x2, y2)), scene.height
        for turn in range(self._rotation // 90):  # clockwise
            part = part.transpose(Image.Transpose.ROTATE_270)
            x1, y1, x2, y2, height = height - y2, x1, height - y1, x2, scene.size[turn % 2]
        left, top = self._offset
        for code, data in (
            (SET_COLUMNS, struct.pack(">HH", left + x1, left + x2 - 1)),
            (SET_ROWS, struct.pack(">HH", top + y1, top + y2 - 1)),
            (WRITE, part.tobytes()),
        ):
            self._bus._send_at_once(code, data)
        if charged:
            pixel_us = _PIXEL_US + 16e6 / self._bus._hz
            self._board.clock.owe(int(part.width * part.height * pixel_us), drew=True)
