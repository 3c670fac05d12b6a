"""What is in the games folder. It stands apart from the catalog, which lies beside every menu."""

import os

from firmware.catalog import folder, has, title
from firmware.memory import load
from tapdeck.schedule import LINE_UP

_NAME_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
_USUAL_ENDINGS = ("py", "mpy", "source")


def is_id(name: str) -> bool:
    return name[:1] not in "_" and not name.strip(_NAME_LETTERS)


def games() -> "list[tuple[str, str]]":
    """(id, title) of each game: the line-up first, then the player's by name."""
    names = {entry.split(".")[0] for entry in os.listdir(folder()[:-1])}
    own = [name for name in sorted(names) if is_id(name)]
    found = [(name, title(name)) for name in list(LINE_UP) + [name for name in own if name not in LINE_UP]]
    return [game for game in found if game[1]]


def strays() -> "list[tuple[str, str]]":
    """(name, reason) of whatever in the games folder was meant as a game and cannot be one."""
    entries = os.listdir(folder()[:-1])
    odd = []
    for entry in sorted(entries):
        stem, dot, ending = entry.partition(".")
        if dot:
            usual = ending == "label" or ending in _USUAL_ENDINGS and stem not in entries
        else:
            usual = has(entry, "__init__")
        if entry[0] not in "._" and not (usual and is_id(stem)):
            odd.append(entry)
    return list(load("firmware.strays").explain(odd)) if odd else []
