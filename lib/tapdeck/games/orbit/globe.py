"""The picture of a world."""

from array import array

from micropython import const

from tapdeck.cabinet import palette
from tapdeck.canvas import CLEAR, Canvas
from tapdeck.effects import noise
from tapdeck.fixed import cos, sin
from tapdeck.games.orbit.rules import RADII
from tapdeck.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface

_RING_GAP_PX = const(5)  # from an orbit in to the glow
_RING_DOTS = const(24)

# Each kind of world: four shades of ground, four of its markings, and its glow.
_WORLDS = """025 14a 27d 5bf 042 173 4b4 bf9 136,412 832 d73 fb6 522 a54 eb8 fed 423,\
204 528 94c d9f 315 83a e6c fce 315,300 711 b32 e64 520 b50 fa2 fe8 412,134 378 7bc dff 245 59a bee fff 134"""


class Globe(Sprite):
    """A lit and dithered world inside its glow. It keeps no art: that would be 4 KB."""

    def __init__(self, kind: int) -> None:
        self.kind = kind
        self.width = self.height = 2 * (RADII[kind] - _RING_GAP_PX) + 1
        self.surface = None
        radius = RADII[kind]
        turns = range(0, 65536, 65536 // _RING_DOTS)
        self.ring = array("b", [wave(turn) * radius + 2048 >> 12 for turn in turns for wave in (cos, sin)])

    def bake(self, surface: "Surface") -> None:
        side = self.width
        body = RADII[self.kind] - 8
        inks = palette(_WORLDS.split(",")[self.kind])
        pixels = array("H", range(side * side))  # at its full size at once: growing it breaks up the heap
        for at in range(side * side):
            pixels[at] = CLEAR
        for y in range(-body - 3, body + 4):
            for x in range(-body - 3, body + 4):
                out = x * x + y * y - body * body - body
                if out < 3 * body or out < 7 * body and x + y & 1:
                    pixels[side * side // 2 + y * side + x] = inks[8 if out > 0 else self._ground(x, y, body)]
        self.image = surface.image(side, side, pixels)
        self.surface = surface

    def draw(self, canvas: Canvas, x: int, y: int, ring_colour: int) -> None:
        """Over fresh sky, with the dots of its orbit. As part of the picture they would double its size."""
        left = canvas.left - x
        right = canvas.right - x
        top = canvas.top - y
        bottom = canvas.bottom - y
        canvas.blit(self, x - self.width // 2, y - self.width // 2)
        for quarter in range(4):  # clockwise from the lower right
            if (top < 1 if quarter > 1 else bottom > 0) and (left < 1 if 0 < quarter < 3 else right > 0):
                for at in range(quarter * _RING_DOTS // 2, (quarter + 1) * _RING_DOTS // 2, 2):
                    across = self.ring[at]
                    down = self.ring[at + 1]
                    if top <= down < bottom and left <= across < right:
                        canvas.surface.rect(x + across, y + down, x + across + 1, y + down + 1, ring_colour)

    def _ground(self, x: int, y: int, body: int) -> int:
        dark = ((2 * x + body) ** 2 + (2 * y + body) ** 2) * 4 // (body * body) + (x + y & 1) * 2 >> 3
        if self.kind % 3 == 1:  # a giant has belts, and the others have patches
            return 3 - min(dark, 3) + 4 * ((y + x * x // 50) % 7 < 3)
        return 3 - min(dark, 3) + 4 * (noise((x + y // 2) // 5 + (y - x // 3) // 4 * 9 + self.kind) % 5 < 2)
