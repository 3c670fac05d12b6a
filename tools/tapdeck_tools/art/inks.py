"""Gives colours their letters and their hex digits."""

import colorsys
import string

from tapdeck.canvas import rgb

Colour = tuple[int, int, int]

# Left out: a sheet's own . and :, and what would end or change a Python string: quotes, \ and braces.
LETTERS = string.digits + "#+*%@&$=~^-_/|<>()[]!?;,`" + string.ascii_letters

# Each letter holds up to this hue, in degrees: red, orange, yellow, green, cyan, blue, purple, magenta.
_HUES = (
    (15, "r"),
    (42, "o"),
    (70, "y"),
    (160, "g"),
    (195, "c"),
    (255, "b"),
    (290, "p"),
    (340, "m"),
    (360, "r"),
)


def letters(colours: list[Colour]) -> dict[Colour, str]:
    """A family's first colour takes its initial, the second the capital, and the rest what is left."""
    chosen: dict[Colour, str] = {}
    for choices in (_initial, lambda colour: _initial(colour).upper(), lambda colour: LETTERS):
        for colour in colours:
            free = [letter for letter in choices(colour) if letter not in chosen.values()]
            if free and colour not in chosen:
                chosen[colour] = free[0]
    return chosen


def digits(colour: Colour) -> str:
    """Three hex digits if they give the same colour on the screen, or else six."""
    short = [round(part / 17) for part in colour]
    if rgb(*(part * 17 for part in short)) == rgb(*colour):
        return "".join(f"{part:x}" for part in short)
    return bytes(colour).hex()


def _initial(colour: Colour) -> str:
    """A hue's letter, or k for black, w for white, s for silver and n for brown."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in colour))
    if value < 0.25:
        return "k"
    if saturation < 0.18:
        return "w" if value > 0.85 else "s"
    letter = next(letter for last, letter in _HUES if hue * 360 <= last)
    return "n" if letter == "o" and value < 0.7 else letter
