"""A cut-off piece, falling and spinning. Where it is follows from its age alone."""

from micropython import const

from tapdeck.fixed import cos, sin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

_SPIN_FROM_STEPS = const(10)  # until then it is one rectangle, which leaves time for the sparks
_HALF_HEIGHT_PX = const(5)


class Debris:
    """After `place`, it covers at most the rows `top`..`bottom`-1."""

    def __init__(self) -> None:
        self.place(0, 0, 1, 1, 0)

    def place(self, left: int, top: int, width: int, side: int, age: int) -> None:
        self._width = width
        self._x_q8 = (left << 8) + (width << 7) + side * age * 150
        self._y = top + _HALF_HEIGHT_PX + (age * (age - 4) >> 4)
        self._sin = 0
        self._cos = 256
        if age > _SPIN_FROM_STEPS:
            angle = side * (age - _SPIN_FROM_STEPS) * 36000 // (width + 14) & 0x7FFF  # big pieces turn slowly
            self._sin = sin(angle) >> 4
            self._cos = cos(angle) >> 4
        reach = width * self._sin + 2 * _HALF_HEIGHT_PX * abs(self._cos) + 256 >> 9
        self.top = self._y - reach
        self.bottom = self._y + reach

    def draw(self, canvas: "Canvas", strips: int, light: int, dark: int) -> None:
        """Fill the turned box in at most `strips` rectangles, lit from above."""
        sine = self._sin
        cosine = self._cos
        x_q8 = self._x_q8 + 128
        if not sine or not cosine:
            width = 2 * _HALF_HEIGHT_PX if sine else self._width
            canvas.rect(x_q8 - (width << 7) >> 8, self.top, width, self.bottom - self.top, light)
            return
        rows = (self.bottom - self.top + strips - 1) // strips
        # Each pair of sides bounds a row to an interval round a middle that moves with the row.
        along = (self._width << 15) // abs(cosine)
        across = (_HALF_HEIGHT_PX << 16) // sine
        y = self.top
        while y < self.bottom:
            down = 2 * (y - self._y) + rows << 7
            middle = -down * sine // cosine
            left = middle - along
            right = middle + along
            middle = down * cosine // sine
            if left < middle - across:
                left = middle - across
            if right > middle + across:
                right = middle + across
            left = x_q8 + left >> 8
            height = rows if y + rows < self.bottom else self.bottom - y
            canvas.rect(left, y, (x_q8 + right >> 8) - left, height, light if down < 512 else dark)
            y += rows
