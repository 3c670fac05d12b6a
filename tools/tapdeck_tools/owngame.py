"""A user's game file, as it has to look in a board's games folder."""

import io
import re
from collections.abc import Mapping
from contextlib import redirect_stdout
from pathlib import Path

from tapdeck import schedule
from tapdeck_tools import games, lint, text
from tapdeck_tools.errors import BadInput

_SHELL_WORDS = ("list", "arcade", "island")  # what `play` takes besides games


def check_name(path: Path) -> None:
    name = path.stem
    if path.suffix.lower() != ".py" or not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name):
        raise BadInput(f"{path}: name a game's file in plain letters, digits and _, such as my_game.py")
    if name.lower() in (*schedule.TICKERS, *games.shipped(), *_SHELL_WORDS):
        raise BadInput(f"{path}: Tapdeck already uses the name {name}; rename the file")


def files(path: Path) -> dict[str, bytes]:
    """The game and its data file, by name. Raises BadInput if the game does not load."""
    check_name(path)
    with redirect_stdout(io.StringIO()):  # the board will print this when it loads the game
        rules = games.load(str(path)).rules
    # A board takes only UTF-8 with no byte-order mark, and only a suffix in lower case.
    found = {path.stem + ".py": text.read(path).encode()}
    data = getattr(rules, "DATA", None)
    if data is not None:
        if not re.fullmatch(r"\w[\w.-]*", str(data), re.ASCII):
            raise BadInput(f"{path}: DATA must be the plain name of a file beside the game")
        found[data] = path.with_name(data).read_bytes()
    return found


def warnings(copied: Mapping[str, bytes], as_source: bool) -> list[str]:
    """What a board may fail on in these files, although they load on this computer."""
    rule_sets = (lint.BOARDS, lint.SOURCE) if as_source else (lint.BOARDS,)
    return [
        str(finding)
        for name, data in copied.items()
        if name.endswith(".py")
        for finding in lint.lint_text(data.decode(errors="replace"), Path(Path(name).name), *rule_sets)
    ]
