"""The small game that `tapdeck new` writes, and its test."""

import os
from contextlib import ExitStack
from pathlib import Path

from tapdeck.canvas import text_width
from tapdeck.layout import TEXT_PX
from tapdeck_tools import owngame
from tapdeck_tools.errors import BadInput

_STARTER = Path(__file__).with_name("starter.py")
_STARTER_TEST = Path(__file__).with_name("starter_test.py")
# pytest looks for modules beside a test first, so a game with one of these names would hide the real one.
_IMPORTED = ("tapdeck", "tapdeck_emulator", "tapdeck_tools", "micropython", "pkgutil", "PIL", "conftest")


def tests_of(path: Path) -> Path:
    return path.with_name(f"test_{path.name}")


def write_starter(path: Path) -> str:
    """Write the starter and its test under a title made from the file's name, and return that title."""
    owngame.check_name(path)
    if path.stem in _IMPORTED:
        raise BadInput(f"{path}: a test would take the game for the module {path.stem}; choose another name")
    title = path.stem.replace("_", " ").strip().title()
    if text_width(title) > TEXT_PX:
        raise BadInput(f"{path}: the title '{title}' would not fit the screen; choose a shorter name")
    game = _STARTER.read_text(encoding="utf-8").replace("Starter", title)
    test = _STARTER_TEST.read_text(encoding="utf-8").replace("Starter", title)
    _create_all({path: game, tests_of(path): test.replace(_STARTER.name, path.name)})
    return title


def _create_all(sources: dict[Path, str]) -> None:
    """Make every file or none, and replace nothing."""
    for path in sources:
        if os.path.lexists(path):
            raise BadInput(f"{path} exists already; choose another name, or move that file")
    with ExitStack() as undo:
        for path, source in sources.items():
            with path.open("x", encoding="utf-8", newline="\n") as file:
                undo.callback(path.unlink)
                file.write(source)
        undo.pop_all()
