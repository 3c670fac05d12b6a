"""Reference: the engine's scenes, written as any game would be. Its setup names the scene."""

from tapdeck.canvas import HEIGHT, WIDTH, Canvas
from tapdeck.game import Game
from tapdeck.pool import Pool
from tapdeck.rng import Rng
from tapdeck.stage import Stage
from tapdeck.stage.tiles import Tiles

TITLE = "Reference"
PITCH = "A map, eight sprites and a score."
CONTROLS = "None"
RULES = 1
MODS = ()
SOUNDS = ()

STEPS = 600
SPRITE_PX = 16
FIRST_SCORE = 10000  # five digits
POINTS = 101

# Pixels of scrolling a step, sprites, and the steps between changes of score (0 for no score).
SCENES = {
    b"scrolling": (2, 8, 30),
    b"still": (0, 8, 30),
    b"changed": (0, 0, 1),
    b"unchanged": (0, 0, 2 * STEPS),
    b"bare": (0, 0, 0),
}

MAP = """
ggwwggbbggggwwgb
gwwggggbgbggwggg
gwggbbggggbgwwgg
ggggbgggwggggwbg
bgwgggbwwwgggggg
bgwwggggwggbbggw
gggwggbgggggbgww
gbggggbbgwggggwg
"""
LEGEND = {"g": "grass", "w": "water", "b": "brick"}
ART = """
inks: g=3a4 G=283 w=38d W=9df b=b64 B=632 k=112 y=fd3 o=f82
grass:
gggggggggggggggg
ggGgggggggggGggg
gGgGgggggggGgGgg
gggggggggggggggg
gggggggGgggggggg
ggggggGgGggggggg
gggggggggggggggg
gggggggggggggggg
gggGgggggggggggg
ggGgGggggggGgggg
ggggggggggGgGggg
gggggggggggggggg
gggggggggggggggg
ggggggGggggggggg
gggggGgGgggggggg
gggggggggggggggg
water:
wwwwwwwwwwwwwwww
wwWWwwwwwwwwwwww
wWwwWwwwwwwwwwww
wwwwwwwwwwWWwwww
wwwwwwwwwWwwWwww
wwwwwwwwwwwwwwww
wwwwwwwwwwwwwwww
wwwwWWwwwwwwwwww
wwwWwwWwwwwwwwww
wwwwwwwwwwwwwwww
wwwwwwwwwwwWWwww
wwwwwwwwwwWwwWww
wwwwwwwwwwwwwwww
wwWWwwwwwwwwwwww
wWwwWwwwwwwwwwww
wwwwwwwwwwwwwwww
brick:
BBBBBBBBBBBBBBBB
bbbbbbbBbbbbbbbB
bbbbbbbBbbbbbbbB
bbbbbbbBbbbbbbbB
BBBBBBBBBBBBBBBB
bbbBbbbbbbbBbbbb
bbbBbbbbbbbBbbbb
bbbBbbbbbbbBbbbb
BBBBBBBBBBBBBBBB
bbbbbbbBbbbbbbbB
bbbbbbbBbbbbbbbB
bbbbbbbBbbbbbbbB
BBBBBBBBBBBBBBBB
bbbBbbbbbbbBbbbb
bbbBbbbbbbbBbbbb
bbbBbbbbbbbBbbbb
ball:
.....kkkkkk.....
...kkyyyyyykk...
..kyyyyyyyyyyk..
.kyyWWyyyyyyyyk.
.kyWWyyyyyyyyyk.
kyyWyyyyyyyyyyyk
kyyyyykyykyyyyyk
kyyyyykyykyyyyyk
kyyyyyyyyyyyyyok
kyyyykyyyykyyyok
kyyyyykkkkyyyook
.kyyyyyyyyyyook.
.kyyyyyyyyooook.
..kyyyyooooook..
...kkooooookk...
.....kkkkkk.....
"""


class Scene(Game):
    """Every tile has a pattern, and every sprite moves both ways in every step, over the whole screen."""

    def __init__(self, seed: int, scroll_px: int, count: int, score_every_steps: int) -> None:
        super().__init__()
        self.scroll_px = scroll_px
        self.score_every_steps = score_every_steps
        self.clock = 0
        self.score = FIRST_SCORE
        self.stage = Stage(ART, 0, Tiles(MAP, LEGEND))
        self.balls = Pool(count)
        rng = Rng(seed)
        for _ in range(count):
            ball = self.balls.add(rng.below(WIDTH - SPRITE_PX), rng.below(HEIGHT - SPRITE_PX))
            ball.dx = rng.between(1, 2)
            ball.dy = rng.below(2) * 2 - 1

    def step(self, keys: int) -> None:
        self.clock += 1
        self.over = self.clock >= STEPS
        if self.score_every_steps and self.clock % self.score_every_steps == 0:
            self.score += POINTS
        for ball in self.balls.things:
            if not 0 <= ball.x + ball.dx <= WIDTH - SPRITE_PX:
                ball.dx = -ball.dx
            if not 0 <= ball.y + ball.dy <= HEIGHT - SPRITE_PX:
                ball.dy = -ball.dy
            ball.x += ball.dx
            ball.y += ball.dy

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        camera = self.clock * self.scroll_px
        stage.begin(canvas)
        stage.look(camera)
        for ball in self.balls.things:
            stage.put("ball", camera + ball.x, ball.y)
        if self.score_every_steps:
            stage.number(self.score, 2, 2)
        stage.end()


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> Scene:
    return Scene(seed, *SCENES[setup])
