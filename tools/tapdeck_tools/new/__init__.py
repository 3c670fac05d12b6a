"""The small game that `tapdeck new` writes."""

from pathlib import Path

from tapdeck.canvas import text_width
from tapdeck.layout import TEXT_PX
from tapdeck_tools import owngame
from tapdeck_tools.errors import BadInput

_STARTER = Path(__file__).with_name("starter.py")


def write_starter(path: Path) -> str:
    """Write the starter under a title made from the file's name, and return that title."""
    owngame.check_name(path)
    title = path.stem.replace("_", " ").strip().title()
    if text_width(title) > TEXT_PX:
        raise BadInput(f"{path}: the title '{title}' would not fit the screen; choose a shorter name")
    source = _STARTER.read_text(encoding="utf-8").replace("Starter", title)
    try:
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(source)
    except FileExistsError:
        raise BadInput(f"{path} exists already; choose another name, or move that file") from None
    return title
