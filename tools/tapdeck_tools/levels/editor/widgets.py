"""The editor's picture: text, buttons and stacks in the game's own look, and what a click on each does."""

from collections.abc import Callable
from functools import cache

from PIL import Image, ImageDraw

from tapdeck.canvas import Canvas, rgb, text_width
from tapdeck.games.cups import pile
from tapdeck.games.cups.kit import PLAIN, Kit
from tapdeck.games.cups.level import INK
from tapdeck.games.cups.scene import BURIED, EMPTY
from tapdeck.layout import fit
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_surface
from tapdeck_tools.levels.design import Cell

Colour = tuple[int, int, int]
Box = tuple[int, int, int, int]  # x, y, width, height
Action = Callable[[], object]

BACK = (24, 20, 44)
PANEL = (36, 32, 66)
KEY = (62, 56, 104)
DARK = (8, 8, 20)
GREY = (160, 156, 200)
WHITE = (248, 244, 255)
GOLD = (255, 208, 64)
GOOD = (112, 224, 184)
BAD = (255, 128, 136)
CELL_PX = (22, 21)


def _kit(size: tuple[int, int], colour: str) -> tuple[MemorySurface, Kit, int]:
    """A surface, the game's kit for painting on it, and the colour's ink."""
    surface = MemorySurface(*size)
    ink = ord(colour) & INK if colour else 0
    return surface, Kit(surface, bytes([ink]), 0), ink


@cache
def _lettering(text: str) -> Image.Image:
    """A mask."""
    surface = MemorySurface(max(1, text_width(text)), 8)
    Canvas(surface, surface.width, 8).text(text, 0, 0, rgb(255, 255, 255))
    return from_surface(surface).convert("L")


@cache
def _stack(cell: Cell) -> Image.Image:
    surface, kit, ink = _kit(CELL_PX, cell.colour)
    surface.fill(rgb(*BACK))
    pile.cell(kit, 0, 0, *CELL_PX, ink | min(cell.cups, 99) << 5 | BURIED * cell.mystery if ink else EMPTY)
    return from_surface(surface)


@cache
def _chip(colour: str, size: tuple[int, int]) -> Image.Image:
    surface, kit, ink = _kit(size, colour)
    surface.fill(kit.inks[ink][PLAIN])
    kit.mark(kit.inks[ink], (size[0] - 5) // 2, (size[1] - 5) // 2)
    return from_surface(surface)


class Sheet:
    """One frame of the editor."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("RGB", size, BACK)
        self.labels: dict[str, Box] = {}  # where each named target is
        self._draw = ImageDraw.Draw(self.image)
        self._targets: list[tuple[Box, Action, str]] = []

    def rect(self, box: Box, colour: Colour) -> None:
        x, y, width, height = box
        self._draw.rectangle((x, y, x + width - 1, y + height - 1), colour)

    def text(
        self, text: str, x: int, y: int, colour: Colour = WHITE, width: int = 999, centred: bool = False
    ) -> None:
        lettering = _lettering(fit(text, width))
        self.image.paste(colour, (x - lettering.width // 2 * centred, y), lettering)

    def target(self, name: str, box: Box, action: Action) -> None:
        self.labels[name] = box
        self._targets.append((box, action, name))

    def button(self, label: str, box: Box, action: Action, lit: bool = False, name: str = "") -> None:
        self.rect(box, GOLD if lit else KEY)
        self.text(
            label, box[0] + box[2] // 2, box[1] + (box[3] - 7) // 2, DARK if lit else WHITE, centred=True
        )
        self.target(name or label, box, action)

    def stepper(self, name: str, value: str, x: int, y: int, nudge: Callable[[int], object]) -> None:
        self.button("-", (x, y, 9, 11), lambda: nudge(-1), name=f"{name} -")
        self.text(value, x + 17, y + 2, centred=True)
        self.button("+", (x + 26, y, 9, 11), lambda: nudge(1), name=f"{name} +")

    def stack(self, cell: Cell, x: int, y: int) -> None:
        self.image.paste(_stack(cell), (x, y))
        if cell.mystery:
            self.text("?", x + CELL_PX[0] - 6, y + 2, GOLD)

    def chip(self, colour: str, box: Box) -> None:
        """A colour's swatch, with its mark."""
        self.image.paste(_chip(colour, box[2:]), box[:2])

    def under(self, point: tuple[int, int] | None) -> tuple[str, Action] | None:
        for (x, y, width, height), action, name in reversed(self._targets):
            if point and 0 <= point[0] - x < width and 0 <= point[1] - y < height:
                return name, action
        return None
