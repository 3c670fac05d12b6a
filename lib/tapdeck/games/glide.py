"""Glide: hold to climb, let go to dive, and find the way out of the cave."""

from micropython import const

from tapdeck.cabinet import BAR_PX, Status, palette, sheet
from tapdeck.canvas import Canvas, rgb
from tapdeck.game import Game
from tapdeck.rng import Rng

TITLE = "Glide"
PITCH = "Find the way out of the cave.\nThread rings in a row."
CONTROLS = "Hold: climb. Let go: dive"
RULES = 1
MODS = ("gusts", "calm air", "tailwind", "headwind", "narrows", "stalactites", "heavy", "ring rush")
CLASHES = (("gusts", "calm air"), ("tailwind", "headwind"), ("calm air", "heavy"))
SOUNDS = ("flap", "gust", "ring", "scrape", "splat", "goal")
IMAGE_BYTES = 2560
EMBLEM = """
mmmmmmmmmmmmmmmm
mmmm..mmmmmmm.mm
mm......mmm....m
.........m......
....ww.......g..
d.d..wwwww..g.g.
....www......g..
................
m.........mm....
mmm..m..mmmmm..m
mmmmmmmmmmmmmmmm
"""

# The cave is columns of rock bands. Roof and floor move by one band a column at most.
_COLUMN_PX = const(12)
_BAND_PX = const(4)
_KEPT = const(31)  # a mask: the last 32 columns are kept
_SLOT = const(7)  # columns from one thing to the next
_THING_AT = const(4)  # the column of a slot that holds it
_EXIT = const(893)  # the last column
_BIRD_X = const(36)
_HOVER_STEPS = const(120)  # level flight at the start, unless the button comes first
_GRACE_STEPS = const(75)
_AHEAD_STEPS = const(15)  # how far the bot looks
_GUST_Q8 = const(9)  # always weaker than the wings

# What a column can hold. The spike and the gust that point up come one after those that point down.
_RING = const(1)
_SPIKE = const(2)
_GUST = const(4)
_GATE = const(6)

# The air, then the rock from roof to floor.
_CAVES = """102 315 728 c38 f65 fa4 fd7,012 124 148 18a 3ca 9e9 efb,\
112 422 833 c53 e94 ec8 fed,002 214 43a 66e 9af cdf fff"""
_INKS = "023 fff bcd 5df 38d fd3 f82 f45 "
# The bird diving, climbing (twice) and dazed; then ring, spike, gust and feather.
_ART = """............ ccc......... Bccc........ .BBccwwww... w.BBcwwwkw.. wwwwwwwwwwoo .sswwwwoo...
...ssss.....,
..cc........ ..Bcc...www. ..BBcc.wwkwo ...BBcwwwww. ...wwwwwwo.. wwwwwwwwoo.. .wsswwws.... ....sss.....,
............ ........www. .......wwkwo ....wwwwwww. ..wwcccwwo.. wwwcccBwoo.. .wcccBss.... ..ccB.......
..cB........,
.y...y...y.. ...y...y.... c......rrr.. Bcc.rrrkrkr. .BBrrrrrrroo rrrrrrrkrkr. .rrrrrrrrr.. ..Brrrr.....
.BB.........,
...yy... ..ywyo.. .ywy.oo. .yy...o. ywy...oo yy.....o yy.....o yy.....o yy.....o yy.....o yy.....o
yy.....o yy.....o yy.....o yy.....o yyy...oo .yy...o. .yyy.oo. ..yyoo.. ...yo...,
swwwwwssB swwwwwssB .swwwwsB. .swwwssB. .swwwssB. ..swwsB.. ..swwsB.. ..swssB.. ...wsB... ...wsB...
....s.... ....s....,
B.......B .B.....B. ..B...B.. ...B.B... c...B...c .c.....c. ..c...c.. ...c.c... w...c...w ww.....ww
.ww...ww. ..ww.ww.. ...www... ....w....,
.....www ...wwwcw ..wwwcww .wwwcww. .wwcww.. .wcww... .c...... c......."""


def _channel(ramp: "list[str]", part: int, band: int) -> int:
    """Red, green or blue of one band of rock: a blend along the ramp, with every other band darker."""
    at, along = divmod(band * 5, 32)
    level = int(ramp[at][part], 16) * (32 - along) + int(ramp[at + 1][part], 16) * along
    return level * (15 if band & 1 else 17) >> 5


