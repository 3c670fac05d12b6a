"""A sky whose sun sets behind the hills as the run goes on, a verge, and the lanes."""

from micropython import const

from tapdeck.cabinet import STATUS_PX
from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.effects import noise
from tapdeck.stage.band import Band, Painted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.stage import Stage

FOOT_Y = const(120)  # of the last lane
_SKIES = const(4)  # the first colours, before these
_SUN = const(4)
_HILLS = const(5)
_RIM = const(6)
_VERGE = const(7)
_LANES = const(8)
_VERGE_PX = const(8)  # at least
_VERGE_DEPTH = const(3)
_BLOCK_PX = const(40)  # of the verge, with a landmark in each
_LANDMARK_PX = const(9)
_DASH_PX = const(30)
_SUN_PX = const(16)
_SUN_X = const(112)
_SUNSET_PX = const(22)


class Scenery:
    stage: "Stage"  # the view gives it

    def __init__(self, colours: "tuple[int, ...]", skyline: bytes, lanes: int, lane_px: int) -> None:
        self._colours = colours
        self._skyline = skyline
        top = FOOT_Y - lanes * lane_px
        self._landmark_y = top - _VERGE_PX
        self._horizon_y = self._landmark_y // 8 * 8  # the panel is sent 8 rows at a time
        self._sun_y = 0
        self.bands: "list[Band]" = [Painted(self._sky, STATUS_PX, self._horizon_y - STATUS_PX, 0)]
        self.bands.append(Painted(self._verge, self._horizon_y, top - self._horizon_y, _VERGE_DEPTH))
        self.bands += [
            Band(top + lane * lane_px, lane_px, colours[_LANES + lane % 2]) for lane in range(lanes)
        ]
        self.bands.append(Painted(self._kerb, FOOT_Y, HEIGHT - FOOT_Y))

    def show(self, percent: int) -> None:
        """The hills are too far off to move, so only the sun's corner is ever painted again."""
        last_y = self._horizon_y - _SUN_PX + 3
        first_y = max(last_y - _SUNSET_PX, STATUS_PX)
        sun_y = first_y + (last_y - first_y) * percent // 100
        if sun_y != self._sun_y:
            self._sun_y = sun_y
            self.bands[0].erase(_SUN_X, first_y, _SUN_X + _SUN_PX, self._horizon_y)

    def _sky(self, canvas: "Canvas", x: int, y: int) -> None:
        colours = self._colours
        foot = self._horizon_y
        for sky in range(_SKIES):
            canvas.rect(0, STATUS_PX + (foot - STATUS_PX) * sky // _SKIES, WIDTH, foot // 3, colours[sky])
        for inset in (0, 2, 4):
            across = _SUN_PX - 2 * inset
            canvas.rect(
                _SUN_X + inset, self._sun_y + 4 - inset, across, 2 * _SUN_PX - 8 - across, colours[_SUN]
            )
        for column in range(canvas.left, canvas.right):
            top = foot - 1 - self._skyline[column % len(self._skyline)]
            if top < canvas.bottom:
                canvas.rect(column, top, 1, 2, colours[_RIM])
                canvas.rect(column, top + 2, 1, foot, colours[_HILLS])

    def _verge(self, canvas: "Canvas", x: int, y: int) -> None:
        canvas.fill(self._colours[_VERGE])
        for block in range((x + canvas.left) // _BLOCK_PX, (x + canvas.right - 1) // _BLOCK_PX + 1):
            left = block * _BLOCK_PX - x + noise(block) % (_BLOCK_PX - _LANDMARK_PX)
            canvas.blit(self.stage.art["landmark"][0], left, self._landmark_y)

    def _kerb(self, canvas: "Canvas", x: int, y: int) -> None:
        canvas.fill(self._colours[_VERGE])
        for dash in range((x + canvas.left) // _DASH_PX, (x + canvas.right - 1) // _DASH_PX + 1):
            canvas.rect(dash * _DASH_PX - x, FOOT_Y, _DASH_PX // 2, 2, self._colours[_RIM])
