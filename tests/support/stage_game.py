"""Pageant: a game that uses all of the engine. It scrolls each way, rests, is hurt and wins."""

from tapdeck.arcade import PERFECT, Arcade
from tapdeck.overlap import boxes, circle_box, circles
from tapdeck.pool import Pool
from tapdeck.stage.band import Band, Painted
from tapdeck.stage.tiles import Strip, Tiles

ACT_STEPS = 30
CAMERA_MOVES = ((2, 0), (0, 0), (-5, 0), (0, -1), (1, 3), (0, 0))
STEPS = ACT_STEPS * len(CAMERA_MOVES)
ART = """
inks: r=f00 g=0f0 b=00f w=fff
turf:
gggg
gbbg
g..g
rrrr
hills:
..ww...
.wwww.w
moth:
r....r .r..r.
rrwwrr .rwwr.
r....r .r..r.
"""


def stripes(canvas, x, y):
    canvas.fill(0x1F00)
    for left in range(-(x % 40), 160, 40):
        canvas.rect(left, 0, 7, 128, 0xE007)


class Pageant(Arcade):
    won_steps = 40

    def __init__(self):
        super().__init__()
        self.x = 0
        self.y = 0
        self.moths = Pool(5)
        self.sky = Band(12, 4, 7)
        turf = Tiles("tt. .tt t.t", {"t": "turf"}, 4, 26, 102)
        self.set_stage(ART, 0x00F8, self.sky, Strip("hills", 16, 3), Painted(stripes, 18, 8, 2), turf)

    def update(self, keys):
        dx, dy = CAMERA_MOVES[self.clock // ACT_STEPS % len(CAMERA_MOVES)]
        self.x += dx
        self.y += dy
        self.moths.step(40)
        if self.clock % 8 == 0:
            self.moths.add(self.clock * 7 % 150, 30 + self.clock * 3 % 40 * 2, 0, 1, -1)
        for moth in self.moths.things:
            near = boxes(moth.x, moth.y, 6, 3, 0, 0, 20, 99) and circles(moth.x, moth.y, 3, 9, 50, 40)
            moth.kind = int(near or circle_box(moth.x, moth.y, 3, 90, 0, 9, 99))
        if self.clock % 70 == 10:
            self.earn(60 * self.link(), self.x + 80, self.y + 60)
            self.mark(PERFECT)
            self.effects.burst(self.x + 40, self.y + 70, 0xFFFF)
        if self.clock == 100:
            self.hurt()
        if self.clock == STEPS:
            self.win()

    def progress(self):
        return 100 * self.clock // STEPS

    def show(self, stage):
        self.sky.recolour(self.clock // 100 * 900)
        stage.look(self.x, self.y)
        stage.rect(60, 90, 30, 12, 0x1234)
        stage.number(self.score - 100, 4, 110)
        for moth in self.moths.things:
            if moth.alive:
                stage.put("moth", self.x + moth.x, self.y + moth.y, moth.kind + moth.age // 4)
