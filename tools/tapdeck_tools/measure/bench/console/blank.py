# Blank: a game that holds nothing, so that what is measured with it is the console's.
#
# This file is copied to the VM. It asks for all that a game can: the stick, a sound and new lights twice a
# second, and a band to send in every frame.

from tapdeck.game import AIM, BUTTON, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

TITLE = PITCH = CONTROLS = "Blank"
RULES = 1
MODS = SOUNDS = ()
INPUT = BUTTON | AIM


class Blank(Game):
    def step(self, keys: int) -> None:
        self.score += 1
        if not self.score & 31:
            self.sound = "tick"
            self.lights = 5 << 24 | self.score

    def draw(self, canvas: "Canvas") -> None:
        canvas.dirty = 1


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> Game:
    return Blank()
