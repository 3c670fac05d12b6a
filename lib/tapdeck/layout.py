"""Fitting text to the screen, and the limits that a title card sets."""

from tapdeck.canvas import text_width

TEXT_PX = 148  # the width of a title, and of a line of pitch, controls or mods
PITCH_LINES = 2
CONTROLS_LINES = 1
MODS_LINES = 2  # for the dealt mods, joined by MODS_JOIN
MODS_JOIN = " \u00b7 "


def wrap(text: str, width_px: int = TEXT_PX) -> "list[str]":
    """Break text into lines at spaces and newlines, and inside a word only if it cannot fit."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            longer = line + " " + word if line else word
            if text_width(longer) <= width_px:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while text_width(line) > width_px and len(line) > 1:
                size = max(1, len(fit(line, width_px, "")))
                lines.append(line[:size])
                line = line[size:]
        lines.append(line)
    return lines


def fit(text: str, width_px: int = TEXT_PX, mark: str = "..") -> str:
    """The text, cut short and marked if it is too wide."""
    if text_width(text) <= width_px:
        return text
    text = text[: width_px // 2]
    while text and text_width(text + mark) > width_px:
        text = text[:-1]
    return text + mark
