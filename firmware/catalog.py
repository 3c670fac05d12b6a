"""Which games are on the drive. It reads their first lines and imports none."""

import os

import tapdeck.games

_ORDER = ("stacker", "stackfall", "cups", "lanes", "orbit", "glide", "remix")
_NAME_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"


def _folder() -> str:
    return tapdeck.games.__file__.rpartition("/")[0] + "/"


def title(game: str) -> str:
    """The title of a game, or "" if it is not on the drive."""
    for ending in (".py", "/__init__.py", ".mpy", "/__init__.mpy"):
        try:
            with open(_folder() + game + ending, "rb") as file:
                line = file.read(96).split(b"\n")[0]
        except OSError:
            continue
        text = "".join([chr(code) for code in line if 32 <= code < 127])  # this also drops a BOM
        if ending.endswith(".mpy") or text[:1] not in ("#", '"', "'"):
            return game
        return text.lstrip("#\"' ").split(":")[0].rstrip("\"'. ") or game
    return ""


def games() -> "list[tuple[str, str]]":
    """(id, title) of each game: Tapdeck's own first, then the player's by name."""
    names = {entry.split(".")[0] for entry in os.listdir(_folder()[:-1])}
    own = [name for name in sorted(names) if name[:1] not in "_" and not name.strip(_NAME_LETTERS)]
    found = [(name, title(name)) for name in list(_ORDER) + [name for name in own if name not in _ORDER]]
    return [game for game in found if game[1]]
