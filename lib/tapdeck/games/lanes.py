"""Lanes: run against the traffic on a coast road."""

from micropython import const

from tapdeck.canvas import rgb
from tapdeck.effects import shake, sparks
from tapdeck.game import BUTTON, Game
from tapdeck.rng import Rng
from tapdeck.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

TITLE = "Lanes"
PITCH = "Dodge the cars and grab coins. Close calls pay extra."
CONTROLS = "Tap to follow the arrow"
RULES = 1
MODS = ("turbo", "rush hour", "limos", "night", "gold rush", "extra hearts", "one way")
CLASHES = (("turbo", "night"),)
SOUNDS = ("hop", "coin", "whoosh", "crash", "gear", "shield")
IMAGE_BYTES = 5120
EMBLEM = """
dddddddddddddddd
............sss.
..m.........sws.
.mmm............
dd..dd..dd..dd..
.ccwc....g......
.cccc...ggg.....
dd..dd...g..dd..
.....lll........
.....lwl........
dddddddddddddddd
"""

# The promise: with taps this far apart, and this long to react to a row, any row can be passed.
_TAP_STEPS = const(12)
_WARNING_STEPS = const(24)
_FIRST_SPEED_Q4 = const(24)  # 1/16 px a step
_GEAR_Q4 = const(3)
_TOP_GEAR = const(10)
_GEAR_STEPS = const(420)
_NOSE_PX = const(28)  # a vehicle hits while its front is left of this and its back is right of the heel
_HEEL_PX = const(24)
_CAR_PX = const(22)
_LIMO_PX = const(42)
_GAP_PX = const(70)  # at least, so that two rows at most are on the screen
_LURE_PX = const(36)  # a pickup lies this far before its row
_CLOSE_STEPS = const(13)
_CLOSE_POINTS = const(5)
_COIN_POINTS = const(3)
_MAX_HEARTS = const(3)
_END_STEPS = const(50)
_ROAD_Y = const(30)
_LANE_PX = const(32)
_COIN = const(1)
_HEART = const(2)

_CAR = (
    ".......########....... ......#ww#www###...... .....#www#wwww###..... .++++#www#wwww####+++. "
    "yy+++++++++++++++++++r yy###################r ###kkk##########kkk### .-kkgkk--------kkgkk-. "
    "..kkgkk........kkgkk.. ...kkk..........kkk..."
)
_HEAD = "...rrrr... ..rrrrrrr. ...kssk... ...ksss... ....ss.... "
_LEGS = (
    "..swwww.s. .s.wwwwss. .s.wwww... ...rrrr... ...rrrrr.. wss...ss.. w......s.. .......ww.",
    "...wwww... ...wwws... ...wwwss.. ...rrrr... ...rrrr... ..wsss.... ..w.s..... ....ww....",
)
_PALM = ".gg..ggg. ggggggggg g..gggg.g ..ggtggg. .gg.t..g. .g..t..g. ....t.... ...tt.... ...t..... ..tt....."
_DIGITS = (
    ".###. ##.## ##.## ##.## ##.## ##.## .###.,..##. .###. ..##. ..##. ..##. ..##. .####,"
    "####. ...## ...## .###. ##... ##... #####,####. ...## ...## .###. ...## ...## ####.,"
    "##.## ##.## ##.## ##### ...## ...## ...##,##### ##... ####. ...## ...## ...## ####.,"
    ".###. ##... ####. ##.## ##.## ##.## .###.,##### ...## ...## ..##. .##.. .##.. .##..,"
    ".###. ##.## ##.## .###. ##.## ##.## .###.,.###. ##.## ##.## ##.## .#### ...## .###."
)
_COIN_ART = ".####. ##w### #w##o# #w##o# #w##o# ###o## .####."
_CLOSE = "###.#...###.###.### #...#...#.#.#...#.. #...#...#.#.###.##. #...#...#.#...#.#.. ###.###.###.###.###"


class Row:
    """Vehicles abreast. Bit n of `lanes` is set if lane n is taken."""

    def __init__(self) -> None:
        self.x_q4 = -2000
        self.length = _CAR_PX
        self.lanes = self.number = self.pickup = self.pickup_lane = 0
        self.wide = self.close = self.hit = False


