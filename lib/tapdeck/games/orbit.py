"""Orbit: let go on the tangent, from world to world."""

from array import array

from micropython import const

from tapdeck.cabinet import BAR_PX, STATUS_PX, Status, palette, sheet
from tapdeck.canvas import CLEAR, Canvas, rgb
from tapdeck.effects import noise
from tapdeck.fixed import atan2, cos, isqrt, sin
from tapdeck.game import Game
from tapdeck.rng import Rng
from tapdeck.shapes import scroll
from tapdeck.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface

TITLE = "Orbit"
PITCH = "Sling from world to world.\nAim dead centre for more."
CONTROLS = "Tap to let go"
RULES = 1
MODS = ("fast spin", "slow spin", "long sight", "no sight", "solar wind", "gravity", "decay", "star shower")
CLASHES = (("fast spin", "slow spin"), ("long sight", "no sight"))
SOUNDS = ("launch", "capture", "star", "bullseye", "lost")
IMAGE_BYTES = 12500
EMBLEM = """
.............gg.
............gggg
..d.d.d..w..gggg
.d......w....gg.
...lll.w........
d.lllll.........
..lllll.d...w...
d.lllll.........
...lll.d.......w
.d..............
...d.d..........
"""

_HOME = const(60)  # the last world
_RADII = b"\26\24\22\21\20"  # of the orbit round each kind of world, which is 8 px smaller
_RING_GAP_PX = const(5)  # from an orbit in to the glow
_RING_DOTS = const(24)
_SPEED_Q8 = const(640)
_FLIGHT_STEPS = const(60)
_RETURN_STEPS = const(45)  # from a loss to the next comet
_READY_STEPS = const(20)  # a new comet ignores the button, so a stray tap cannot waste it
_START = const(49152)  # the angle at which a comet appears: the top
_BULLSEYE_PX = const(5)
_REST_Y = const(102)  # where the camera holds the comet's world

# Each kind of world: four shades of ground, four of its markings, and its glow.
_WORLDS = """025 14a 27d 5bf 042 173 4b4 bf9 136,412 832 d73 fb6 522 a54 eb8 fed 423,\
204 528 94c d9f 315 83a e6c fce 315,300 711 b32 e64 520 b50 fa2 fe8 412,134 378 7bc dff 245 59a bee fff 134"""
_INKS = "fff 9ef 4ad 78b fd3 f82 f45 001"
# The solar wind blowing right and left, a star and the comet.
_ART = """.o..o... ..o..o.. oooooooo ..o..o.. .o..o...,...o..o. ..o..o.. oooooooo ..o..o.. ...o..o.,
...y... ...y... ..ywy.. yywwwyy ..ywy.. ...y... ...y...,
..bbb.. .bcccb. bcwwwcb bcwwwcb bcwwwcb .bcccb. ..bbb.."""