class Glide(Game):
    def __init__(self, seed: int, mods: "tuple[str, ...]", setup: bytes) -> None:
        super().__init__()
        self.rng = Rng(seed)
        self.mods = mods
        self.wind_q8 = 90 if "tailwind" in mods else -50 if "headwind" in mods else 0
        self.wing_q8 = 32 if "heavy" in mods else 22
        self.limit_q8 = 500 if "heavy" in mods else 300 if "calm air" in mods else 400
        # Per column: the first band of air, the first of floor, its thing, and a safe height.
        self.roof = bytearray(b"\6" * 32)
        self.floor = bytearray(b"\34" * 32)
        self.things = bytearray(32)
        self.way = bytearray(b"\104" * 32)
        self.trail = bytearray(8)
        self.grades = bytearray(128)
        self.dug, self.middle = 12, 17
        self.y_q8 = 68 << 8
        self.x_q8 = _BIRD_X << 8
        self.feathers = 3
        self.hurt_at = self.ring_at = -99
        self.clock = self.ending = self.rise_q8 = self.slope = self.bend_at = self.lean = self.coming = 0
        self.chain = self.rings = self.graded = self.pace_q8 = 0
        self.flying = False
        self._paints(_CAVES.split(",")[self.rng.below(4)].split())
        self._dig()

    def _dig(self) -> None:
        """Add a column. The air spans `gap` bands round `middle`, which the bird can always follow."""
        rng = self.rng
        self.dug = column = self.dug + 1
        gap = max(9, 15 - column // 60) if "narrows" in self.mods else max(10, 19 - column // 42)
        above = gap >> 1
        if column > self.bend_at:
            self.slope = (not self.slope or rng.below(2) and column < 300) * (
                1 if rng.between(11, 23) > self.middle else -1
            )
            self.bend_at = column + 2 + rng.below(7 if self.slope else 3)
        level = self.coming >= _SPIKE and 1 < column % _SLOT < 6  # one trouble at a time
        if not level and above + 4 <= self.middle + self.slope <= 31 - gap + above:
            self.middle += self.slope
        rough = rng.below(16)
        roof = self.roof[column - 1 & _KEPT]
        floor = self.floor[column - 1 & _KEPT]
        roof += max(-1, min(max(self.middle - above - rough % 4 // 3, 4) - roof, 1))
        floor += max(-1, min(min(self.middle - above + gap + rough // 12, 31) - floor, 1))
        if column % _SLOT == 0:
            self._plan(gap)
        at = column & _KEPT
        self.roof[at] = roof
        self.floor[at] = floor
        self.way[at] = self.middle * _BAND_PX + gap % 2 * 2 + self.lean
        self.things[at] = _GATE if column == _EXIT else self.coming if column % _SLOT == _THING_AT else 0

    def _plan(self, gap: int) -> None:
        """Choose the next thing, and lean the safe way toward it or away from it."""
        mods = self.mods
        roll = self.rng.below(16)
        side = self.rng.below(2)
        gusts = 7 if "gusts" in mods else 0 if "calm air" in mods else 2
        spikes = 7 if "stalactites" in mods else 3
        self.lean = 0
        if self.dug < 28 or roll < 16 - gusts - spikes or "ring rush" in mods and self.dug & 1:
            self.coming = _RING
            room = min(2 * gap - 15, 13)
            self.lean = self.rng.between(-room, room)
        elif roll >= 16 - gusts:
            self.coming = _GUST + side
        else:
            self.coming = _SPIKE + side
            self.lean = 6 - 12 * side

    def step(self, keys: int) -> None:
        self.clock += 1
        if self.ending:
            self.over = self.clock > self.ending
            return
        if self.pressed(keys):
            self.play("flap")
        before = self.x_q8 >> 8
        self.pace_q8 = min(290 + before // 20, 620) + self.wind_q8
        self.x_q8 += self.pace_q8
        x = self.x_q8 >> 8
        column = x // _COLUMN_PX
        if self.dug < column + 12:
            self._dig()
        self.flying = self.flying or keys > 0 or self.clock > _HOVER_STEPS
        if self.flying:
            rise = self.rise_q8 + (self.wing_q8 if keys else -self.wing_q8) + self.draught(column)
            self.rise_q8 = max(-self.limit_q8, min(rise, self.limit_q8))
            self.y_q8 -= self.rise_q8
        self._collide(column & _KEPT, x % _COLUMN_PX)
        if x // 6 != before // 6:
            self.trail[x // 6 & 7] = self.y_q8 >> 8
            if x % _COLUMN_PX >= 6:
                self._reach(column)
        self.lights = self.feathers << 24 | (0x400000 if self.clock < self.hurt_at + 30 else 0x301800)

    def draught(self, column: int) -> int:
        """The lift of a gust, which is felt for two columns on each side."""
        gust = self.things[column - column % _SLOT + _THING_AT & _KEPT] - _GUST
        return (2 * gust - 1) * _GUST_Q8 if 0 <= gust < 2 and column % _SLOT > 1 else 0

    def _collide(self, at: int, across: int) -> None:
        top = self.roof[at] * _BAND_PX + 2
        bottom = self.floor[at] * _BAND_PX - 3
        spike = 12 - 2 * abs(across - 6)
        if self.things[at] == _SPIKE:
            top += spike
        elif self.things[at] == _SPIKE + 1:
            bottom -= spike
        y = self.y_q8 >> 8
        if top <= y <= bottom:
            return
        self.y_q8 = (top if y < top else bottom) << 8
        self.rise_q8 = -200 if y < top else 280
        if self.clock > self.hurt_at + _GRACE_STEPS:
            self.hurt_at = self.clock
            self.feathers -= 1
            self._grade(2)
            self.play("scrape" if self.feathers else "splat")
            if not self.feathers:
                self.ending = self.clock + 50

    def _reach(self, column: int) -> None:
        """The bird is at the middle of a column."""
        at = column & _KEPT
        thing = self.things[at]
        if thing == _RING and abs((self.y_q8 >> 8) - self.way[at]) < 10:
            self.things[at] = 0
            self.ring_at = self.clock
            self.rings += 1
            self._grade(0)
            self.score += self.chain
            self.play("ring", 2 * self.chain - 2)
        elif thing == _RING:
            self._grade(1)
        elif thing == _GATE and self.feathers:
            self.score += 20 * self.feathers
            self.ending = self.clock + 90
            self.won = True
            self.play("goal")
        if column % _SLOT == 2 and column > 16:
            self.score += 1
            if self.draught(column):
                self.play("gust", self.draught(column) // 2)

    def _grade(self, grade: int) -> None:
        self.chain = 0 if grade else min(self.chain + 1, 5)
        self.grades[self.graded & 127] = grade
        self.graded += 1

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Metres", (self.x_q8 >> 8) // _COLUMN_PX - 3), ("Rings", self.rings)]

    def marks(self) -> bytes:
        return bytes(self.grades[: self.graded])

    def _paints(self, cave: "list[str]") -> None:
        self._rock = [rgb(*[_channel(cave[1:], part, band) for part in range(3)]) for band in range(32)]
        self._inks = palette(_INKS + cave[0])
        arts = _ART.split(",")
        for i in (6, 5):
            arts.insert(i + 1, " ".join(reversed(arts[i].split())))
        self._art = sheet(",".join(arts), "kwscByor_", self._inks)
        self._status = Status(self._inks[8], self._art)
        self._boxes = [[0] * 4 for _ in range(12)]  # what the last frame drew over the air
        self.shown_boxes = self.shown_x = 0

    def draw(self, canvas: Canvas) -> None:
        left = (self.x_q8 >> 8) - _BIRD_X
        moved = left - self.shown_x
        if canvas.stale or moved > 96:
            canvas.stale = True
            self._restart(canvas, left // _COLUMN_PX & _KEPT)
            self.shown_x = left
            moved = 160
        for i in range(self.shown_boxes):
            x, y, width, height = self._boxes[i]
            canvas.rect(x, y, width, height, self._inks[8])
        self.shown_boxes = 0
        self._wall(canvas, self.roof, left, moved, 1)
        self._wall(canvas, self.floor, left, moved, -1)
        canvas.touch(16, 124)
        self.shown_x = left
        self._things(canvas, left)
        done = left * BAR_PX // (_EXIT * _COLUMN_PX - 60)
        self._status.draw(canvas, self.score, self.chain, done, self.feathers)
        self._bird(canvas, left + _BIRD_X)

    def _restart(self, canvas: Canvas, at: int) -> None:
        """Paint a cave that is everywhere like its first column."""
        canvas.fill(self._inks[8])
        for band in range(3, 32):
            if not self.roof[at] <= band < self.floor[at]:
                canvas.surface.rect(0, band * _BAND_PX, 160, (band + 1) * _BAND_PX, self._rock[band])
        self.shown_boxes = 0

    def _wall(self, canvas: Canvas, edges: bytearray, left: int, moved: int, inward: int) -> None:
        """A band keeps its colour as it scrolls, so only the slivers that its ends swept over change."""
        surface = canvas.surface  # clipped by hand: through the canvas, these take a third of a draw
        first = self.shown_x // _COLUMN_PX
        old = edges[first & _KEPT]
        for column in range(first + 1, (left + 159) // _COLUMN_PX + 1):
            new = edges[column & _KEPT]
            if new != old and moved:
                band = old + new >> 1
                x = column * _COLUMN_PX - left
                end = x + moved if x + moved < 160 else 160
                colour = self._rock[band] if new - old == inward else self._inks[8]
                surface.rect(x if x > 0 else 0, band * _BAND_PX, end, (band + 1) * _BAND_PX, colour)
                old = new

    def _mark(self, x: int, y: int, width: int, height: int) -> None:
        box = self._boxes[self.shown_boxes]
        box[0], box[1] = x, y
        box[2], box[3] = width, height
        self.shown_boxes += 1

    def _things(self, canvas: Canvas, left: int) -> None:
        first = left // _COLUMN_PX
        for column in range(first + (_THING_AT - first) % _SLOT, first + 14, _SLOT):
            at = column & _KEPT
            thing = self.things[at]
            x = column * _COLUMN_PX - left + 2
            top = self.roof[at] * _BAND_PX
            bottom = self.floor[at] * _BAND_PX
            if thing == _GATE:
                canvas.rect(x + 4, top, 3, bottom - top, self._inks[5])
                self._mark(x + 4, top, 3, bottom - top)
            elif thing:
                sprite = self._art[3 + thing]
                y = top if thing == _SPIKE else bottom - 12 if thing < _GUST else self.way[at] - 7
                if thing == _RING:
                    y = self.way[at] - 10
                elif thing >= _GUST:
                    y += (self.clock % 24 // 2 - 6) * (1 if thing == _GUST else -1)
                canvas.blit(sprite, x, y)
                self._mark(x, y, sprite.width, sprite.height)
        if self.wind_q8:
            x = self.clock * (3 if self.wind_q8 > 0 else -5)
            y = self.way[(left + x % 150 + 5) // _COLUMN_PX & _KEPT] + x // 150 * 3 % 7 - 3
            canvas.rect(x % 150, y, 10, 1, self._inks[2])
            self._mark(x % 150, y, 10, 1)

    def _bird(self, canvas: Canvas, x: int) -> None:
        glow = self._inks[5 if self.clock < self.ring_at + 24 else 4]
        for back in range(2, 5):
            y = self.trail[x // 6 - back & 7]
            if y:
                canvas.rect(_BIRD_X - x % 6 - 6 * back, y, 2, 2, glow)
                self._mark(_BIRD_X - x % 6 - 6 * back, y, 2, 2)
        tail = (x - 6) // _COLUMN_PX & _KEPT
        beak = (x + 5) // _COLUMN_PX & _KEPT
        y = (self.y_q8 >> 8) - 4
        top = max(y, max(self.roof[tail], self.roof[beak]) * _BAND_PX)
        height = min(y + 9, min(self.floor[tail], self.floor[beak]) * _BAND_PX) - top
        pose = 1 + (self.clock >> 2 & 1) if self.held or not self.flying else 0
        canvas.clip(_BIRD_X - 6, top, 12, height)  # never over rock, so that air alone wipes it
        canvas.blit(self._art[3 if self.clock <= self.hurt_at + _GRACE_STEPS else pose], _BIRD_X - 6, y)
        self._mark(_BIRD_X - 6, top, 12, height)


create = Glide


class Bot:
    def __init__(self, game: Glide) -> None:
        self.game = game
        self.keys = self.rest = 0

    def wants(self, x_q8: int, y_q8: int, rise_q8: int) -> int:
        """Whether a bird there should climb: it steers where it will soon be to the safe way."""
        game = self.game
        x = (x_q8 + _AHEAD_STEPS * game.pace_q8 >> 8) - 3
        way = game.way[x // _COLUMN_PX & _KEPT]
        way += (game.way[x // _COLUMN_PX + 1 & _KEPT] - way) * (x % _COLUMN_PX) // _COLUMN_PX
        return y_q8 - _AHEAD_STEPS * rise_q8 - 80 * game.draught(x // _COLUMN_PX) > way << 8

    def step(self) -> int:
        game = self.game
        self.rest -= 1
        if self.rest < 0 and game.clock > 60 and self.keys != self.wants(game.x_q8, game.y_q8, game.rise_q8):
            self.keys ^= 1
            self.rest = 4  # no faster than a thumb
        return self.keys