class Lanes(Game):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__()
        self._rng = Rng(seed)
        self.look = self._rng.next16()
        self.route = b"\x00\x01\x02" if "one way" in mods else b"\x00\x01\x02\x01"  # the lane of each turn
        self.turn = 1
        self.gear = 4 if "turbo" in mods else 0
        self.hearts = _MAX_HEARTS if "extra hearts" in mods else 1
        self._rush = 9 if "rush hour" in mods else 0
        self._limos = "limos" in mods
        self._gold = "gold rush" in mods
        self._night = "night" in mods
        self._steps = self.coins = self.close_calls = self._combo = self._run_q4 = 0
        self._y = _LANE_PX
        self._crash_age = self._close_age = 99
        self.rows = [Row() for _ in range(4)]
        self._newest = self.rows[0]
        self._newest.x_q4 = 100 << 4
        self._add_row()
        self.ahead = self._newest  # the next to be passed
        self._art: "Art | None" = None

    def speed_q4(self) -> int:
        return _FIRST_SPEED_Q4 + _GEAR_Q4 * self.gear

    def beside(self) -> int:
        """The lanes in which a vehicle is level with the runner, as bits."""
        return self.ahead.lanes if self.ahead.x_q4 < _NOSE_PX << 4 else 0

    def step(self, keys: int) -> None:
        tap = self.pressed(keys) & BUTTON
        self._crash_age += 1
        self._close_age += 1
        if not self.hearts:
            self.over = self._crash_age >= _END_STEPS
            return
        self._steps += 1
        if tap:
            self._hop()
        lane = self.route[self.turn]
        gap = lane * _LANE_PX - self._y
        self._y += gap + (gap > 0) >> 1
        if self._steps % _GEAR_STEPS == 0 and self.gear < _TOP_GEAR:
            self.gear += 1
            self.play("gear", self.gear)
        speed = self.speed_q4()
        self._run_q4 = self._run_q4 + speed & 0xFFFFFF
        for row in self.rows:
            if row.x_q4 > -2000:
                row.x_q4 -= speed
        if self._newest.x_q4 < 160 << 4:
            self._add_row()
        self._meet(self.ahead, lane)

    def _hop(self) -> None:
        row = self.ahead
        if row.lanes >> self.route[self.turn] & 1:
            row.close = row.x_q4 - (_NOSE_PX << 4) < _CLOSE_STEPS * self.speed_q4()
        self.turn = (self.turn + 1) % len(self.route)
        self.play("hop", 4 - 2 * self.route[self.turn])

    def _meet(self, row: Row, lane: int) -> None:
        x = row.x_q4 >> 4
        if row.pickup and row.pickup_lane == lane and -14 < x - _LURE_PX - _NOSE_PX < 4:
            if row.pickup == _HEART:
                self.hearts = min(self.hearts + 1, _MAX_HEARTS)
                self.play("shield", 12)
            else:
                self.coins += 1
                self.score += _COIN_POINTS * (2 if self._gold else 1)
                self.play("coin")
            row.pickup = 0
        if x + row.length <= _HEEL_PX:
            self.ahead = self.rows[row.number + 1 & 3]
            self._pass(row)
        elif self.beside() >> lane & 1 and not row.hit:
            row.hit = True
            self.hearts -= 1
            self._crash_age = self._combo = 0
            self.lights = 0x5FF2010
            self.play("crash", 4 if self.hearts else 0)

    def _pass(self, row: Row) -> None:
        if row.hit:
            return
        self.score += 1
        if row.close:
            self.close_calls += 1
            self._combo = min(self._combo + 1, 5)
            self.score += _CLOSE_POINTS + self._combo - 1
            self._close_age = 0
            self.play("whoosh", 2 * self._combo)
        self.lights = self._combo << 24 | 0x20C0FF

    def _taps(self, before: int, lanes: int) -> int:
        """The most taps that a runner who has just passed `before` can need to get clear of `lanes`."""
        route = self.route
        most = 0
        for turn in range(len(route)):
            if not before >> route[turn] & 1:
                taps = 0
                while lanes >> route[(turn + taps) % len(route)] & 1:
                    taps += 1
                most = max(most, taps)
        return most

    def _add_row(self) -> None:
        """Make the next row, off the screen. Nothing that the player does changes it."""
        rng = self._rng
        last = self._newest
        row = self._newest = self.rows[last.number + 1 & 3]
        row.number = last.number + 1
        speed = self.speed_q4() + (_GEAR_Q4 if self.gear < _TOP_GEAR else 0)  # by the time it arrives
        lane = rng.below(3) if last.lanes else 1  # the first comes straight at the runner
        # Two wide rows running, pairs or limos, would take too long to draw.
        row.wide = not last.wide and row.number > 2 and rng.below(10) < 4 + self.gear + self._rush
        row.length = _LIMO_PX if row.wide and self._limos and rng.below(3) else _CAR_PX
        row.lanes = 7 ^ 1 << lane if row.wide and row.length == _CAR_PX else 1 << lane
        taps = self._taps(last.lanes, row.lanes)
        if not taps or (_WARNING_STEPS + _TAP_STEPS * (taps - 1) + 2) * speed > 160 - _NOSE_PX << 4:
            while last.lanes >> lane & 1:
                lane = (lane + 1) % 3
            row.lanes = 1 << lane
            taps = 1
        slack_steps = max(24 - self.gear - self._rush - row.number // 8, 2) + rng.below(8)
        gap_q4 = max((_TAP_STEPS * taps + slack_steps) * speed + (_NOSE_PX - _HEEL_PX << 4), _GAP_PX << 4)
        row.x_q4 = last.x_q4 + (last.length << 4) + gap_q4
        luck = rng.below(6)
        row.pickup_lane = luck % 3
        row.pickup = _HEART if row.number % 25 == 12 else _COIN if luck < 3 or self._gold else 0
        row.close = row.hit = False

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Close calls", self.close_calls), ("Coins", self.coins)]

    def draw(self, canvas: "Canvas") -> None:
        art = self._art
        if art is None:
            art = self._art = Art(canvas, self._night)
        jolt = 0 if self.reduced_motion else shake(self._crash_age, 4)
        self._road(canvas, art, (self._run_q4 >> 4) + jolt)
        for row in self.rows:
            if -800 < row.x_q4 < 160 + _LURE_PX << 4:
                self._row(canvas, art, row, (row.x_q4 >> 4) - jolt)
        self._runner(canvas, art)
        x = 150
        score = self.score
        while score or x == 150:
            canvas.blit(art.digits[score % 10], x, 4)
            score //= 10
            x -= 6
        if self.hearts:
            canvas.blit(art.hearts[self.hearts - 1], 5, 4)

    def _road(self, canvas: "Canvas", art: "Art", run: int) -> None:
        canvas.fill(art.road)
        surface = canvas.surface  # the shore and dashes need no clipping, and time is short
        surface.rect(0, 0, 160, 15, art.skies[self.gear])
        surface.rect(0, 15, 160, 21, art.sea)
        surface.rect(0, 21, 160, 28, art.sand)
        canvas.blit(art.palm, 160 - (run * 3 >> 2) % 171, 15)
        x = run % 104  # one dash of each line is whole, and another is leaving or coming on
        for y in (_ROAD_Y + _LANE_PX, _ROAD_Y + 2 * _LANE_PX):
            surface.rect(104 - x, y, 152 - x, y + 1, art.paint)
            surface.rect(0 if x < 48 else 207 - x, y, 48 - x if x < 48 else 160, y + 1, art.paint)

    def _row(self, canvas: "Canvas", art: "Art", row: Row, x: int) -> None:
        if row.pickup and x > _LURE_PX - 8:
            sprite = art.coin if row.pickup == _COIN else art.hearts[0]
            canvas.blit(sprite, x - _LURE_PX, _ROAD_Y + 14 + row.pickup_lane * _LANE_PX)
        for lane in range(3 if -row.length < x < 160 else 0):
            if row.lanes >> lane & 1:
                y = _ROAD_Y + 12 + lane * _LANE_PX
                if self._night and x > 90:
                    canvas.rect(x, y + 4, 4, 4, art.gold)  # only its headlight shows
                else:
                    canvas.blit(art.cars[4 if row.length > _CAR_PX else row.number + lane & 3], x, y)

    def _runner(self, canvas: "Canvas", art: "Art") -> None:
        y = _ROAD_Y + 9 + self._y
        age = self._crash_age
        tumble = age * (age - 24) >> 3  # over the car, and off the screen if that was the last heart
        if not self.hearts:
            canvas.blit(art.runners[0], 21 - (age >> 1), y + tumble)
            sparks(canvas, 30, y + 6, age, art.gold, 5)
            return
        pose = self._run_q4 // 170 & 1
        canvas.blit(art.runners[pose], 21, y + tumble if age < 24 else y - pose)
        lane = self.route[(self.turn + 1) % len(self.route)]
        canvas.blit(art.arrows[lane > self.route[self.turn]], 22, _ROAD_Y + 14 + lane * _LANE_PX)
        if self._close_age < 24:
            canvas.blit(art.close, 17, y - 7)


class Art:
    def __init__(self, canvas: "Canvas", night: bool) -> None:
        self.road = rgb(16, 16, 32) if night else rgb(64, 68, 92)
        # The sun goes down as the gears go up.
        self.skies = [
            rgb(24, 24, 72) if night else rgb(48 + 10 * n, 144 - 9 * n, 232 - 8 * n) for n in range(11)
        ]
        self.sea = rgb(16, 48, 96) if night else rgb(64, 216, 208)
        self.sand = rgb(72, 64, 88) if night else rgb(248, 216, 152)
        self.paint = rgb(96, 96, 128) if night else rgb(200, 200, 216)
        self.gold = gold = rgb(255, 216, 64)
        white, red, dark = rgb(255, 255, 255), rgb(255, 72, 88), rgb(24, 20, 40)
        limo = " ".join([row[:14] + row[9:14] * 4 + row[14:] for row in _CAR.split()])
        self.cars: "list[Sprite]" = []
        for r, g, b in ((232, 80, 72), (72, 152, 240), (240, 168, 56), (96, 200, 128), (232, 152, 216)):
            body = (rgb(r, g, b), rgb(r + 255 >> 1, g + 255 >> 1, b + 255 >> 1), rgb(r >> 1, g >> 1, b >> 1))
            inks = body + (rgb(200, 240, 255), gold, red, dark, self.paint)
            self.cars.append(Sprite(limo if len(self.cars) == 4 else _CAR, "#+-wyrkg", inks))
        self.runners = [Sprite(_HEAD + art, "rksw", (red, dark, rgb(248, 184, 136), white)) for art in _LEGS]
        self.palm = Sprite(_PALM, "gt", (rgb(16, 112, 72), rgb(128, 80, 48)))
        self.coin = Sprite(_COIN_ART, "#wo", (gold, white, rgb(208, 136, 24)))
        heart = ".##.##.. #w#####. #######. .#####.. ..###... ...#....".split()
        self.hearts = [Sprite(" ".join([row * n for row in heart]), "#w", (red, white)) for n in (1, 2, 3)]
        arrow = "...#... ..###.. .#####. ####### ..###.. ..###..".split()
        self.arrows = [Sprite(" ".join(rows), "#", (rgb(128, 248, 200),)) for rows in (arrow, arrow[::-1])]
        self.close = Sprite(_CLOSE, "#", (gold,))
        self.digits = [Sprite(art, "#", (white,)) for art in _DIGITS.split(",")]
        small = self.hearts + self.arrows + self.digits + [self.palm, self.coin, self.close]
        for sprite in self.cars + self.runners + small:
            sprite.bake(canvas.surface)


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> Lanes:
    return Lanes(seed, mods)


class Bot:
    """Dodges the next row and takes an easy coin. It dithers over each row, more as it tires."""

    def __init__(self, game: Lanes) -> None:
        self._game = game
        self._rng = Rng(game.look)
        self._number = self._wait = 0

    def step(self) -> int:
        game = self._game
        row = game.ahead
        if row.number != self._number:
            self._number = row.number
            self._wait = max(self._wait, self._rng.below(8 + row.number // 4))
        if self._wait or game.beside() or row.x_q4 > 130 << 4:
            self._wait = max(self._wait - 1, 0)
            return 0
        lane = game.route[(game.turn + 1) % len(game.route)]
        lured = row.pickup and row.pickup_lane == lane and not row.lanes >> lane & 1
        if lured or row.lanes >> game.route[game.turn] & 1:
            self._wait = _TAP_STEPS - 1
            return BUTTON
        return 0
