"""Remix: a new lane game from every seed."""

from micropython import const

from tapdeck.cabinet import BAR_PX, Status, palette, sheet
from tapdeck.canvas import Canvas
from tapdeck.effects import shake
from tapdeck.game import Game
from tapdeck.rng import Rng
from tapdeck.sprite import Sprite

TITLE = "Remix"
PITCH = "A new lane game, made on the spot from five parts."
CONTROLS = "Each run's card tells you"
RULES = 1
MODS = ("turbo", "easy pace", "surges", "rush hour", "ghosts", "fragile", "first aid")
CLASHES = (("turbo", "easy pace"),)
SOUNDS = ("hop", "flip", "jump", "zap", "shield", "boom", "gem", "hurt", "goal")
IMAGE_BYTES = 5120
EMBLEM = """
..wwwwwwwwwww...
.wwwwwwwwwwwww..
.wwccwwwwwssww..
.wwccwwwwwssww..
.wwwwwllwwwwww..
.wwwwwllwwwwww..
.wwwwwwwwwwwww..
.wwmmwwwwwccww..
.wwmmwwwwwccww..
.wwwwwwwwwwwww..
..ddddddddddd...
"""

# Actions (in the order of SOUNDS), hazards, goals and the kinds of thing on the track.
_HOP = const(0)
_FLIP = const(1)
_JUMP = const(2)
_FIRE = const(3)
_SHIELD = const(4)
_DARTS = const(1)
_BATS = const(2)
_WORMS = const(3)
_FUEL = const(1)
_DARE = const(2)
_FLAGS = const(3)
_HAZARD = const(1)
_PRIZE = const(2)
_FLAG = const(3)
_PAD = const(4)  # leads up a lane; the next kind leads down
_HEART = const(8)

# All timing is in pixels of track, so what is fair at one pace is fair at every pace.
_WINDOW_PX = const(28)  # how far ahead of a hazard a jump or a shot works
_HEAT_PX = const(80)  # a shield overheats at this; it warms twice as fast as it cools
_TANK_PX = const(640)
_TOP_PACE_Q8 = const(880)
_COURSE_STEPS = const(5400)

