"""Drawing beyond rectangles, sprites and text. Only the games that import it pay for it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from tapdeck.canvas import Canvas


def trace(target: "Any", x1: int, y1: int, x2: int, y2: int, colour: int, corners: bool = True) -> None:
    """Draw a line pixel by pixel. These are the pixels that every surface's own line must set.

    `target.rect` takes two corners, as a surface's does, or else a size, as a canvas's does.
    """
    steep = abs(y2 - y1) > abs(x2 - x1)
    start = y1 if steep else x1
    run = y2 - y1 if steep else x2 - x1
    side = x1 if steep else y1
    rise = x2 - x1 if steep else y2 - y1
    if run < 0:
        start += run
        side += rise
        run = -run
        rise = -rise
    bias = run - 1 - (run >> 1)
    for i in range(run + 1):
        off = (i * abs(rise) + bias) // run if run else 0
        off = side - off if rise < 0 else side + off
        x = off if steep else start + i
        y = start + i if steep else off
        target.rect(x, y, x + 1 if corners else 1, y + 1 if corners else 1, colour)


def line(canvas: "Canvas", x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
    """A line with both ends included. One that crosses the clip is drawn far more slowly."""
    top = y1 if y1 < y2 else y2
    bottom = y1 + y2 - top
    left = x1 if x1 < x2 else x2
    right = x1 + x2 - left
    if left >= canvas.left and right < canvas.right and top >= canvas.top and bottom < canvas.bottom:
        canvas.surface.line(x1, y1, x2, y2, colour)
        canvas.touch(top, bottom + 1)
    elif left == right or top == bottom:
        canvas.rect(left, top, right - left + 1, bottom - top + 1, colour)
    elif right >= canvas.left and left < canvas.right and bottom >= canvas.top and top < canvas.bottom:
        trace(canvas, x1, y1, x2, y2, colour, False)


def disc(canvas: "Canvas", x: int, y: int, radius: int, colour: int) -> None:
    """A filled circle, 2 * radius + 1 wide, in about 1.2 * radius rectangles."""
    half = radius
    limit = radius * radius + radius
    start = 0
    for row in range(1, radius + 2):
        if half * half + row * row > limit:
            if start:
                canvas.rect(x - half, y - row + 1, 2 * half + 1, row - start, colour)
                canvas.rect(x - half, y + start, 2 * half + 1, row - start, colour)
            else:
                canvas.rect(x - half, y - row + 1, 2 * half + 1, 2 * row - 1, colour)
            start = row
            while half and half * half + row * row > limit:
                half -= 1


def frame(canvas: "Canvas", x: int, y: int, width: int, height: int, colour: int) -> None:
    """The one-pixel outline of a box."""
    canvas.rect(x, y, width, 1, colour)
    canvas.rect(x, y + height - 1, width, 1, colour)
    canvas.rect(x, y, 1, height, colour)
    canvas.rect(x + width - 1, y, 1, height, colour)


def span(canvas: "Canvas", x: int, y: int, pixels: "array[int]", count: int) -> None:
    """Copy the first `count` colours of an array("H") into one row."""
    count = min(count, canvas.right - x)
    if canvas.top <= y < canvas.bottom and count > 0:
        if x >= canvas.left:
            canvas.surface.span(x, y, pixels, count)
            canvas.touch(y, y + 1)
        else:
            for i in range(canvas.left - x, count):
                canvas.rect(x + i, y, 1, 1, pixels[i])


def scroll(canvas: "Canvas", y: int, height: int, dy: int) -> None:
    """Move whole rows down by dy (or up) within y..y+height-1. The rows uncovered keep their pixels."""
    top = max(y, 0)
    bottom = min(y + height, canvas.height)
    if dy and abs(dy) < bottom - top:
        canvas.surface.scroll(top if dy > 0 else top - dy, bottom - dy if dy > 0 else bottom, dy)
        canvas.touch(top, bottom)
