"""Probe: scores each press, for tests of the console."""

from tapdeck.game import Game

TITLE = "Probe"
PITCH = "Counts presses."
CONTROLS = "Press"
RULES = 1
MODS = ("a", "b")
SOUNDS = ()


class Probe(Game):
    steps = 0

    def step(self, keys):
        self.steps += 1
        self.score += self.pressed(keys)
        self.over = self.steps == 300

    def draw(self, canvas):
        canvas.fill(self.steps)


def create(seed, mods, setup):
    return Probe()