# A name, a verb and the controls for each action; the hazards; the goals.
_WORDS = """Hopper,Hop past,Tap to hop down a lane,Flipper,Flip past,Tap to flip sides,\
Leaper,Jump,Tap to jump,Blaster,Shoot,Tap to fire at close range,Knight,Smash,Hold to raise the shield,\
mines,darts,bats,worms,\
Chain up the gems.,Keep the tank filled.,Act late for more points.,Reach each flag unhurt."""
# A look: its name, the heights of its skyline, then five skies, sun, hills, rim, ground and two lanes.
_LOOKS = """
Neon 555599999933ccccfccc4477777722aaaaaa66666e6633888888b4 103 315 617 a28 e58 fd6 315 84c 203 113 226,
Dune 2233344433323456789abcdedcba98765456789a98765433232221 235 557 a77 e96 fc7 ffd b64 fda 843 422 643,
Frost 456789bcefedca9879abca987654456789abdcba87656789876544 013 125 247 47a 8bd eff 68b fff bde 124 246,
Lava 233454332345678abdffeeeeffdba8765433456787654323454332 100 301 611 a21 e61 fd5 311 f82 200 112 324,
Jungle 58b8568adfda8679c976458a8579beb97569c96458bdb85469b964 023 145 377 6a8 bd9 ffb 153 7c5 142 021 143,
Candy 3579abbccccbba97546788888764479bcddeeeeddcb97435666653 426 849 c6b f9b fcc fff c59 fef 937 214 436,
Lunar 33468a9655555569a8643334578754444578754323467633332212 000 001 012 114 226 6bf 667 dde 445 112 334"""
_INKS = "023 fff 5e6 2a4 f45 a13 fd3 f82 5df 38d bcd f7a"
# Five heroes and four hazards, then gem, fuel, bolt, flag, two pads, shield, burst and heart.
_ART = """..ww...ww... .wwkw.wwkw.. .wwkwgwwkw.. .gwwgggwwgg. gggggggggggg ggkggggggkgg gggkkkkkkggg
.gggggggggg. .Ggyyyyyyg.. GGgyyyyyygG. GG.gyyyyg.GG GGG.GG.GG.GG,
..BBB..BBB.. ...ss..ss... .cccccccccc. ccckkkkkkkkc Bcckkwwkwwkc Bcckkwwkwwkc Bcckkwwkwwkc
Bcckkkkkkkkc cccccccccccc .cccccccccc. ...ss..ss... ..BBB..BBB..,
....ww.ww... ....wp.wp... ....wp.wp... ....wwwwww.. ....wwwkwwk. ....wwwkwwkw ..swwwwwwwpw
wwswwwwwwww. wwwwwwwwww.. .swwwwwwws.. .sswww.wws.. ..wwwww.www.,
BB.......... .BBB........ ..sBBB...... .owwwwwcc... oywwwwcccw.. ywsswwwwwwww ywsswwwwwwww
oyssssssss.. .osssss..... ..sBBB...... .BBB........ BB..........,
.oyyy....... oo.yyww..... o.swwwww.... ..swkkkkw... ..swkckcw... ..sswwww.ccc ...ssss.cwcc
.BBBBBBBcwcc .sBByBBBcccc .sBBBBBB.cc. ..ss..ss.... ..www.www...,
.....ss..... .s...ss...s. ..s.rrrr.s.. ...rwrrrr... ..rwrrrrrR.. ssrrrkkrrRss ssrrrkkrrRss
..rrrrrrRR.. ...rrrRRR... ..s.RRRR.s.. .s...ss...s. .....ss.....,
............ ............ .......rr... ......rrR... ..rwwwwws.o. .rrwwwwwsoyo rrrsssssroyy
.rRsssssRo.. ......rRR... .......RR...,
............ r..........r rr..r..r..rr rrr.rrrr.rrr rrrrwrrwrrrr RrrrkrrkrrrR RRrrrrrrrrRR
R.RRrwwrRR.R ...R.rr.R...,
.r..r................. ..rr.................. .rrrr................. rwkwkr...rrr...rrr....
rwkwkro.rrrrrorrrrro.. rrrrrrorrrrrrorrrrrorr rkkrrrorrRRrrorRRRrorr .rrrRRoRRR.RRoRR.RRoRR
..RRRRoRR...RoR...Ro..,
.......... ..cccccc.. .cwwccccB. cwwccccBBB BBBBccBBBB .BccccccB. ..BccccB.. ...BccB... ....BB....,
.......... .ss.GGGG.. ..sG...G.. .gggggggG. .ggggwggG. .gggwwggG. .ggwwwwgG. .ggwwwwgG. .gggwwggG. .GGGGGGGG.,
.......... .....yyy.. ....yyy... ...yyy.... ..yyyyyy.. ....yyo... ...yyo.... ...yo..... ..yo......,
.......... ywwkkwwkk. ywwkkwwkk. ykkwwkkww. ykkwwkkww. ywwkkwwkk. ywwkkwwkk. y......... y......... y.........,
.......... ....yy.... ...yyyy... ..yyyyyy.. .yyyyyyyy. ...oyyo... ...oyyo... ...oyyo... ...oooo...,
.......... .......... ...oooo... ...oyyo... ...oyyo... ...oyyo... .yyyyyyyy. ..yyyyyy.. ...yyyy... ....yy....,
cc... .wc.. ..wc. ..wc. ..wwc ..wwc ..wwc ..wwc ..wwc ..wwc ..wc. ..wc. .wc.. cc...,
y....y....y .o...y...o. ..y.....y.. ....www.... ...w...w... yy.w...w.yy ...w...w... ....www.... ..y.....y..
.o...y...o. y....y....y,......... .pp...pp. pwpp.pppp pwppppppp .ppppppp. ..ppppp.. ...ppp... ....p...."""


def parts(seed: int) -> "list[int]":
    """The action, spare lanes (over two), hazard, goal and look that a seed composes."""
    rng = Rng(seed)
    return [rng.below(count) for count in b"\5\3\4\4\7"]


def card(seed: int, mods: object, setup: bytes) -> "tuple[str, str, str]":
    action, spare, hazard, goal, look = parts(seed)
    words = _WORDS.split(",")
    name, verb, controls = words[action * 3 : action * 3 + 3]
    pitch = "%s %s on %d lanes.\n%s" % (verb, words[15 + hazard], spare + 2, words[19 + goal])
    return _LOOKS.split(",")[look].split()[0] + " " + name, pitch, controls