class _Globe(Sprite):
    """A lit and dithered world inside its glow. It keeps no art: that would be 4 KB."""

    def __init__(self, kind: int) -> None:
        self.kind = kind
        self.width = self.height = 2 * (_RADII[kind] - _RING_GAP_PX) + 1
        self.surface = None
        radius = _RADII[kind]
        turns = range(0, 65536, 65536 // _RING_DOTS)
        dots = [(cos(turn) * radius + 2048 >> 12, sin(turn) * radius + 2048 >> 12) for turn in turns]
        self.ring = [dots[at : at + _RING_DOTS // 4] for at in range(0, _RING_DOTS, _RING_DOTS // 4)]

    def bake(self, surface: "Surface") -> None:
        side = self.width
        body = _RADII[self.kind] - 8
        inks = palette(_WORLDS.split(",")[self.kind])
        pixels = array("H", range(side * side))  # at its full size at once: growing it breaks up the heap
        for at in range(side * side):
            pixels[at] = CLEAR
        for y in range(-body - 3, body + 4):
            for x in range(-body - 3, body + 4):
                out = x * x + y * y - body * body - body
                if out < 3 * body or out < 7 * body and x + y & 1:
                    pixels[side * side // 2 + y * side + x] = inks[8 if out > 0 else self._ground(x, y, body)]
        self.image = surface.image(side, side, pixels)
        self.surface = surface

    def draw(self, canvas: Canvas, x: int, y: int, ring_colour: int) -> None:
        """Over fresh sky, with the dots of its orbit. As part of the picture they would double its size."""
        left = canvas.left - x
        right = canvas.right - x
        top = canvas.top - y
        bottom = canvas.bottom - y
        canvas.blit(self, x - self.width // 2, y - self.width // 2)
        for quarter in range(4):  # clockwise from the lower right
            if (top < 1 if quarter > 1 else bottom > 0) and (left < 1 if 0 < quarter < 3 else right > 0):
                for across, down in self.ring[quarter]:
                    if top <= down < bottom and left <= across < right:
                        canvas.surface.rect(x + across, y + down, x + across + 1, y + down + 1, ring_colour)

    def _ground(self, x: int, y: int, body: int) -> int:
        dark = ((2 * x + body) ** 2 + (2 * y + body) ** 2) * 4 // (body * body) + (x + y & 1) * 2 >> 3
        if self.kind % 3 == 1:  # a giant has belts, and the others have patches
            return 3 - min(dark, 3) + 4 * ((y + x * x // 50) % 7 < 3)
        return 3 - min(dark, 3) + 4 * (noise((x + y // 2) // 5 + (y - x // 3) // 4 * 9 + self.kind) % 5 < 2)


class Orbit(Game):
    def __init__(self, seed: int, mods: "tuple[str, ...]", setup: bytes) -> None:
        super().__init__()
        rng = Rng(seed)
        self.mods = mods
        self.wind_q8 = rng.below(2) * 18 - 9 if "solar wind" in mods else 0
        self.worlds = [(80, _REST_Y, 1, 0, 0)]  # x, y, kind, and where its star is
        self.stars = bytearray(_HOME + 1)
        for i in range(1, _HOME + 1):
            self._add_world(rng, i)
        self.grades = bytearray(_HOME + 3)
        self.takings = bytearray(_HOME)  # the worlds whose stars were taken, in order
        self.trail = [0] * 16
        self.comets, self.lowest = 3, 0
        self.spin = rng.below(2) * 2 - 1
        self.at = self.clock = self.ending = self.camera = self.chain = self.bullseyes = self.graded = 0
        self.x_q8 = self.y_q8 = self.dx_q8 = self.dy_q8 = self.flown = self.lost = self.rate = self.taken = 0
        self.burst_at = self.pan_at = -99
        self.ready_at = _READY_STEPS
        self._enter(_START)
        self._globes = [_Globe(kind) for kind in range(5)]
        self._inks = palette(_INKS)
        self._art = sheet(_ART, "wcb_yor ", self._inks)
        self._status = Status(self._inks[7], list(self._globes) + self._art)
        self._sky = [rgb(3 * abs(band - 14), 14 - abs(band - 14), 48) for band in range(28)]
        self._dust = bytes([noise(row) for row in range(128)])
        self.shown_left = self.shown_top = self.shown_right = self.shown_bottom = 0
        self.shown_stars = self.shown_camera = 0

    def _add_world(self, rng: Rng, i: int) -> None:
        x, y, before, _, _ = self.worlds[-1]
        across = rng.between(26, 54 + i // 5)
        if not 25 < x + across < 135 or 25 < x - across and rng.below(2):
            across = max(-across, 25 - x)
        up = rng.between(max(42, 70 - abs(across) // 2), 64 if abs(across) > 20 else 70)
        kind = min(4, rng.below(3) + i // 16)
        kind = 0 if i == _HOME else kind - 1 if kind == before > 0 else kind + (kind == before)
        # A star lies just outside the orbit and off the centre line: a prize for a bolder shot.
        angle = atan2(up, -across) + rng.below(2) * 9000 - 4500
        out = _RADII[kind] + 5
        x += across
        y -= up
        self.worlds.append((x, y, kind, x + (cos(angle) * out >> 12), y + (sin(angle) * out >> 12)))
        self.stars[i] = i % 4 == 3 or "star shower" in self.mods

    def _enter(self, angle: int) -> None:
        mods = self.mods
        self.angle = angle
        self.flown = self.swept = 0
        self.rate = 420 + 10 * self.at + (110 if "fast spin" in mods else -90 if "slow spin" in mods else 0)
        self._circle()

    def _circle(self) -> None:
        """Go round. The orbit sinks to the ground, but it always lasts for a turn and a half."""
        x, y, kind, _, _ = self.worlds[self.at]
        self.swept += self.rate
        self.angle = self.angle + self.spin * self.rate & 65535
        sunk = self.swept // 50 if "decay" in self.mods else max(0, self.swept - 120000 >> 5)
        self.sunk_q8 = sunk
        radius = (_RADII[kind] << 8) - sunk
        across = cos(self.angle)
        down = sin(self.angle)
        self.x_q8 = (x << 8) + (across * radius >> 12)
        self.y_q8 = (y << 8) + (down * radius >> 12)
        self.dx_q8 = -self.spin * down * _SPEED_Q8 >> 12
        self.dy_q8 = self.spin * across * _SPEED_Q8 >> 12
        if sunk > 2048:
            self._lose()
        elif sunk and self.swept > 65536 and self.clock % 20 == 0:
            self.play("capture", (sunk >> 8) - 12)

    def step(self, keys: int) -> None:
        self.clock += 1
        tap = self.pressed(keys)
        if self.clock > self.pan_at:  # the camera waits out a capture: no frame has time for both
            self.camera -= min(self.camera - self.worlds[self.at][1] + _REST_Y + 3 >> 2, 3)
            self.lowest += self.worlds[self.lowest][1] > self.camera + 160  # the first world in view
        self.trail[self.clock & 7] = self.x_q8 >> 8
        self.trail[8 + (self.clock & 7)] = self.y_q8 >> 8
        if self.lost:
            self.lost -= 1
            if not self.lost and self.comets:
                self._enter(_START)
        elif self.flown:
            self._fly()
        elif self.ending:
            self.swept = 0
            self._circle()
        elif tap and self.clock > self.ready_at:
            self.play("launch")
            self._fly()
        else:
            self._circle()
        self.over = 0 < self.ending < self.clock
        self.lights = self.comets << 24 | (0x400000 if self.lost else 0x302000 if self.chain else 0x001830)

    def _fly(self) -> None:
        self.flown += 1
        self.dx_q8 += self.wind_q8
        self.x_q8 += self.dx_q8
        self.y_q8 += self.dy_q8
        x = self.x_q8 >> 8
        y = self.y_q8 >> 8
        for i in range(self.at + 1, min(self.at + 2, _HOME) + 1):  # a long shot may skip a world
            across, down, kind, star_x, star_y = self.worlds[i]
            if self.stars[i] and abs(star_x - x) < 6 and abs(star_y - y) < 6:
                self.stars[i] = 0
                self.takings[self.taken] = i
                self.taken += 1
                self.score += 5
                self.play("star")
            across -= x
            down -= y
            far = isqrt(across * across + down * down)
            if far < _RADII[kind] + 18:
                self.pan_at = self.clock + 9
            if far <= _RADII[kind]:
                self._capture(i, across, down)
                return
            if i == self.at + 1 and "gravity" in self.mods:
                self.dx_q8 += across * 500 // (far * far)
                self.dy_q8 += down * 500 // (far * far)
        if self.flown > _FLIGHT_STEPS or not 0 < x < 160 or not -90 < y - self.worlds[self.at][1] < 32:
            self._lose()

    def _capture(self, i: int, across: int, down: int) -> None:
        speed = isqrt(self.dx_q8 * self.dx_q8 + self.dy_q8 * self.dy_q8)
        aside = self.dx_q8 * down - self.dy_q8 * across
        true = abs(aside) <= _BULLSEYE_PX * speed
        self._grade(0 if true else 1)
        self.bullseyes += true
        self.score += (i - self.at) ** 2 + self.chain
        self.play("bullseye" if true else "capture", 2 * self.chain)
        self.at = i
        self.spin = 1 if aside > 0 else -1
        self._enter(atan2(-down, -across))
        if i == _HOME:
            self.score += 20 * self.comets
            self.ending = self.clock + 120
            self.won = True
            self.play("bullseye", 12)

    def _lose(self) -> None:
        self._grade(2)
        self.comets -= 1
        self.lost = _RETURN_STEPS
        self.ready_at = self.clock + _RETURN_STEPS + _READY_STEPS
        self.play("lost")
        if not self.comets:
            self.lost += 9
            self.ending = self.clock + _RETURN_STEPS

    def _grade(self, grade: int) -> None:
        self.grades[self.graded] = grade
        self.graded += 1
        self.chain = 0 if grade else min(self.chain + 1, 5)
        if grade != 1:
            self.burst_at = self.clock

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Worlds", self.at), ("Bullseyes", self.bullseyes)]

    def marks(self) -> bytes:
        return bytes(self.grades[: self.graded])

    def draw(self, canvas: Canvas) -> None:
        """Space stays in the frame and is scrolled. Only the box round the comet is painted again."""
        panned = self.shown_camera - self.camera
        self.shown_camera = self.camera
        self._status.draw(canvas, self.score, self.chain, self.at * BAR_PX // _HOME, self.comets)
        if canvas.stale or panned > 40:
            if self.wind_q8:
                canvas.blit(self._art[self.wind_q8 < 0], 63, 3)
            self._space(canvas, 0, self.camera, 160, self.camera + 128)
        else:
            if panned:
                scroll(canvas, STATUS_PX, 128, panned)
                self._space(canvas, 0, self.camera, 160, self.camera + STATUS_PX + panned)
            self._space(canvas, self.shown_left, self.shown_top, self.shown_right, self.shown_bottom)
        while self.shown_stars < self.taken:
            _, _, _, x, y = self.worlds[self.takings[self.shown_stars]]
            self._space(canvas, x - 3, y - 3, x + 4, y + 4)
            self.shown_stars += 1
        canvas.clip(0, STATUS_PX, 160, 128)
        self._comet(canvas, self.x_q8 >> 8, self.y_q8 >> 8)

    def _space(self, canvas: Canvas, left: int, top: int, right: int, bottom: int) -> None:
        """Paint all that stands still inside a box, given in the rows of the journey."""
        camera = self.camera
        if top < camera + STATUS_PX:
            top = camera + STATUS_PX
        canvas.clip(left, top - camera, right - left, bottom - top)
        for band in range(top >> 6, (bottom - 1 >> 6) + 1):  # the sky changes hue all the way home
            canvas.rect(0, (band << 6) - camera, 160, 64, self._sky[band % 28])
        for row in range(top + 2 >> 2, (bottom + 3 >> 2)):
            x = self._dust[row & 127]
            if left - 2 < x < right:
                size = 1 if x & 7 else 2
                canvas.rect(x, (row << 2) - camera, size, size, self._inks[x // 8 & 3])
        for i in range(self.lowest, _HOME + 1):
            x, y, kind, star_x, star_y = self.worlds[i]
            if y < top - 31:
                return
            if y < bottom + 31 and left - 31 < x < right + 31:
                radius = _RADII[kind]
                if top - radius <= y < bottom + radius and left - radius <= x < right + radius:
                    self._globes[kind].draw(canvas, x, y - camera, self._inks[3])
                if self.stars[i]:
                    canvas.blit(self._art[2], star_x - 3, star_y - 3 - camera)

    def _comet(self, canvas: Canvas, x: int, y: int) -> None:
        self.shown_left, self.shown_right = x - 3, x + 4
        self.shown_top, self.shown_bottom = y - 3, y + 4
        age = self.clock - self.burst_at
        if age < (24 if self.lost else 10):
            out = 3 + age // 2
            for i in range(4):
                self._dot(canvas, x + (i & 1) * 2 * out - out, y + (i & 2) * out - out, 6 if self.lost else 4)
        elif not self.lost:
            still = self.camera + _REST_Y == self.worlds[self.at][1]  # scrolling leaves time for less
            for i in range(2 if still and (self.flown or self.swept > 8 * self.rate) else 0):
                then = self.clock - 4 - 3 * i & 7
                self._dot(canvas, self.trail[then], self.trail[8 + then], 6 if self.sunk_q8 else 2)
            if not (self.flown or self.ending or "no sight" in self.mods):
                apart = 4 if still and "long sight" in self.mods else 2
                for ahead in range(1, 2 + still + apart // 2):
                    ahead = ahead * apart + 1
                    self._dot(canvas, x + (ahead * self.dx_q8 >> 8), y + (ahead * self.dy_q8 >> 8), 4)
        if not self.lost:
            canvas.blit(self._art[3], x - 3, y - 3 - self.camera)

    def _dot(self, canvas: Canvas, x: int, y: int, ink: int) -> None:
        canvas.rect(x - 1, y - 1 - self.camera, 2, 2, self._inks[ink])
        self.shown_left = x - 1 if x <= self.shown_left else self.shown_left
        self.shown_right = x + 1 if x >= self.shown_right else self.shown_right
        self.shown_top = y - 1 if y <= self.shown_top else self.shown_top
        self.shown_bottom = y + 1 if y >= self.shown_bottom else self.shown_bottom


create = Orbit


class Bot:
    def __init__(self, game: Orbit) -> None:
        self.game = game

    def wait(self) -> int:
        """Steps until the tangent points at the next world: from a few too late to nearly a turn."""
        game = self.game
        if game.flown or game.ending or game.clock < game.ready_at:
            return 999
        x, y, kind, _, _ = game.worlds[game.at]
        across, down, _, _, _ = game.worlds[game.at + 1]
        across -= x
        down -= y
        radius = _RADII[kind] - (game.sunk_q8 >> 8)
        across -= game.wind_q8 * (across * across + down * down - 2 * radius * radius) // 3400
        lean = atan2(isqrt(across * across + down * down - radius * radius), radius)
        ahead = (atan2(down, across) - game.angle) * game.spin - lean
        return ((ahead + 8192 & 65535) - 8192 + game.rate // 2) // game.rate

    def step(self) -> int:
        wait = self.wait()  # a sinking orbit can skip the exact step
        return int(wait == 0 or wait == -1 and self.game.swept > 2 * self.game.rate)
