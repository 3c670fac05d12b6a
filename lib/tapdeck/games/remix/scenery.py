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
_RIM = const(6)
_VERGE = const(7)
_LANES = const(8)
_VERGE_PX = const(8)  # at least
_VERGE_DEPTH = const(3)
_BLOCK_PX = const(40)  # of the verge, with a landmark in each
_LANDMARK_PX = const(9)
_DASH_PX = const(30)
_HILLS_PX = const(16)
_SUN_X = const(112)
_SUNSET_PX = const(18)


class Scenery:
    stage: "Stage"  # the view gives it

    def __init__(self, colours: "tuple[int, ...]", lanes: int, lane_px: int) -> None:
        self._colours = colours
        top = FOOT_Y - lanes * lane_px
        self._landmark_y = top - _VERGE_PX
        # The stage redraws all that is in the same 8 rows as a band that moves, so the hills end above those.
        self._horizon_y = self._landmark_y // 8 * 8
        edges = [STATUS_PX + (self._horizon_y - STATUS_PX) * sky // _SKIES for sky in range(_SKIES + 1)]
        self.bands = [Band(edges[sky], edges[sky + 1] - edges[sky], colours[sky]) for sky in range(_SKIES)]
        self.bands.append(Painted(self._verge, self._horizon_y, top - self._horizon_y, _VERGE_DEPTH))
        self.bands += [
            Band(top + lane * lane_px, lane_px, colours[_LANES + lane % 2]) for lane in range(lanes)
        ]
        self.bands.append(Painted(self._kerb, FOOT_Y, HEIGHT - FOOT_Y))

    def show(self, stage: "Stage", percent: int) -> None:
        """The hills are too far off to move, and are put in front of the sun."""
        hills_y = self._horizon_y - _HILLS_PX
        first_y = max(hills_y - _SUNSET_PX, STATUS_PX)
        stage.put("sun", stage.x + _SUN_X, stage.y + first_y + (hills_y - first_y) * percent // 100)
        width = stage.art["hills"][0].width
        for tile in range((WIDTH + width - 1) // width):
            stage.put("hills", stage.x + tile * width, stage.y + hills_y)

    def _verge(self, canvas: "Canvas", x: int, y: int) -> None:
        canvas.fill(self._colours[_VERGE])
        for block in range((x + canvas.left) // _BLOCK_PX, (x + canvas.right - 1) // _BLOCK_PX + 1):
            left = block * _BLOCK_PX - x + noise(block) % (_BLOCK_PX - _LANDMARK_PX)
            canvas.blit(self.stage.art["landmark"][0], left, self._landmark_y)

    def _kerb(self, canvas: "Canvas", x: int, y: int) -> None:
        canvas.fill(self._colours[_VERGE])
        for dash in range((x + canvas.left) // _DASH_PX, (x + canvas.right - 1) // _DASH_PX + 1):
            canvas.rect(dash * _DASH_PX - x, FOOT_Y, _DASH_PX // 2, 2, self._colours[_RIM])
