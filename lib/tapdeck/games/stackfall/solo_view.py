"""The solo screen. Each thing on it has a look and a box, and when its look changes the box is mended.

Boxes are rows as in sites.py, so they stay as they are when the camera moves.
"""

from array import array

from micropython import const

from tapdeck.canvas import CENTRE
from tapdeck.fixed import sin
from tapdeck.games.stackfall import solo_art as art
from tapdeck.games.stackfall.phases import AIMING, CLEARING, ENDING, GOALS_PX, OPENING, STOPS
from tapdeck.games.stackfall.sites import FLOOR_Y, INK
from tapdeck.games.stackfall.tilted import Tilted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stackfall.solo import Solo

# The things: the guide to where the piece will land, then the tower's pieces, and then these.
_GUIDE = const(0)
_GAIN = const(21)
_BANNER = const(22)
_BURST = const(23)  # and one more, on the right
_THINGS = const(25)

_BANNERS = ("", "1  HARBOUR", "2  CANYON", "3  ICE SHELF", "IT STANDS!", "YOU WIN!", "GAME OVER")
_TOP = const(18)  # art.STRIP_PX
_WHITE = const(0xFFFF)
_ALLOWANCE = const(6)  # a draw leaves further changes to the next once it has painted about this many ms
_DEAR = const(17)  # after a draw that painted more than this, as in a collapse, a few paint no piece
_REST_DRAWS = const(5)
_GAIN_PX = const(22)
_GAIN_STEPS = const(40)
_BURST_STEPS = const(24)
_FLASH_STEPS = const(5)


