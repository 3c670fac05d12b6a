"""The built-in display: its bus, and as much of displayio as showing a bitmap takes."""

import struct
import textwrap
from array import array
from enum import Enum

from PIL import Image

from tapdeck.canvas import Canvas
from tapdeck.surface import MemorySurface
from tapdeck_emulator.hardware.board import Board
from tapdeck_emulator.hardware.panel import SET_COLUMNS, SET_ROWS, WRITE
from tapdeck_emulator.runtime.circuitpython.bitmap import Bitmap
from tapdeck_emulator.runtime.circuitpython.pins import within

Colorspace = Enum("Colorspace", "RGB888 RGB565 RGB565_SWAPPED")
Box = tuple[int, int, int, int]
_PIXEL_US = 2.6  # what displayio spends on each pixel of a PyGamer, before the bus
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
    __slots__ = ("_board",)

    def __init__(self, board: Board) -> None:
        self._board = board

    def send(self, command: int, data: bytes, *, toggle_every_byte: bool = False) -> None:
        self._board.send(
            within(command, 0, 255, "command"), bytes(memoryview(data)), self._board.model.spi_hz
        )


class BusDisplay:
    """Like the board's, it starts out refreshing itself and showing the serial console."""

    __slots__ = ("_auto", "_board", "_bus", "_printed", "_root", "_rotation", "_size", "_stale")

    def __init__(self, board: Board) -> None:
        glass = board.model.glass
        assert glass and board.panel
        self._board, self._bus, self._size, self._rotation = board, FourWire(board), board.panel.size, 0
        for code, data in ((0x11, b""), (0x36, bytes([glass.upright])), (0x3A, b"\x05"), (0x29, b"")):
            board.panel.command(code)
            board.panel.data(data)
        board.panel.command(0x21 if glass.inverted else 0x20)
        self._printed = [len(board.printed)] * 2  # where the console's text starts, and how far it is shown
        self._root: Group | None = None
        self._show_console()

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
        self._board.clock.cancel(self)
        if on:
            self._board.clock.every(self, 16_667, self._paint)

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
        left, top = self._board.model.offset
        panel = self._board.panel
        assert panel
        for code, data in (
            (SET_COLUMNS, struct.pack(">HH", left + x1, left + x2 - 1)),
            (SET_ROWS, struct.pack(">HH", top + y1, top + y2 - 1)),
            (WRITE, part.tobytes()),
        ):
            panel.command(code)
            panel.data(data)
        if charged:
            pixel_us = _PIXEL_US + 16e6 / self._board.model.spi_hz
            self._board.clock.owe(int(part.width * part.height * pixel_us), drew=True)