class Remix(Game):
    def __init__(self, seed: int, mods: "tuple[str, ...]", setup: bytes) -> None:
        super().__init__()
        self.action, spare, self.hazard, self.goal, look = parts(seed)
        self.rng, self.mods = Rng(seed ^ 1), mods
        self.lanes, self.lane_px = spare + 2, 26 - 4 * spare
        self.reach_px = b"\10\6\10\15"[self.hazard]
        self.hearts = 2 if "fragile" in mods else 3
        self.fuel_px, self.laid_px = _TANK_PX, 120
        self.things = [[0] * 3 for _ in range(12)]  # kind (0: none), place on the track, lane
        self.clock = self.ending = self.run_q8 = self.at_px = self.pace_q8 = self.waves = self.gap_px = 0
        self.lane = self.route = self.y = self.busy_px = self.chain = self.best = self.dared_px = 0
        self.hurt_at = self.burst_at = self.burst_x = -99
        self.guarded, self.grades = False, bytearray(24)
        self._dress(_LOOKS.split(",")[look].split(None, 2))

    def _put(self, kind: int, at_px: int, lane: int) -> None:
        for thing in self.things:
            if not thing[0]:
                thing[0], thing[1] = kind, at_px
                thing[2] = lane
                return

    def _lay(self) -> None:
        """Lay a wave along `route`, a way through that takes every prize with one press a wave at most."""
        rng = self.rng
        lane = self.route
        self.waves += 1
        rush = "rush hour" in self.mods
        self.gap_px = gap = max(76, (84 if rush else 112) - self.waves // 2)
        at = self.laid_px + gap
        beside = self.reach_px + 15
        other = (lane + 1 + rng.below(self.lanes - 1)) % self.lanes
        if self.clock > _COURSE_STEPS:
            self._put(_FLAG, at, -1)  # the finish is the flag of no lane
            self.laid_px += 999
            return
        if self.goal == _FLAGS and self.waves & 7 == 5:
            self._put(_FLAG, at - gap // 2, 0)
        elif "first aid" in self.mods and self.waves & 31 == 20:
            self._put(_HEART, at - beside, lane)
        elif self.waves & 1:
            if self.goal < _DARE:
                self._put(_PRIZE, at - beside if rng.below(3) else at - gap + beside, lane)
        elif self.action >= _JUMP and rng.below(2):
            self._put(_PAD + (other > lane), at - 36, lane)
            lane, other = lane + (1 if other > lane else -1), lane
            at += 20
        elif rng.below(30 if rush else 80) < self.waves - 6:
            at += 2 * beside + 6 - gap  # hard on the heels of the last wave
            other = -1
        if other < 0 or rush or rng.below(5):
            self._put(_HAZARD, at, lane)
            lane = self._after(lane)
            if self.action == _FLIP or other == lane:
                other = -1
        if other >= 0:
            self._put(_HAZARD, at, other)
        self.route, self.laid_px = lane, at

    def _after(self, lane: int) -> int:
        """The lane that a press leads to."""
        flipped = self.lanes - 1 - lane if self.action == _FLIP else lane
        return (lane + 1) % self.lanes if self.action == _HOP else flipped

    def threat(self) -> "list[int] | None":
        """The nearest hazard ahead in the hero's lane."""
        near = None
        for thing in self.things:
            kind, at, lane = thing
            if kind == _HAZARD and lane == self.lane and at > self.at_px and not (near and near[1] < at):
                near = thing
        return near

    def step(self, keys: int) -> None:
        self.clock = clock = self.clock + 1
        if self.ending:
            self.over = clock > self.ending
            return
        pace = clock // 8 + (500 if "turbo" in self.mods else 240 if "easy pace" in self.mods else 330)
        if "surges" in self.mods:
            pace += abs(clock % 300 - 150) * 2 - 130
        self.pace_q8 = min(pace, _TOP_PACE_Q8, clock * 8)
        self.run_q8 += self.pace_q8
        moved = (self.run_q8 >> 8) - self.at_px
        self.at_px += moved
        if self.laid_px < self.at_px + 130:
            self._lay()
        if self.pressed(keys) and (self.action == _SHIELD or not self.busy_px):
            self._act()
        held = keys and self.action == _SHIELD
        self.busy_px = min(self.busy_px + 2 * moved, _HEAT_PX) if held else max(self.busy_px - moved, 0)
        self.guarded = 0 < self.busy_px < _HEAT_PX and bool(held or self.action == _JUMP)
        glide = 2 * moved if self.action == _FLIP else 9
        self.y += max(-glide, min(self.lane * self.lane_px - self.y, glide))
        for thing in self.things:
            if thing[0]:
                self._meet(thing)
        if self.goal == _FUEL:
            self.fuel_px -= moved
            if self.fuel_px < 0:
                self.fuel_px = _TANK_PX
                self._hurt()
        self.lights = self.hearts << 24 | (0x400000 if clock < self.hurt_at + 30 else 0x100820)

    def _act(self) -> None:
        self.play(SOUNDS[self.action])
        thing = self.threat()
        room = thing[1] - self.at_px - self.reach_px if thing else 99
        if self.action == _JUMP:
            self.busy_px = 2 * self.reach_px + _WINDOW_PX + 3
        elif self.action == _FIRE and thing and room < _WINDOW_PX:
            self.busy_px = 12
            self._smash(thing)
        elif self.action == _FIRE:
            self.busy_px = 48  # a miss jams the gun
        if thing and self.goal == _DARE and thing[1] > self.dared_px:
            self.dared_px = thing[1]
            if room < 17:
                self._reward("gem")
            else:
                self.chain = 0
        self.lane = self._after(self.lane)

    def _meet(self, thing: "list[int]") -> None:
        kind, gap, lane = thing
        gap -= self.at_px
        here = (self.y * 2 // self.lane_px + 1 >> 1 if self.action == _FLIP else self.lane) == lane
        if gap < -40:
            thing[0] = 0
            self.score += kind == _HAZARD
            if kind == _PRIZE:
                self.chain = 0
        elif kind == _HAZARD:
            if here and abs(gap) < self.reach_px:
                if not self.guarded:
                    thing[0] = 0
                    self._hurt()
                elif self.action == _SHIELD:
                    self._smash(thing)
        elif abs(gap) < 8 and (_FLAG <= kind < _HEART or here and not self.guarded):
            thing[0] = 0
            if kind == _HEART:
                self.hearts = min(self.hearts + 1, 4)
                self.play("goal", 5)
            elif kind >= _PAD:
                self.lane += 1 if kind > _PAD else -1
                self.play("hop", 7)
            else:
                self.fuel_px = min(self.fuel_px + 2 * self.gap_px + 30, _TANK_PX)
                self._reward("gem" if kind == _PRIZE else "goal")
                if lane < 0:
                    self.score += 20 * self.hearts
                    self.ending = self.clock + 90
                    self.won = True

    def _smash(self, thing: "list[int]") -> None:
        thing[0] = 0
        self.score += 1
        self.burst_at, self.burst_x = self.clock, thing[1] - self.at_px
        self.play("boom")

    def _reward(self, sound: str) -> None:
        self.chain += 1
        self.best = max(self.best, self.chain)
        worth = min(self.chain, 5)
        self.score += worth * (4 if self.goal == _FLAGS else 1)
        self.play(sound, 2 * worth - 2)

    def _hurt(self) -> None:
        if self.clock > self.hurt_at + 60:
            self.hurt_at = self.burst_at = self.clock
            self.burst_x = self.chain = 0
            self.hearts -= 1
            self.grades[self.clock // 300] = 2
            self.play("hurt")
            if not self.hearts:
                self.ending = self.clock + 50

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Best chain", self.best), ("Metres", self.at_px // 10)]

    def marks(self) -> bytes:
        return bytes(self.grades[: (self.ending - 50) // 300 + 1])  # one for every five seconds

    def _dress(self, look: "list[str]") -> None:
        self._tints = tints = palette(look[2] + " fff fd3 5df 812")
        art = sheet(_ART, "kwgGrRyocBsp", palette(_INKS))
        rows = ["".join(["##++."[min(max(y + 3 - int(h, 16), 0), 4)] for h in look[1]]) for y in range(16)]
        self._hills = [Sprite(" ".join(reversed(rows)), "#+", tints[6:8])]
        self._art = [art[self.action], art[5 + self.hazard], art[9 + self.goal]] + art[12:]
        self._status = Status(tints[0], self._hills + self._art)

    def _scenery(self, canvas: Canvas, ground: int) -> None:
        tints = self._tints
        for i in range(1, 5):
            canvas.rect(0, 12 + (ground - 16) * (i - 1) // 4, 160, ground // 4, tints[i])
        for i, half in enumerate(b"\3\5\6\7\10"):
            canvas.rect(118 - half, ground // 2 - 4 + i, 2 * half, 16 - 2 * i, tints[5])
        for x in range(0, 160, self._hills[0].width):
            canvas.blit(self._hills[0], x, ground - 16)
        canvas.rect(0, ground, 160, 11, tints[8])
        canvas.rect(0, 120, 160, 8, tints[8])
        canvas.rect(0, 120, 160, 1, tints[7])
        canvas.blit(self._art[2], 62, 0)

    def draw(self, canvas: Canvas) -> None:
        """The sky is painted once. The lanes are painted afresh, which wipes all that moves."""
        high, tints = self.lane_px, self._tints
        top = 120 - self.lanes * high
        bar = self.fuel_px >> 4 if self.goal == _FUEL else min(self.at_px // 320, BAR_PX)
        self._status.draw(canvas, self.score, min(self.chain, 5), bar, self.hearts)
        if canvas.stale:
            self._scenery(canvas, top - 11)
        flash = self.clock < self.hurt_at + 5 and not self.reduced_motion
        for lane in range(self.lanes):
            canvas.rect(0, top + lane * high, 160, high, tints[14 if flash else 9 + lane % 2])
        canvas.rect(160 - self.at_px % 180, top + high, 20, 1, tints[7])
        canvas.rect(160 - (self.at_px + 90) % 180, 120 - high, 20, 1, tints[7])
        floor = top + high // 2 - 6
        for kind, x, lane in self.things:
            if kind and -34 < x - self.at_px < 146:
                self._thing(canvas, kind, x - self.at_px, max(lane, 0), floor)
        if self.action == _JUMP:
            canvas.rect(20, top - 11, 12, 11, tints[8])
        self._hero(canvas, floor, floor + self.y)

    def _thing(self, canvas: Canvas, kind: int, x: int, lane: int, y: int) -> None:
        if kind == _FLAG:
            canvas.rect(x + 19, y, 2, 120 - y, self._tints[11])
        elif kind == _HAZARD:
            if 16 < x < 64 and "ghosts" in self.mods:
                return
            if x > 84 and self.hazard == _BATS:  # they swoop in from the next lane
                y += ((lane + 1) % self.lanes - lane) * self.lane_px * min(x - 84, 32) >> 5
            x += x >> 1 if self.hazard == _DARTS else 8 - self.reach_px
        canvas.blit(self._art[kind], x + 20, y + lane * self.lane_px)

    def _hero(self, canvas: Canvas, floor: int, y: int) -> None:
        busy = self.busy_px
        if self.action < _JUMP:  # where a press leads
            canvas.rect(23, floor + self._after(self.lane) * self.lane_px + 5, 6, 2, self._tints[13])
        elif self.action == _JUMP:
            length = 2 * self.reach_px + _WINDOW_PX + 3
            y -= 52 * busy * (length - busy) // (length * length)
        else:
            canvas.rect(20, y + 13, 12 - busy // 6, 2, self._tints[13])
            if self.guarded:
                canvas.blit(self._art[6], 32, y - 1)
            if self.action == _FIRE:  # the shot, or else a mark at its range
                shot = busy > 36 or self.burst_at > self.clock - 4
                canvas.rect(32 if shot else 58, y + 5, 28 if shot else 2, 2, self._tints[12])
        if self.hearts:
            x = 0 if self.reduced_motion or busy else shake(self.clock - self.hurt_at, 6)
            canvas.blit(self._art[0], 20 + x, y - (self.at_px >> 3 & 1))
        if self.clock < self.burst_at + 12 or not self.hearts:
            canvas.blit(self._art[7], 22 + self.burst_x, floor + self.y)


create = Remix


class Bot:
    def __init__(self, game: Remix) -> None:
        self.game = game

    def wait(self) -> int:
        """Steps until the best moment to press."""
        game = self.game
        thing = game.threat()
        return (thing[1] - game.at_px - game.reach_px - 15 << 8) // (game.pace_q8 + 1) if thing else 999

    def step(self) -> int:
        game = self.game
        return int(self.wait() <= 0 and (game.action == _SHIELD or not (game.held or game.busy_px)))
