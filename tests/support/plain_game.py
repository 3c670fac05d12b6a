"""A first game: no annotations, mods or bot. Tests add lines to it."""

SOURCE = '''"""Dot: keep it up."""

from tapdeck.game import Game

TITLE = "Dot"
PITCH = "Keep it up."
CONTROLS = "Tap"
RULES = 1
SOUNDS = ("tick",)
{top}


class Dot(Game):
    def __init__(self, mods):
        super().__init__()
        self.mods = mods
        self.steps = 0

    def step(self, keys):
        self.steps += 1
        if self.pressed(keys):
            self.score += 1
            self.play("tick")
        self.over = self.steps == 60
        {step}

    def draw(self, canvas):
        canvas.fill(0)
        {draw}


def create(seed, mods, setup):
    return Dot(mods)
'''


def plain_game(folder, top="", step="", draw=""):
    step, draw = (lines.replace("\n", "\n        ") for lines in (step, draw))
    path = folder / "dot.py"
    path.write_text(SOURCE.format(top=top, step=step, draw=draw), "utf-8")
    return path
