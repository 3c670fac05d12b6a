"""Loads device code from a virtual drive into a module table of its own."""

import __future__

import posixpath
import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from tapdeck_emulator.drive import Compiled
from tapdeck_emulator.hardware.volume import Volume

Builtin = ModuleType | Path  # a stand-in, or source that the firmware has frozen in


def module(name: str, **members: object) -> ModuleType:
    made = ModuleType(name)
    vars(made).update(members)
    return made


def subset(source: ModuleType, names: str, name: str = "") -> ModuleType:
    return module(name or source.__name__, **{member: getattr(source, member) for member in names.split()})


@lru_cache(maxsize=1024)
def _compile(source: bytes, filename: str, lazy_annotations: bool) -> CodeType:
    flags = __future__.annotations.compiler_flag if lazy_annotations else 0
    code: CodeType = compile(source, filename, "exec", flags, dont_inherit=True)
    return code


class Importer:
    """Nothing comes from the host's `sys.modules`: what is not a stand-in or on the drive is missing."""

    def __init__(self, volume: Volume, root: str, small: bool) -> None:
        self.volume = volume
        self.root = root  # where the drive is mounted, with a slash at the end
        self.small = small  # MicroPython's rules, which CircuitPython shares
        self.modules: dict[str, ModuleType] = {}
        self.path: list[str] = []
        self.built_in: Mapping[str, Builtin] = {}
        self.builtins: dict[str, Any] = {}
        self.filenames: dict[str, str] = {}  # of compiled code -> on the board

    def on_drive(self, path: str) -> str | None:
        """A path of the board's, relative to its drive. The working folder is always the root folder."""
        path = posixpath.normpath("/" + path.lstrip("/")).rstrip("/") + "/"
        return path[len(self.root) : -1] if path.startswith(self.root) else None

    def import_statement(
        self,
        name: str,
        scope: Mapping[str, Any] | None = None,
        _locals: object = None,
        names: Sequence[str] | None = None,
        level: int = 0,
        /,
    ) -> ModuleType:
        if level and scope:
            parts = scope["__name__"].split(".")
            name = ".".join(parts[: len(parts) - level + ("__path__" in scope)] + [name] * bool(name))
        found = self.load(name)
        if not names:
            return self.load(name.partition(".")[0])
        for member in names:
            if member != "*" and not hasattr(found, member):
                inner = f"{name}.{member}"
                try:
                    setattr(found, member, self.load(inner))
                except ImportError as error:
                    # `__import__` lets a missing name pass, but `from` would then take the host's module.
                    if error.name != inner or inner in sys.modules:
                        raise
        return found

    def load(self, name: str) -> ModuleType:
        package, _, leaf = name.rpartition(".")
        parent = self.load(package) if package else None
        if name in self.modules:
            return self.modules[name]
        built_in = self.built_in.get(name)
        if isinstance(built_in, ModuleType):
            return built_in
        if built_in:
            found = self._run(name, str(built_in), built_in.read_bytes(), str(built_in), None)
        else:
            folders = getattr(parent, "__path__", []) if parent else self.path
            found = self._find(name, leaf, [folders] if isinstance(folders, str) else folders)
        if parent:
            setattr(parent, leaf, found)
        return found

    def _find(self, name: str, leaf: str, folders: Sequence[str]) -> ModuleType:
        for folder in folders:
            stem = posixpath.join(folder, leaf)
            inside = self.on_drive(stem)
            if not inside:
                continue
            for ending in ("/__init__.py", "/__init__.mpy", ".py", ".mpy"):
                if self.volume.is_file(inside + ending) and (self.small or ending.endswith(".py")):
                    return self.run_file(name, stem + ending, stem if "/" in ending else None)
            if self.volume.names(inside):
                return self._run(name, stem, b"", stem, stem)
        raise ImportError(f"no module named '{name}'", name=name)

    def run_file(self, name: str, path: str, folder: str | None = None) -> ModuleType:
        inside = self.on_drive(path) or ""
        given = self.volume.given.get(inside)
        if isinstance(given, Compiled):
            given = given.source
            source = given.read_bytes() if isinstance(given, Path) else given
        elif path.endswith(".mpy"):
            raise ValueError("incompatible .mpy file")  # a board's words for one that it cannot load
        else:
            source = self.volume.read(inside)
        return self._run(name, path, source, str(given) if isinstance(given, Path) else path, folder)

    def _run(self, name: str, path: str, source: bytes, filename: str, folder: str | None) -> ModuleType:
        made = module(name, __file__=path, __builtins__=self.builtins)
        if folder:
            vars(made)["__path__"] = folder if self.small else [folder]
        self.filenames[filename] = path
        code = _compile(source, filename, self.small)
        self.modules[name] = made
        try:
            exec(code, vars(made))
        except BaseException:
            if name != "__main__":
                self.modules.pop(name, None)
            raise
        return made