class Scene:
    def __init__(self) -> None:
        from tapdeck.games.stackfall.deal import site  # a board unloads it before the run

        self._tilted = Tilted(0)
        self._looks = array("i", bytearray(4 * _THINGS))  # as drawn, or 0; a piece's is y, x and angle
        self._styles = bytearray(_THINGS)  # a piece's mood, and then its place among the shapes (5 bits)
        self._boxes = array("h", bytearray(8 * _THINGS))  # left, top, right, bottom
        self._sites = [site(i) for i in range(len(GOALS_PX))]
        self._strip = art.Strip()
        self.site = 0
        self.camera_px = 0
        self._turn = 0
        self._cost = 0
        self._rest = 0
        self._seen = 128  # the rows above this one show the site; a new one is wiped in from the top

    def draw(self, canvas: "Canvas", game: "Solo") -> None:
        self._strip.draw(canvas, game, 80 + 2 * game.aim_at(game.stop) - self._lag_px(game))
        self._rest = _REST_DRAWS if self._cost > _DEAR else max(self._rest - 1, 0)
        self._cost = _ALLOWANCE if self._rest else 0
        way = game.camera_px - self.camera_px
        self.camera_px = camera = game.camera_px
        if canvas.stale or game.site != self.site or abs(way) > 24:
            self.site = game.site
            self._seen = _TOP
            for i in range(_THINGS):
                self._looks[i] = 0
                self._update(game, i)
        elif way:
            canvas.surface.scroll(_TOP - min(way, 0), 128 - max(way, 0), way)
            canvas.touch(_TOP, 128)
            top = (_TOP if way > 0 else 128 + way) - camera
            self._mend(canvas, game, 0, top, 160, top + abs(way))
            self._seen = _TOP if self._seen < 128 else 128
            self._cost += 4
        if self._seen < 128:
            top = self._seen
            self._seen = 128 if canvas.stale else top + 5
            self._mend(canvas, game, 0, top - camera, 160, self._seen - camera)
            return
        boxes = self._boxes
        for _ in range(_THINGS):
            if self._cost >= _ALLOWANCE:
                break
            self._turn = i = (self._turn or _THINGS) - 1
            if game.tower.count < i < _GAIN and not self._looks[i]:
                continue
            left = boxes[4 * i]
            top = boxes[4 * i + 1]
            right = boxes[4 * i + 2]
            bottom = boxes[4 * i + 3]
            if not self._update(game, i):
                continue
            i *= 4
            if left < right and boxes[i] < boxes[i + 2] and abs(top - boxes[i + 1]) < 24:
                left = min(left, boxes[i])
                top = min(top, boxes[i + 1])
                right = max(right, boxes[i + 2])
                bottom = max(bottom, boxes[i + 3])
            else:
                self._mend(canvas, game, boxes[i], boxes[i + 1], boxes[i + 2], boxes[i + 3])
            self._mend(canvas, game, left, top, right, bottom)

    def _lag_px(self, game: "Solo") -> int:
        """The crane glides into each stop."""
        moving = game.phase == AIMING and game.stop % STOPS and game.timer < 2
        return game.way * (4 - 2 * game.timer) if moving else 0

    def _update(self, game: "Solo", i: int) -> bool:
        """Bring one thing's look and box up to date. True if they changed."""
        tower = game.tower
        if i >= _GAIN:
            return self._update_effect(game, i)
        index = i or tower.count
        carried = game.phase == AIMING and index == tower.count
        x = tower.x[index] * 3 + 512 >> 10
        y = (tower.y[index] if i else tower.landing_y) * 3 + 512 >> 10
        look = style = 0
        if (i <= tower.count if i else carried) and y > -48 and -80 < x < 80:
            x += 80 - self._lag_px(game) if carried and i else 80
            angle = tower.angle[index] + 128 >> 8 & 255
            style = game.pieces[index]
            if angle + 1 & 63 < 3:  # as good as level, on one side or another
                style = style & ~3 | style + (angle + 1 >> 6) & 3
                angle = 0
            look = y + 48 << 16 | x << 8 | angle
            style |= (art.CARRIED if carried else self._mood(game, i, angle)) << 5
        if look == self._looks[i] and style == self._styles[i]:
            return False
        self._styles[i] = style
        shape = game.shapes[style & 31]
        y = FLOOR_Y - y
        if look & 255:
            box = self._tilted
            box.measure(i, shape, 0, 0, look & 255)
            return self._put(i, look, x + box.left, y + box.top, x + box.right, y + box.bottom)
        top = _TOP - self.camera_px if carried and i else y - shape.top
        return self._put(i, look, x + shape.left, top, x + shape.right, y - shape.bottom)

    def _mood(self, game: "Solo", i: int, angle: int) -> int:
        if game.won or game.phase == CLEARING and game.timer >= 3 * i:
            return art.GILDED
        if game.phase == ENDING and game.timer >= 4 * (game.tower.count - i):
            return art.BEATEN
        if i == game.scored and game.chain and game.steps - game.scored_step < _FLASH_STEPS:
            return art.CALM if game.reduced_motion else art.FLASHING
        return art.ALARMED if angle else art.CALM

    def _update_effect(self, game: "Solo", i: int) -> bool:
        camera = self.camera_px
        if i == _BANNER:
            look = 0
            if game.phase == OPENING:
                look = 1 + game.site
            elif game.phase == ENDING:
                look = 5 if game.won else 6
            elif game.phase == CLEARING and game.timer > 3 * game.tower.count:
                look = 4
            top = (48 if game.phase == OPENING else 24) - camera
            return look != self._looks[i] and self._put(i, look, 0, top, 160, top + 22)
        if i == _GAIN:
            shown = game.steps - game.scored_step < _GAIN_STEPS and game.phase < CLEARING
            look = game.gain << 1 | bool(game.chain) if shown else 0
            x = 2 if game.tower.x[game.scored] < 0 else 158 - _GAIN_PX
            y = FLOOR_Y - 8 - (game.tower.y[game.scored] * 3 >> 10)
            return look != self._looks[i] and self._put(i, look, x, y, x + _GAIN_PX, y + 11)
        side = i - _BURST
        age = game.steps - game.splash_step
        x = game.splash_px + 80
        y = 124
        if game.won or game.phase == CLEARING:
            age = (game.timer + 11 * side) % _BURST_STEPS
            x = 22 + 116 * side
            y = 68 + (game.timer + 11 * side) // _BURST_STEPS * 17 % 36 - camera
        elif side or age >= _BURST_STEPS:
            age = -2
        look = age // 2 + 1
        return look != self._looks[i] and self._put(i, look, x - 20, y - 20, x + 20, y + 20)

    def _put(self, i: int, look: int, left: int, top: int, right: int, bottom: int) -> bool:
        self._looks[i] = look
        self._boxes[4 * i] = left
        self._boxes[4 * i + 1] = top
        self._boxes[4 * i + 2] = right if look else left
        self._boxes[4 * i + 3] = bottom
        return True

    def _mend(self, canvas: "Canvas", game: "Solo", left: int, top: int, right: int, bottom: int) -> None:
        """Paint a box afresh. Outlines of tilted pieces go on top, and may be drawn again whole."""
        camera = self.camera_px
        top = max(top, _TOP - camera)
        bottom = min(bottom, 128 - camera)
        if top >= bottom or max(left, 0) >= min(right, 160):
            return
        canvas.clip(left, top + camera, right - left, bottom - top)
        self._sites[self.site].draw(canvas, camera, game.tower.shape[0].right)
        self._cost += 2 + (bottom - top) // 12
        boxes = self._boxes
        tilted = i = 0
        for look in self._looks:
            at = 4 * i
            if look and boxes[at + 1] < bottom and boxes[at + 3] > top:
                if boxes[at] < right and boxes[at + 2] > left:
                    if i >= _GAIN:
                        self._effect(canvas, i, look)
                    else:
                        self._piece(canvas, game, i, look)
                        tilted |= bool(look & 255) << i
            i += 1
        canvas.clip(0, _TOP, 160, 128)
        i = 0
        while tilted >> i:
            if tilted >> i & 1:
                self._tilted.outline(canvas, i, len(game.shapes[self._styles[i] & 31].outline), INK)
            i += 1
        canvas.unclip()

    def _piece(self, canvas: "Canvas", game: "Solo", i: int, look: int) -> None:
        style = self._styles[i]
        shape = game.shapes[style & 31]
        mood = style >> 5
        kind = style >> 2 & 7
        paint = kind if mood < art.FLASHING else mood + 4
        x = look >> 8 & 255
        y = FLOOR_Y + 48 - (look >> 16) + self.camera_px
        if i == _GUIDE:
            art.guide(canvas, shape, x, y, _WHITE if self.site else art.SHADES[4])
            return
        # The face is in the middle of the longest bar, which S and Z lack.
        across = shape.boxes[0] * 3 + 512 >> 10 if kind < 5 else 0
        up = shape.boxes[1] * 3 + 512 >> 10 if kind < 5 else 0
        if look & 255:
            self._tilted.measure(i, shape, x, y, look & 255)
            self._tilted.fill(canvas, i, len(shape.outline), art.COLOURS[paint])
            c = sin((look & 255) + 64 << 8)
            s = sin((look & 255) << 8)
            art.face(
                canvas, x + (across * c - up * s + 2048 >> 12), y - (across * s + up * c + 2048 >> 12), mood
            )
            self._cost += 5
            return
        if mood == art.CARRIED:
            middle = y - (shape.top + shape.bottom >> 1)
            canvas.rect(x + (shape.left + shape.right >> 1) - 1, _TOP, 2, middle - _TOP, INK)
        art.block(canvas, shape, x + shape.left, y - shape.top, paint)
        art.face(canvas, x + across, y - up, mood)
        self._cost += 1

    def _effect(self, canvas: "Canvas", i: int, look: int) -> None:
        x = self._boxes[4 * i]
        y = self._boxes[4 * i + 1] + self.camera_px
        self._cost += 2
        if i == _BANNER:
            colour = art.COLOURS[8] if 3 < look < 6 else art.COLOURS[6] if look == 6 else _WHITE
            canvas.rect(0, y, 160, 22, colour)
            canvas.rect(0, y + 1, 160, 20, INK)
            canvas.text(_BANNERS[look], 80, y + 4, colour, 2, CENTRE)
            self._cost += 8
        elif i == _GAIN:
            canvas.rect(x, y, _GAIN_PX, 11, INK)
            colour = art.COLOURS[8] if look & 1 else _WHITE
            canvas.number(look >> 1, canvas.text("+", x + 2, y + 2, colour), y + 2, colour)
        else:
            art.burst(canvas, x + 20, y + 20, look - 1, art.COLOURS[(8, 6, 0)[(y + x) % 3] if y < 100 else 0])
