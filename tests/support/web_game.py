# Keypad: a game that takes every key, and tells the serial port what the browser gives it.
from tapdeck.game import BACK, BUTTON, DOWN, LEFT, RIGHT, UP, Game

TITLE = "Keypad"
PITCH = "Press keys"
CONTROLS = "Any key"
RULES = 1
MODS = ()
SOUNDS = ("choose",)
INPUT = BUTTON | BACK | UP | DOWN | LEFT | RIGHT
TOLD_STEPS = 600
FATAL = LEFT | RIGHT | BACK
ORANGE = 0x00FC  # red 31, green 32 and blue 0, as `rgb` packs them


class Keypad(Game):
    keys = 0
    steps = 0

    def step(self, keys):
        if not self.steps:
            print("reduced motion:", self.reduced_motion)
        self.steps += 1
        if keys == FATAL:
            raise ValueError("three at once")
        if keys != self.keys:
            if self.steps < TOLD_STEPS:
                print("keys:", keys, "at", self.steps)
            self.keys = keys
            self.lights = 3 << 24 | 0x002000 if keys else 0
            if keys & BUTTON:
                self.score += 1
                self.sound = "choose"

    def draw(self, canvas):
        canvas.fill(0)
        for y in range(0, 128, 2):
            canvas.rect(0, y, 160, 1, ORANGE)
        for x in range(0, 160, 2):
            canvas.rect(x, 0, 1, 128, 0xFFFF)


def create(seed, mods, setup):
    return Keypad()
