"""Paints a shape that is made of boxes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tapdeck.canvas import Canvas


def paint_shape(canvas: "Canvas", shape: "array[int]", x: int, y: int) -> None:
    """A shape has x1, y1, x2, y2 and a colour for each box, back to front."""
    # The clip is mostly a thin edge that few boxes touch, so the others must cost as little as can be.
    left = canvas.left - x
    top = canvas.top - y
    right = canvas.right - x
    bottom = canvas.bottom - y
    for at in range(0, len(shape), 5):
        if shape[at + 1] < bottom and shape[at + 3] > top and shape[at] < right and shape[at + 2] > left:
            canvas.surface.rect(
                x + (shape[at] if shape[at] > left else left),
                y + (shape[at + 1] if shape[at + 1] > top else top),
                x + (shape[at + 2] if shape[at + 2] < right else right),
                y + (shape[at + 3] if shape[at + 3] < bottom else bottom),
                shape[at + 4] & 0xFFFF,
            )
