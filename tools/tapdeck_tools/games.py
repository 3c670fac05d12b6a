"""Finds games on the desktop by id, ticker or path, and starts runs of them."""

from __future__ import annotations

import contextlib
import importlib
import importlib.util
import pkgutil
import sys
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, cast

import tapdeck.games
from tapdeck import schedule
from tapdeck.game import Game
from tapdeck.session import Session, create
from tapdeck.tape import MAX_CHARS
from tapdeck.ticket import Ticket
from tapdeck_tools import text
from tapdeck_tools.errors import BadInput

if TYPE_CHECKING:
    from tapdeck.protocols import Player, Reader, Rules

REQUIRED = ("TITLE", "PITCH", "CONTROLS", "RULES", "SOUNDS", "create")
_HEADER_CHARS = 1024  # room in a tape for all but its setup and inputs


@dataclass(frozen=True)
class Cartridge:
    """A loaded game. `path` is its file, or its package's __init__.py."""

    id: str
    path: Path
    rules: Rules

    @property
    def is_package(self) -> bool:
        return self.path.name == "__init__.py"

    def files(self) -> list[Path]:
        """Its code and, if it has one, its DATA file."""
        data = getattr(self.rules, "DATA", None)
        return [self.path] if data is None else [self.path, self.path.with_name(data)]

    def reader(self) -> Reader | None:
        data = getattr(self.rules, "DATA", None)
        if data is None:
            return None
        content = self.path.with_name(data).read_bytes()
        return lambda offset, size: content[offset : offset + size]

    def create(self, seed: int, mods: tuple[str, ...], setup: bytes) -> Game:
        """A game that nothing records."""
        return create(self.rules, seed, mods, setup, self.reader())

    def session(self, ticket: Ticket) -> Session:
        """A recorded run, with as much room for its inputs as a tape has."""
        room = MAX_CHARS - _HEADER_CHARS - len(ticket.setup.hex())
        return Session(self.rules, ticket, self.reader(), room)

    def labels(self) -> ModuleType | None:
        """The module in which a package names its runs and says which it offers, if it has one."""
        name = self.rules.__name__ + ".labels"
        return importlib.import_module(name) if self.is_package and importlib.util.find_spec(name) else None

    def bot(self, game: Game) -> Player:
        home = importlib.import_module(self.rules.__name__ + ".bot") if self.is_package else self.rules
        if not hasattr(home, "Bot"):
            raise BadInput(f"{self.path}: the game has no Bot class")
        return cast("Player", home.Bot(game))


def shipped() -> list[str]:
    """The ids of the games in lib/tapdeck/games."""
    return sorted(module.name for module in pkgutil.iter_modules(tapdeck.games.__path__))


def id_of(name: str, hour: int | None = None) -> str:
    """What the user called a game, as an id. A ticker stands for its game at that hour, or its latest."""
    if name.lower() not in schedule.TICKERS:
        return name.lower()
    return schedule.game_of(name.lower(), schedule.SECOND_LINE_UP_HOUR if hour is None else hour)


def load(name: str, hour: int | None = None) -> Cartridge:
    """A game by id, ticker or the path of its file."""
    wanted = id_of(name, hour)
    if wanted in shipped():
        module = importlib.import_module(f"tapdeck.games.{wanted}")
        return Cartridge(wanted, Path(str(module.__file__)), cast("Rules", module))
    path = Path(name)
    if path.suffix.lower() != ".py":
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
    if missing := complete(module):
        raise BadInput(f"{path}: a game must define {', '.join(missing)}")
    return module


def complete(module: ModuleType) -> list[str]:
    """Give a game that names no mods an empty MODS. Returns the names that it must have and lacks."""
    vars(module).setdefault("MODS", ())
    return [name for name in REQUIRED if not hasattr(module, name)]


@contextlib.contextmanager
def blamed(cartridge: Cartridge) -> Iterator[None]:
    """Turn what a game raises, since it may be the user's own, into one line that says where."""
    try:
        yield
    except (BadInput, OSError):
        raise
    except Exception as error:
        raise BadInput(describe(error, cartridge.path)) from error


def describe(error: BaseException, path: Path) -> str:
    """One line for an error that a game raised, with the last line of its file that ran."""
    if isinstance(error, SyntaxError):
        return f"{path}:{error.lineno or 1}: {type(error).__name__}: {error.msg}"
    lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if Path(at.filename) == path]
    return f"{path}{f':{lines[-1]}' if lines else ''}: {type(error).__name__}: {error}"
