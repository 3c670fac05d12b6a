"""A user's game file, as small as one can be."""

GAME = '''"""Paint: one colour."""

from tapdeck.canvas import rgb
from tapdeck.game import Game

TITLE = "Paint"
PITCH = "Look at a colour."
CONTROLS = "Tap to score"
RULES = 1
MODS = ("one", "two", "three", "four")
SOUNDS = ("tick",)
COLOUR = (255, 0, 0)
print("paint is loaded:", COLOUR)


class Paint(Game):
    steps = 0

    def step(self, keys):
        self.steps += 1
        if self.pressed(keys):
            self.score += 1
            self.play("tick")
        self.over = self.steps >= 120

    def draw(self, canvas):
        canvas.fill(rgb(*COLOUR))
        canvas.rect(self.steps, 0, 4, 4, rgb(255, 255, 255))


class Bot:
    def __init__(self, game):
        self.game = game

    def step(self):
        return self.game.steps // 10 % 2


def create(seed, mods, setup):
    return Paint()
'''


def write_game(folder, name="paint.py", source=GAME, encoding="utf-8"):
    path = folder / name
    path.write_bytes(source.encode(encoding))
    return path
