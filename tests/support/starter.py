"""The starter game of the first release, to break in chosen ways."""

from pathlib import Path

LOCK_PICK = Path(__file__).parents[1] / "data/games/lock_pick.py"


def replace_once(text, old, new):
    assert text.count(old) == 1, f"{old!r} is there {text.count(old)} times"
    return text.replace(old, new)


def starter(folder, *edits):
    """Write folder/lock_pick.py, and make each (old, new) edit in it."""
    path = folder / "lock_pick.py"
    text = LOCK_PICK.read_text("utf-8")
    for old, new in edits:
        text = replace_once(text, old, new)
    path.write_text(text, "utf-8")
    return path


def _before(anchor, lines):
    return anchor, "".join(f"        {line}\n" for line in lines) + anchor


def in_step(*lines):
    return _before("        pressed = self.pressed(keys)", lines)


def in_draw(*lines):
    return _before("        canvas.fill(NIGHT)", lines)


def in_init(*lines):
    return _before("        self.lives = LIVES", lines)


def in_bot(*lines):
    return _before("        if self.game.gap >", lines)


def at_top(*lines):
    return "TITLE = ", "".join(f"{line}\n" for line in lines) + "TITLE = "


def place(path, text):
    """file:line of the one line that holds the text."""
    (number,) = [n for n, line in enumerate(path.read_text("utf-8").split("\n"), 1) if text in line]
    return f"{path}:{number}:"
