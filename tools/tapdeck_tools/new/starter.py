"""Starter: get past all the posts."""

from tapdeck.arcade import FAIR, Arcade
from tapdeck.canvas import WIDTH, rgb
from tapdeck.game import BUTTON
from tapdeck.overlap import boxes
from tapdeck.pool import Pool, Thing
from tapdeck.rng import Rng
from tapdeck.stage import Stage
from tapdeck.stage.tiles import Strip

TITLE = "Starter"
PITCH = "Get past 30 posts."
CONTROLS = "Press to hop"
RULES = 1  # raise it when a change would give old tapes another score
MODS = ("fast", "crowded", "tall", "one life")  # each hour deals 2 to 4
SOUNDS = ("hop", "coin", "thud", "goal")

GRAVITY_Q4 = 2  # a step is 1/60 s, and Q4 counts sixteenths of a pixel
HOP_Q4 = 48
GROUND_Y = 124
HERO_X = 32
HERO_PX = 8
POST_PX = 14
GOAL = 30
SKY = rgb(120, 200, 248)
GREEN = rgb(40, 136, 72)

ART = """
inks: g=6d4 G=3a4 n=db7 r=f54 w=fff k=223
ground:
ggggGGGGggggGGGG
gggGGGGggggGGGGg
kkkkkkkkkkkkkkkk
nnnnnnnnnnnnnnnn
hero:
..rrrr.. ..rrrr..
.rrrrrr. .rrrrrr.
rrrwkrwk rrrwkrwk
rrrwkrwk rrrwkrwk
rrrrrrrr rrrrrrrr
.rrrrrr. .rrrrrr.
.kk..r.. ..r.kk..
.....kk. .kk.....
"""


class Run(Arcade):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(lives=1 if "one life" in mods else 3)
        self.rng = Rng(seed)  # the only source of chance
        self.speed = 2 if "fast" in mods else 1
        self.spacing_steps = 60 if "crowded" in mods else 76
        self.tallest = 24 if "tall" in mods else 16
        self.x = 0
        self.y_q4 = 60 * 16
        self.fall_q4 = 0
        self.posts = Pool(4)
        self.next_x = WIDTH
        self.set_stage(ART, SKY, Strip("ground", GROUND_Y))

    def update(self, keys: int) -> None:
        """The rules: whole numbers only, and nothing new is made here."""
        floor_q4 = (GROUND_Y - HERO_PX) * 16
        if self.tapped & BUTTON and self.y_q4 == floor_q4:
            self.fall_q4 = -HOP_Q4
            self.play("hop")
        self.fall_q4 += GRAVITY_Q4
        self.y_q4 = max(0, min(self.y_q4 + self.fall_q4, floor_q4))
        self.x += self.speed
        if self.x + WIDTH >= self.next_x:
            self.posts.add(self.next_x, GROUND_Y - self.rng.between(8, self.tallest))
            self.next_x += (self.spacing_steps + self.rng.below(16)) * self.speed
        for post in self.posts.things:
            if post.alive:
                self.meet(post, self.x + HERO_X, self.y_q4 // 16)

    def meet(self, post: Thing, x: int, y: int) -> None:
        post.alive = post.x + POST_PX > self.x
        if boxes(x, y, HERO_PX, HERO_PX, post.x, post.y, POST_PX, GROUND_Y):
            if self.hurt():
                self.play("thud")
        elif 0 <= x - post.x - POST_PX < self.speed and not self.in_grace():
            self.earn(1, x, y)
            self.mark(FAIR)
            self.play("coin", self.link())
            if self.score == GOAL:
                self.win()
                self.play("goal")

    def show(self, stage: Stage) -> None:
        """The picture. It changes nothing, because a slow board skips frames."""
        stage.look(self.x)
        for post in self.posts.things:
            if post.alive:
                stage.rect(post.x, post.y, POST_PX, GROUND_Y - post.y, GREEN)
        stage.put("hero", self.x + HERO_X, self.y_q4 // 16, self.x // 8)


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> Run:
    return Run(seed, mods)


class Bot:
    """Plays the demo and the checks. It only reads the game and presses the button."""

    def __init__(self, game: Run) -> None:
        self.game = game

    def step(self) -> int:
        game = self.game
        for post in game.posts.things:
            if post.alive and 0 < post.x - game.x - HERO_X < 20 * game.speed:
                return 0 if game.held else BUTTON
        return 0
