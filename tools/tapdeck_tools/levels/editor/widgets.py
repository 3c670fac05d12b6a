"""The editor's picture: text, buttons and stacks in the game's own look, and what a click on each does."""

from collections.abc import Callable
from functools import cache

from PIL import Image, ImageDraw

from tapdeck.canvas import CLEAR, Canvas, text_width
from tapdeck.games.cups import art
from tapdeck.games.cups.level import INK
from tapdeck.layout import fit
from tapdeck_emulator.picture import from_rgb565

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
STACK_PX = 19


def _image(picture: art.Picture) -> Image.Image:
    image = from_rgb565(picture.pixels.tobytes(), (picture.width, picture.height))
    image.putalpha(
        Image.frombytes("L", image.size, bytes(255 * (pixel != CLEAR) for pixel in picture.pixels))
    )
    return image


@cache
def _lettering(text: str) -> Image.Image:
    picture = art.Picture(max(1, text_width(text)), 8)
    Canvas(picture, picture.width, 8).text(text, 0, 0, 0)  # type: ignore[arg-type]  # text needs only `rect`
    return _image(picture)


@cache
def _stack(colour: str) -> Image.Image:
    if not colour:
        return _image(art.socket(STACK_PX - 2))
    picture = art.Picture(STACK_PX, STACK_PX + 1)
    art.stack(picture, ord(colour) & INK)
    return _image(picture)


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

    def stack(self, colour: str, label: str, x: int, y: int) -> None:
        image = _stack(colour)
        self.image.paste(image, (x + (not colour), y), image)
        self.text(label, x + STACK_PX // 2, y + 3, DARK, centred=True)

    def chip(self, colour: str, box: Box) -> None:
        """A colour's swatch, with its mark."""
        red, green, blue, *mark = art.entry(ord(colour) & INK)
        self.rect(box, (red, green, blue))
        image = _image(art.Picture(5, 5).bits(bytes(mark), 4, 0, art.DARK))
        self.image.paste(image, (box[0] + (box[2] - 5) // 2, box[1] + (box[3] - 5) // 2), image)

    def under(self, point: tuple[int, int] | None) -> tuple[str, Action] | None:
        for (x, y, width, height), action, name in reversed(self._targets):
            if point and 0 <= point[0] - x < width and 0 <= point[1] - y < height:
                return name, action
        return None
