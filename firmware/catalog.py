"""Which games are on the drive, and what each brings. Titles and emblems are read without importing."""

import os

import tapdeck.games
from firmware.memory import load
from tapdeck.schedule import LINE_UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NAME_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
_HEADS = (".py", "/__init__.py", ".label")  # a compiled game has the head of its source in a label
_LONGEST_LINE = 128


def _first_of(stem: str, endings: "tuple[str, ...]") -> str:
    """The path of the first such file in the games folder, or ""."""
    for ending in endings:
        path = tapdeck.games.__file__.rpartition("/")[0] + "/" + stem + ending
        try:
            os.stat(path)
        except OSError:
            continue
        return path
    return ""


def _printable(line: bytes) -> str:
    return "".join([chr(code) for code in line if 32 <= code < 127])  # this also drops a BOM


def title(game: str) -> str:
    """The title of a game, or "" if it is not on the drive."""
    path = _first_of(game, _HEADS)
    if not path:
        return game if _first_of(game, (".mpy", "/__init__.mpy")) else ""
    with open(path, "rb") as file:
        text = _printable(file.readline(_LONGEST_LINE))
    if text[:1] not in ("#", '"', "'"):
        return game
    return text.lstrip("#\"' ").split(":")[0].rstrip("\"'. ") or game


def emblem(game: str) -> "list[str]":
    """The rows of a game's EMBLEM, if it has one above its first function or class."""
    path = _first_of(game, _HEADS)
    if path:
        with open(path, "rb") as file:
            line = file.readline(_LONGEST_LINE)
            while line and not line.startswith(b"def ") and not line.startswith(b"class "):
                if line.startswith(b'EMBLEM = """'):
                    return [_printable(row) for row in file.read(256).split(b'"""')[0].split()]
                line = file.readline(_LONGEST_LINE)
    return []


def games() -> "list[tuple[str, str]]":
    """(id, title) of each game: the line-up first, then the player's by name."""
    names = {entry.split(".")[0] for entry in os.listdir(tapdeck.games.__file__.rpartition("/")[0])}
    own = [name for name in sorted(names) if name[:1] not in "_" and not name.strip(_NAME_LETTERS)]
    found = [(name, title(name)) for name in list(LINE_UP) + [name for name in own if name not in LINE_UP]]
    return [game for game in found if game[1]]


def has(game: str, part: str) -> bool:
    """Whether the game is a package with a module of this name, such as `front`."""
    return bool(_first_of(game + "/" + part, (".py", ".mpy")))


def part(game: str, name: str) -> "Any":
    """That module, or None."""
    return load("tapdeck.games.%s.%s" % (game, name)) if has(game, name) else None
