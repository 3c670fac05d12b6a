"""Stacker's themes and modes, as a setup holds them, and what its menus and its runs both know."""

PLAIN = 0  # themes
ICE = 1
JELLY = 2
CLASSIC = 0  # modes
JAM = 1
SPACE = 25  # a tower this high has won, and goes on
HEIGHTS_MARK = b"\xff"  # starts a ghost that brings heights to beat. No trace does: it would be 65,280 high


def theme_and_mode(mods: "tuple[str, ...]", setup: bytes) -> "tuple[int, int]":
    if setup and (len(setup) != 2 or setup[0] > JELLY or setup[1] > JAM):
        raise ValueError("a Stacker setup is empty, or a theme (0..2) and a mode (0..1)")
    theme = ICE if "ice" in mods else JELLY if "jelly" in mods else setup[0] if setup else PLAIN
    return theme, setup[1] if setup else CLASSIC
