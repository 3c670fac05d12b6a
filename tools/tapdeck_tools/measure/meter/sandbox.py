"""Loads a game and a core of its own, apart from this process's modules and with no clock or dice."""

from __future__ import annotations

import builtins
import importlib.util
import os
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NoReturn, cast

import tapdeck
from tapdeck.game import Game
from tapdeck_tools import games, text
from tapdeck_tools.errors import BadInput
from tapdeck_tools.measure.meter.instrument import instrument, instrumented_globals
from tapdeck_tools.measure.meter.tally import Tally

if TYPE_CHECKING:
    from tapdeck.protocols import Player, Rules

CORE = Path(tapdeck.__file__).parent
NO_BOT = "the game has no Bot class; give it one whose step() returns the next input"

_CLOCK = "count steps instead"
_DICE = "draw from tapdeck.rng.Rng(seed) instead"
RIGGED = {
    "time": _CLOCK,
    "datetime": _CLOCK,
    "supervisor": _CLOCK,
    "random": _DICE,
    "secrets": _DICE,
    "math": "use tapdeck.fixed instead",
}


class Rigged(Exception):
    """The game used something that differs from machine to machine."""


@dataclass(frozen=True)
class Source:
    """Where a game is, found without running it. `path` is its file, or its package's __init__.py."""

    id: str
    path: Path

    @classmethod
    def find(cls, name: str, hour: int | None = None) -> Source:
        """A game by id, ticker or the path of its file."""
        wanted = games.id_of(name, hour)
        if wanted in games.shipped():
            return cls(wanted, _file_of(CORE / "games" / wanted))
        path = Path(name)
        if path.suffix.lower() != ".py":
            choices = ", ".join(games.shipped())
            raise BadInput(f"{name}: no such game; give a ticker, a .py file or one of {choices}")
        text.read(path)  # a missing or unreadable file is reported here
        return cls(path.absolute().parent.name if path.name == "__init__.py" else path.stem, path)

    @property
    def is_package(self) -> bool:
        return self.path.name == "__init__.py"

    def files(self) -> dict[str, Path]:
        """Its Python files, by their paths under lib/tapdeck/games on a drive."""
        if not self.is_package:
            return {f"{self.id}.py": self.path}
        folder = self.path.parent
        return {f"{self.id}/{it.relative_to(folder).as_posix()}": it for it in sorted(folder.rglob("*.py"))}

    @property
    def home(self) -> str:
        """What the names of its files start with."""
        return str(self.path.parent) + os.sep if self.is_package else str(self.path)

    def describe(self, error: BaseException) -> str:
        """One line for an error, with the last line of the game's own files that ran."""
        if isinstance(error, SyntaxError):
            return f"{error.filename or self.path}:{error.lineno or 1}: SyntaxError: {error.msg}"
        frames = [at for at in traceback.extract_tb(error.__traceback__) if at.filename.startswith(self.home)]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else str(self.path)
        return f"{place}: {type(error).__name__}: {error}"


def _file_of(stem: Path) -> Path:
    return stem / "__init__.py" if stem.is_dir() else stem.with_name(stem.name + ".py")


def _rigged_module(name: str) -> ModuleType:
    def attribute(member: str) -> object:
        if member.startswith("__"):
            raise AttributeError(member)
        return _refusal(f"{name}.{member}", RIGGED[name])

    module = ModuleType(name)
    vars(module)["__getattr__"] = attribute
    return module


def _refusal(what: str, advice: str) -> object:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise Rigged(f"{what} is not the same on every machine; {advice}")

    return refuse


class Sandbox:
    """One copy of a game. With a tally, all its code and its core's is instrumented."""

    def __init__(self, source: Source, tally: Tally | None = None) -> None:
        self.source = source
        self._tally = tally
        self._name = f"tapdeck.games.{source.id.replace('.', '_')}"
        self._modules = {name: _rigged_module(name) for name in RIGGED}
        self._modules["micropython"] = ModuleType("micropython")
        vars(self._modules["micropython"])["const"] = lambda value: value
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            "hash": _refusal("hash()", "use tapdeck.rng.hash_text instead"),
            "print": lambda *_, **__: None,
        }
        self.rules = cast("Rules", self.module(self._name))
        if missing := games.complete(self.module(self._name)):
            raise AttributeError(f"a game must define {', '.join(missing)}")
        self._cartridge = games.Cartridge(source.id, source.path, self.rules)

    def create(self, seed: int, mods: tuple[str, ...], setup: bytes) -> Game:
        return self._cartridge.create(self._tally.followed(seed) if self._tally else seed, mods, setup)

    @property
    def has_bot(self) -> bool:
        return hasattr(self._bot_home(), "Bot")

    def bot(self, game: Game) -> Player:
        if not self.has_bot:
            raise AttributeError(NO_BOT)
        return cast("Player", self._bot_home().Bot(game))

    def _bot_home(self) -> Any:
        name = self._name + ".bot"
        return self.module(name) if self.source.is_package and self._path_of(name).is_file() else self.rules

    def module(self, name: str) -> ModuleType:
        """A module of the core or the game."""
        if name in self._modules:
            return self._modules[name]
        parent, _, child = name.rpartition(".")
        if parent:
            self.module(parent)
            if name in self._modules:
                return self._modules[name]
        path = self._path_of(name)
        if not path.is_file():
            raise ModuleNotFoundError(f"there is no module {name}", name=name)
        module = self._modules[name] = ModuleType(name)
        package = name if path.name == "__init__.py" else parent
        vars(module).update(__file__=str(path), __package__=package, __builtins__=self._builtins)
        if self._tally is None:
            code = compile(text.read(path), str(path), "exec", dont_inherit=True)
        else:
            # The canvas only adds sizes to the places that it is given, and it is the hottest code.
            watch_integers = name != "tapdeck.canvas"
            by_line = self._tally.by_line and str(path).startswith(self.source.home)
            code = instrument(text.read(path), str(path), watch_integers, by_line)
            vars(module).update(instrumented_globals(self._tally))
        exec(code, vars(module))
        if parent:
            setattr(self._modules[parent], child, module)
        return module

    def _path_of(self, name: str) -> Path:
        if name == self._name:
            return self.source.path
        if self.source.is_package and name.startswith(self._name + "."):
            return _file_of(self.source.path.parent.joinpath(*name.split(".")[3:]))
        return _file_of(CORE.joinpath(*name.split(".")[1:]))

    def _import(
        self,
        name: str,
        scope: Mapping[str, Any] | None = None,
        _locals: object = None,
        members: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            name = importlib.util.resolve_name("." * level + name, (scope or {})["__package__"])
        top = name.partition(".")[0]
        if top != "tapdeck":
            return self._modules.get(top) or builtins.__import__(name, fromlist=members or ())
        module = self.module(name)
        for member in members or ():
            if not hasattr(module, member) and self._path_of(f"{name}.{member}").is_file():
                self.module(f"{name}.{member}")
        return module if members else self._modules[top]
