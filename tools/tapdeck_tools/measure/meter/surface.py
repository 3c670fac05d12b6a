"""A surface that draws nothing, and adds up what the PyGamer's own driver spends on each call."""

import builtins
from array import array
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any, NamedTuple

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.stage.patches import PATCH_PX
from tapdeck_emulator.drive import shipped
from tapdeck_tools.measure.meter import prices
from tapdeck_tools.measure.meter.instrument import instrument, instrumented_globals
from tapdeck_tools.measure.meter.tally import Tally

_DRIVER = "firmware/drivers/circuitpython/surface.py"
_spent = Tally(_DRIVER)


def _pay(call: int, each: float, pixels: int) -> None:
    _spent.native += call + each * pixels


class _Row:
    def __setitem__(self, cut: slice, _: object) -> None:
        start = cut.start or 0
        each = prices.ODD_MOVE_PIXEL if start & 1 else prices.MOVE_PIXEL
        _pay(prices.SLICE_STORE if cut.start is None else 0, each, WIDTH - start)


@cache
def _driver() -> Any:
    """The driver's surface, metered, on native calls that only pay."""
    call = prices.DRAWING_CALL
    natives = SimpleNamespace(
        fill_region=lambda _, x1, y1, x2, y2, ink: _pay(call, prices.REGION_PIXEL, (x2 - x1) * (y2 - y1)),
        arrayblit=lambda _, row, x1, y1, x2, y2, skip=0: _pay(call, prices.PLOT_PIXEL, (x2 - x1) * (y2 - y1)),
        draw_line=lambda _, x1, y1, x2, y2, ink: _pay(
            call, prices.PLOT_PIXEL, max(abs(x2 - x1), abs(y2 - y1))
        ),
        blit=lambda *_, x1, y1, x2, y2, **__: _pay(
            prices.BLIT_CALL, prices.BLIT_PIXEL, (x2 - x1) * (y2 - y1)
        ),
        Bitmap=lambda *_: _pay(call, 0, 0),
        collect=lambda: None,
        const=int,
    )
    names = instrumented_globals(_spent) | {
        "__builtins__": {**vars(builtins), "__import__": lambda *_: natives}
    }
    exec(instrument(shipped()[_DRIVER].read_text("utf-8"), _DRIVER), names)
    surface: Any = names["BitmapSurface"]()  # type: ignore[operator]
    surface.frame, surface.cuts, surface.whole = None, None, slice(None)
    surface.rows, surface.inks = [_Row()] * HEIGHT, [None] * WIDTH
    surface.ink = SimpleNamespace(fill=lambda _: _pay(0, prices.FILL_PIXEL, WIDTH))
    return surface


@lru_cache(maxsize=1 << 16)
def _price(method: str, *arguments: object) -> float:
    _spent.python = _spent.native = 0
    getattr(_driver(), method)(*arguments)
    return _spent.python + _spent.native


class _Image(NamedTuple):
    width: int


class _View:
    """Some of the frame's pixels. A copy goes by words only between even pixels, and towards the start."""

    def __init__(self, tally: Tally, start: int, end: int) -> None:
        self._tally, self._start, self._end = tally, start, end

    def __len__(self) -> int:
        return self._end - self._start

    def __getitem__(self, cut: slice) -> "_View":
        return _View(self._tally, self._start + cut.start, self._start + cut.stop)

    def __setitem__(self, _: slice, source: "_View") -> None:
        by_bytes = (self._start | source._start) & 1 or self._start > source._start
        each = prices.ODD_MOVE_PIXEL if by_bytes else prices.MOVE_PIXEL
        self._tally.native += prices.SLICE_STORE + each * len(source)


class PricedSurface:
    """Only sizes and columns change a price, so calls that share those are priced once."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self.view = _View(tally, 0, WIDTH * HEIGHT)

    def fill(self, colour: int) -> None:
        _require_colour(colour)
        self._tally.native += WIDTH * HEIGHT * prices.FILL_PIXEL

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        if not 0 <= colour <= 0xFFFF:
            _require_colour(colour)
        self._tally.native += _price("rect", x1, 0, x2, y2 - y1, 0)

    def image(self, width: int, height: int, pixels: "array[int]") -> _Image:
        self._tally.native += _price("image", width, height, None)
        return _Image(width)

    def blit(self, image: _Image, x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> None:
        self._tally.native += _price("blit", image, 0, 0, x1, y1, x2, y2)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        _require_colour(colour)
        self._tally.native += _price("line", 0, 0, x2 - x1, y2 - y1, 0)

    def span(self, x: int, y: int, pixels: "array[int]", count: int) -> None:
        self._tally.native += _price("span", 0, 0, range(len(pixels)), count)

    def scroll(self, y1: int, y2: int, dy: int) -> None:
        self._tally.native += _price("scroll", y1, y2, dy)

    def send_patch(self, x: int, y: int, height: int) -> None:
        self._tally.native += prices.BLIT_CALL + prices.BLIT_PIXEL * PATCH_PX * height
        # Unlike a band, it sets the window's columns too, and so is charged a second window.
        self._tally.native += (prices.bus_ms(2 * PATCH_PX * height) + prices.WINDOW_MS) * prices.TICKS_PER_MS


def _require_colour(colour: int) -> None:
    if not 0 <= colour <= 0xFFFF:
        raise ValueError(f"{colour} is not a colour; make colours with tapdeck.canvas.rgb")
