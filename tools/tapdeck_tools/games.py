"""Finds games on the desktop by id, ticker or path, and starts runs of them."""

from __future__ import annotations

import contextlib
import importlib
import pkgutil
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, cast

import tapdeck.games
from tapdeck import schedule
from tapdeck.game import Game
from tapdeck_tools import text
from tapdeck_tools.errors import BadInput

if TYPE_CHECKING:
    from tapdeck.protocols import Player, Rules

REQUIRED = ("TITLE", "PITCH", "CONTROLS", "RULES", "MODS", "SOUNDS", "create")


@dataclass(frozen=True)
class Cartridge:
    """A loaded game. `path` is its file, or its package's __init__.py."""

    id: str
    path: Path
    rules: Rules

    def create(self, seed: int, mods: tuple[str, ...], setup: bytes) -> Game:
        data = getattr(self.rules, "DATA", None)
        if data is None:
            return self.rules.create(seed, mods, setup)
        content = self.path.with_name(data).read_bytes()
        return self.rules.create(seed, mods, setup, lambda offset, size: content[offset : offset + size])

    def bot(self, game: Game) -> Player:
        packaged = self.path.name == "__init__.py"
        home = importlib.import_module(self.rules.__name__ + ".bot") if packaged else self.rules
        if not hasattr(home, "Bot"):
            raise BadInput(f"{self.path}: the game has no Bot class")
        return cast("Player", home.Bot(game))


def shipped() -> list[str]:
    """The ids of the games in lib/tapdeck/games."""
    return sorted(module.name for module in pkgutil.iter_modules(tapdeck.games.__path__))


def load(name: str) -> Cartridge:
    """A game by id, ticker or the path of its file."""
    wanted = schedule.game_of(name.lower()) if name.lower() in schedule.TICKERS else name.lower()
    if wanted in shipped():
        module = importlib.import_module(f"tapdeck.games.{wanted}")
        return Cartridge(wanted, Path(str(module.__file__)), cast("Rules", module))
    path = Path(name)
    if path.suffix != ".py":
        raise BadInput(f"{name}: no such game; give a ticker, a .py file or one of {', '.join(shipped())}")
    return Cartridge(path.stem, path, cast("Rules", _execute(path)))


def _execute(path: Path) -> ModuleType:
    source = text.read(path)
    module = ModuleType(f"tapdeck.games.{path.stem}")
    module.__file__ = str(path)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            exec(compile(source, str(path), "exec"), module.__dict__)
    except Exception as error:
        raise BadInput(describe(error, path)) from error
    missing = [name for name in REQUIRED if not hasattr(module, name)]
    if missing:
        raise BadInput(f"{path}: a game must define {', '.join(missing)}")
    return module


def describe(error: BaseException, path: Path) -> str:
    """One line for an error that a game raised, with the last line of its file that ran."""
    if isinstance(error, SyntaxError):
        return f"{path}:{error.lineno or 1}: {type(error).__name__}: {error.msg}"
    lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if Path(at.filename) == path]
    return f"{path}{f':{lines[-1]}' if lines else ''}: {type(error).__name__}: {error}"
