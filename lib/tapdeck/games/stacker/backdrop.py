"""Paints the pictures of zones.py, a range of rows at a time."""

from micropython import const

from tapdeck.canvas import rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Box = Callable[[int, int, int, int, int], None]  # the surface's own `rect`, which does not clip

HORIZON_Y = const(56)  # a board has time to scroll only the rows from here down
_HEAD = const(5)  # a layer's bytes before its boxes: its length, sink, lowest row, and colour
# By theme, sixteenths of red and of blue in the red, of red and green in the green, and the same for blue.
_TINTS = (b"\x10\x00\x00\x10\x00\x10", b"\x07\x07\x02\x0d\x0d\x03", b"\x0c\x04\x00\x0d\x04\x0c")


def layers(text: bytes, theme: int) -> bytes:
    """A picture in a theme's colours, packed so that painting it needs no objects."""
    tint = _TINTS[theme]
    packed = bytearray()
    for line in text.strip().split(b"\n"):
        words = line.split()
        colour = int(words[0], 16)
        red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
        colour = rgb(
            red * tint[0] + blue * tint[1] >> 4,
            red * tint[2] + green * tint[3] >> 4,
            max(red * tint[4] + blue * tint[5] >> 4, blue),
        )
        boxes = bytearray(map(int, words[2:]))
        lowest = 0 if len(boxes) > 1 else boxes[0]
        for at in range(2, len(boxes), 4):
            boxes[at] += boxes[at - 2]
            boxes[at + 1] += boxes[at - 1]
            lowest = max(lowest, boxes[at + 1])
        packed.extend(bytes((_HEAD + len(boxes) // 4 * 4, int(words[1]), lowest, colour >> 8, colour & 255)))
        if len(boxes) > 1:
            packed.extend(boxes)
    return bytes(packed)


def paint(box: "Box", packed: bytes, top: int, bottom: int, risen_px: int) -> None:
    band_y = top
    end = 0
    size = len(packed)
    while end < size:
        at = end + _HEAD
        down = packed[end + 1] * risen_px >> 4
        y2 = packed[end + 2] + down
        end += packed[end]
        if y2 <= top:
            continue
        colour = packed[at - 2] << 8 | packed[at - 1]
        if at == end and band_y < bottom:
            box(0, band_y, 160, y2 if y2 < bottom else bottom, colour)
            band_y = y2
        while at < end:
            y1 = packed[at + 1] + down
            if y1 >= bottom:
                break
            y2 = packed[at + 3] + down
            if y2 > top:
                box(
                    packed[at], y1 if y1 > top else top, packed[at + 2], y2 if y2 < bottom else bottom, colour
                )
            at += 4
