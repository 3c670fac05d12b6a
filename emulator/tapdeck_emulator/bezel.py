"""What a window draws round the picture: the NeoPixels, a status line and the list of keys."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from tapdeck.canvas import Canvas, rgb, text_width
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_surface

Colour = tuple[int, int, int]
KeyList = Sequence[tuple[str, str]]

HEIGHT_PX = 34
CASE: Colour = (18, 18, 26)
DIM: Colour = (136, 140, 168)
BRIGHT: Colour = (248, 216, 112)
_WHITE: Colour = (240, 240, 248)
_UNLIT: Colour = (44, 44, 58)
_MARGIN_PX = 12
_LIGHT_PX = 22


@lru_cache(maxsize=64)
def _lettering(text: str, colour: Colour, scale: int) -> pygame.Surface:
    frame = MemorySurface(max(1, text_width(text)), 8)
    Canvas(frame, frame.width, frame.height).text(text, 0, 0, rgb(*colour))
    small = pygame.image.frombytes(from_surface(frame).tobytes(), (frame.width, frame.height), "RGB")
    large = pygame.transform.scale_by(small, scale)
    large.set_colorkey((0, 0, 0))
    return large


def draw_strip(screen: pygame.Surface, lights: Sequence[Colour], status: str, colour: Colour) -> None:
    """The strip along the bottom: text on the left and the lights on the right."""
    width, middle = screen.width, screen.height - HEIGHT_PX // 2
    room = width - 2 * _MARGIN_PX - _LIGHT_PX * len(lights)
    text = _lettering(status, colour, 2 if text_width(status, 2) <= room else 1)
    screen.blit(text, (_MARGIN_PX, middle - text.height * 7 // 16), (0, 0, max(0, room), text.height))
    for place, light in enumerate(lights):
        centre = (width - _MARGIN_PX - _LIGHT_PX * (len(lights) - place) + _LIGHT_PX * 2 // 3, middle)
        if any(light):
            # An LED at a tenth of its power still looks bright, where a screen's pixel looks off.
            glow = pygame.Color([part * 255 // max(light) for part in light])
            pygame.draw.aacircle(screen, glow.lerp(CASE, 0.75), centre, 9)
            pygame.draw.aacircle(screen, glow, centre, 6)
        else:
            pygame.draw.aacircle(screen, _UNLIT, centre, 5)


def draw_keys(screen: pygame.Surface, keys: KeyList) -> None:
    """Cover the screen with (what it does, which keys) rows."""
    screen.fill(CASE)
    left = max(text_width(does) for does, _ in keys) + 10
    width, height = left + max(text_width(names) for _, names in keys), 12 * len(keys)
    scale = max(1, min(screen.width // (width + 8), (screen.height - HEIGHT_PX) // (height + 8), 4))
    x, y = (screen.width - width * scale) // 2, (screen.height - HEIGHT_PX - height * scale) // 2
    for row, (does, names) in enumerate(keys):
        screen.blit(_lettering(does, BRIGHT, scale), (x, y + (12 * row + 2) * scale))
        screen.blit(_lettering(names, _WHITE, scale), (x + left * scale, y + (12 * row + 2) * scale))
