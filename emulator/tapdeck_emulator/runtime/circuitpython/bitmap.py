"""displayio.Bitmap and bitmaptools."""

from array import array
from operator import index
from typing import TYPE_CHECKING, Any

from tapdeck_emulator.runtime.circuitpython.pins import within

if TYPE_CHECKING:
    Words = array[int]
else:
    Words = array  # before Python 3.12, the one way for a class to offer a buffer of 16-bit items

_store = array.__setitem__
_load = array.__getitem__


class Bitmap(Words):
    """Rows are padded to four bytes. Only depths of 8 and 16 bits are modelled."""

    __slots__ = ("_code", "_height", "_limit", "_stride", "_touched", "_width")
    _code: str
    _width: int
    _height: int
    _limit: int
    _stride: int
    _touched: list[tuple[int, int, int, int]] | None  # kept only while a display shows it

    def __new__(cls, width: int, height: int, value_count: int) -> "Bitmap":
        within(width, 0, 32767, "width")
        within(height, 0, 32767, "height")
        if within(value_count, 1, 65536, "value_count") <= 16:
            raise NotImplementedError("the emulator has no bitmaps of under 8 bits")
        size = 2 if value_count > 256 else 1
        stride = (width * size + 3) // 4 * 4 // size
        make: Any = super().__new__
        self: Bitmap = make(cls, "H" if size == 2 else "B", bytes(stride * height * size))
        self._width, self._height, self._stride, self._limit = width, height, stride, 1 << 8 * size
        self._code = "H" if size == 2 else "B"
        self._touched = None
        return self

    def __init__(self, width: int, height: int, value_count: int) -> None:
        pass

    @property
    def width(self) -> int:
        return self._width

    @property
    def height(self) -> int:
        return self._height

    def _place(self, index: Any) -> tuple[int, int]:
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        y, x = divmod(index, self._width) if isinstance(index, int) else index[::-1]
        if not (0 <= x < self._width and 0 <= y < self._height):
            raise IndexError("pixel coordinates out of bounds")
        return x, y

    def __getitem__(self, index: Any) -> Any:
        x, y = self._place(index)
        return _load(self, y * self._stride + x)

    def __setitem__(self, index: Any, value: Any) -> None:
        x, y = self._place(index)
        fill_region(self, x, y, x + 1, y + 1, value)

    def fill(self, value: int) -> None:
        within(value, 0, self._limit - 1, "value")
        _store(self, slice(None), array(self._code, (value,)) * (self._stride * self._height))
        self.dirty()

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        if self._touched is not None:
            self._touched.append((x1, y1, self._width if x2 == -1 else x2, self._height if y2 == -1 else y2))


def _missing(bitmap: Bitmap) -> None:
    raise AttributeError("'Bitmap' object has no such attribute")


for _name in dir(array):
    if not _name.startswith("_"):  # what it inherits, the board's does not have
        setattr(Bitmap, _name, property(_missing))


def _check_box(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int) -> None:
    if not isinstance(bitmap, Bitmap):
        raise TypeError(f"bitmap must be of type Bitmap, not {type(bitmap).__name__}")
    within(x1, 0, bitmap._width, "x1")
    within(y1, 0, bitmap._height, "y1")
    within(x2, x1, bitmap._width, "x2")
    within(y2, y1, bitmap._height, "y2")


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    # All text comes through here, so the checks are written out.
    if not (0 <= x1 <= x2 <= dest_bitmap._width and 0 <= y1 <= y2 <= dest_bitmap._height):
        _check_box(dest_bitmap, x1, y1, x2, y2)
    if not 0 <= value < dest_bitmap._limit:
        raise ValueError("out of range of target")
    width, height, stride = x2 - x1, y2 - y1, dest_bitmap._stride
    start = y1 * stride + x1
    if height > width:
        ink = array(dest_bitmap._code, (value,)) * height
        for at in range(start, start + width):
            _store(dest_bitmap, slice(at, at + (height - 1) * stride + 1, stride), ink)
    elif height:
        ink = array(dest_bitmap._code, (value,)) * width
        for at in range(start, start + height * stride, stride):
            _store(dest_bitmap, slice(at, at + width), ink)
    if dest_bitmap._touched is not None:
        dest_bitmap.dirty(x1, y1, x2, y2)


def draw_line(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    fill_region(dest_bitmap, 0, 0, 0, 0, value)
    steep = abs(index(y2 - y1)) > abs(index(x2 - x1))
    (along, across), (end, last) = sorted([(y1, x1), (y2, x2)] if steep else [(x1, y1), (x2, y2)])
    run, rise, step = end - along, abs(last - across), 1 if last > across else -1
    error = run // 2
    for place in range(along, end + 1):
        x, y = (across, place) if steep else (place, across)
        if 0 <= x < dest_bitmap._width and 0 <= y < dest_bitmap._height:
            _store(dest_bitmap, y * dest_bitmap._stride + x, value)
        error -= rise
        if error < 0:
            across += step
            error += run
    dest_bitmap.dirty(min(x1, x2), min(y1, y2), max(x1, x2, 0) + 1, max(y1, y2, 0) + 1)


def _paste(bitmap: Bitmap, at: int, row: list[int], skip: int | None) -> None:
    if skip not in row:
        if row:
            _store(bitmap, slice(at, at + len(row)), array(bitmap._code, row))
        return
    with memoryview(bitmap) as pixels:
        for place, value in enumerate(row, at):
            if value != skip:
                pixels[place] = value


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
) -> None:
    _check_box(dest_bitmap, x, y, x, y)
    x2 = source_bitmap._width if x2 is None else x2
    y2 = source_bitmap._height if y2 is None else y2
    _check_box(source_bitmap, x1, y1, x2, y2)
    if source_bitmap._limit > dest_bitmap._limit:
        raise ValueError("source palette too large")
    width, height = min(x2 - x1, dest_bitmap._width - x), min(y2 - y1, dest_bitmap._height - y)
    stride = source_bitmap._stride
    source = memoryview(source_bitmap)[y1 * stride : y2 * stride].tolist()
    for row in range(height):
        start = row * stride + x1
        _paste(
            dest_bitmap, (y + row) * dest_bitmap._stride + x, source[start : start + width], skip_source_index
        )
    dest_bitmap.dirty(x, y, x + width, y + height)


def arrayblit(
    bitmap: Bitmap,
    data: Any,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_index: int | None = None,
) -> None:
    x2 = bitmap._width if x2 is None else x2
    y2 = bitmap._height if y2 is None else y2
    _check_box(bitmap, x1, y1, x2, y2)
    width = x2 - x1
    values = memoryview(data).tolist()
    if len(values) < width * (y2 - y1):
        raise IndexError("index out of range")
    for row in range(y2 - y1):
        line = [value % bitmap._limit for value in values[row * width : (row + 1) * width]]
        _paste(bitmap, (y1 + row) * bitmap._stride + x1, line, skip_index)
    bitmap.dirty(x1, y1, x2, y2)


def arrayblit_9(
    bitmap: Bitmap,
    data: Any,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_index: int | None = None,
) -> None:
    if x2 is None or y2 is None:
        raise TypeError("'x2' argument required")
    arrayblit(bitmap, data, x1, y1, x2, y2, skip_index)
