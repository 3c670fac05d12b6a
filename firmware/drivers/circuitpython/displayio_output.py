"""Shows the frame through displayio: slower than the bus, but right on any display."""

from displayio import Bitmap, ColorConverter, Colorspace, Group, TileGrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay


def through_displayio(frame: Bitmap, display: "BusDisplay") -> "Callable[[int], None]":
    """Put the frame on the display. Returns what `show` is to call."""
    shader = ColorConverter(input_colorspace=Colorspace.RGB565_SWAPPED)
    group = Group(x=(display.width - 160) // 2, y=(display.height - 128) // 2)
    group.append(TileGrid(frame, pixel_shader=shader))
    display.root_group = group

    def show(dirty: int) -> None:
        for band in range(16):
            if dirty >> band & 1:  # displayio cannot see what was stored through a memoryview
                frame.dirty(0, 8 * band, 160, 8 * band + 8)
        display.refresh()

    return show
