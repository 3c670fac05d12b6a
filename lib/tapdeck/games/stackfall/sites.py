"""The solo game's three building sites: their skies, scenery, floors and flags.

A y here is a row of the screen while the camera is at the floor, so the upper sky is negative.
"""

from micropython import const

from tapdeck.canvas import rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

FLOOR_Y = 108
INK = rgb(20, 16, 44)

_BAND_PX = const(12)
BANDS = const(22)
_FLAG_PX = const(16)  # from one to the next


def blend(low: str, high: str, part: int = 0, whole: int = 1) -> int:
    """A colour between two, each of three hex digits."""
    return rgb(
        *[17 * (int(low[i], 16) * (whole - part) + int(high[i], 16) * part) // whole for i in range(3)]
    )


class Site:
    def __init__(self, sky: "list[int]", colours: "list[int]", boxes: bytes, goal_px: int) -> None:
        self._sky = sky
        self._colours = colours
        self._boxes = boxes  # five bytes each: top and bottom (plus 127), left, right and colour
        self._goal_y = FLOOR_Y - goal_px

    def draw(self, canvas: "Canvas", camera_px: int, half_floor_px: int) -> None:
        """Paint all of the clip."""
        top = canvas.top - camera_px
        bottom = canvas.bottom - camera_px
        left = canvas.left
        right = canvas.right
        for band in range((128 - bottom) // _BAND_PX, (127 - top) // _BAND_PX + 1):
            y = 128 - _BAND_PX * (band + 1) + camera_px
            canvas.rect(left, y, right - left, _BAND_PX, self._sky[min(band, BANDS - 1)])
        boxes = self._boxes
        high = top + 127
        low = bottom + 127
        for at in range(0, len(boxes), 5):
            if boxes[at + 2] < right and boxes[at + 3] > left and boxes[at] < low and boxes[at + 1] > high:
                x = boxes[at + 2]
                y = boxes[at]
                colour = self._colours[boxes[at + 4]]
                canvas.rect(x, y - 127 + camera_px, boxes[at + 3] - x, boxes[at + 1] - y, colour)
        if bottom > FLOOR_Y:
            y = FLOOR_Y + camera_px
            canvas.rect(80 - half_floor_px, y, 2 * half_floor_px, 12, INK)
            canvas.rect(81 - half_floor_px, y + 1, 2 * half_floor_px - 2, 3, self._colours[0])
            for x in range(80 - half_floor_px, 80 + half_floor_px, 12):
                canvas.rect(x + 1, y + 4, 10, 7, self._colours[1])
        if top < self._goal_y + 6 and bottom > self._goal_y - 1:
            y = self._goal_y + camera_px
            canvas.rect(left, y - 1, right - left, 1, 0xFFFF)
            for i in range(left // _FLAG_PX, (right - 1) // _FLAG_PX + 1):
                colour = 0xFFFF if i & 1 else rgb(255, 48, 80)
                for row in range(3):
                    canvas.rect(_FLAG_PX * i + 5 + row, y + 2 * row, 6 - 2 * row, 2, colour)
