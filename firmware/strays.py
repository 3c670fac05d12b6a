"""Says why a file in the games folder is no game, and how to mend it. Loaded only if there is such a file."""

import os

from firmware import catalog
from firmware.listing import is_id

_CODE = ("py", "mpy")
_ADDED_ENDINGS = ("txt", "rtf")  # which an editor may put after .py, and a file manager then hide


def _holds_code(folder: str) -> bool:
    try:
        names = os.listdir(folder)
    except OSError:  # it is a file
        return False
    return any([name.rpartition(".")[2] in _CODE and name[0] != "." for name in names])


def _reason(entry: str) -> str:
    """Empty for a game, and for what was never meant as one, such as a game's data."""
    stem, dot, ending = entry.rpartition(".")
    if _holds_code(catalog.folder() + entry):
        if not is_id(entry):
            return "Rename this folder. Use only letters, digits and _, as in my_game."
        if not catalog.has(entry, "__init__"):
            return "This folder has no __init__.py. Move the game's file out of it, into the games folder."
    elif ending.lower() in _ADDED_ENDINGS and stem.lower().endswith(".py"):
        return "Its name ends in .%s. Save it as plain text, with a name that ends in .py." % ending
    elif dot and ending.lower() in _CODE:
        if not is_id(stem):
            return "Rename this file. Use only letters, digits and _ before the .py, as in my_game.py."
        if catalog.has(stem, "__init__"):
            return "The folder of the same name is played in its place. Rename this file, or delete it."
        if not catalog.title(stem):
            return "Rename this file, so that it ends in .%s in small letters." % ending.lower()
    return ""


def explain(entries: "list[str]") -> "list[tuple[str, str]]":
    """(name, reason) of each that was meant as a game. The name is made plain ASCII."""
    names = ["".join([char if " " <= char <= "~" else "?" for char in entry]) for entry in entries]
    return [stray for stray in zip(names, map(_reason, entries)) if stray[1]]
