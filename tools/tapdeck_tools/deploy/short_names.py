"""Shortens the names that only one part of the drive knows: the console, or one shipped game.

Every part takes them from the same row, so a game adds few to those that the console has loaded. A name
is the same name wherever its part uses it, and it is kept if anything outside the part may mean it.
"""

import array
import ast
import builtins
import io
import keyword
import re
import string
import types
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import count, product

Trees = Mapping[str, ast.Module]

_GAME = re.compile(r"tapdeck\.games\.(\w+)")
_CONSOLE = "the console"
_DRIVERS = "firmware/drivers/"  # only these handle the objects of a runtime's own modules
_TYPES = (
    *(str, bytes, bytearray, memoryview, array.array, int, list, dict, set, range),
    *(types.GeneratorType, io.TextIOWrapper, io.BufferedRandom, OSError, StopIteration),
)
_PYTHONS = {"self", *keyword.kwlist, *vars(builtins), *(name for kind in _TYPES for name in dir(kind))}
# Python's own, one that is short already, or an error's, which the crash screen shows.
_SETTLED = re.compile(r"__.*|_\d+|.*Error")


@cache
def nodes(tree: ast.AST) -> list[ast.AST]:
    """Walking is most of the work, so it is done once. Clear the cache after changing a tree's shape."""
    return list(ast.walk(tree))


def module_name(path: str) -> str:
    return path.removeprefix("lib/").rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def part_of(module: str) -> str | None:
    """None for what a user's game or board file may call into."""
    if game := _GAME.match(module):
        return game[1]
    return _CONSOLE if f"{module}.".startswith(("firmware.", "tapdeck.island.")) else None


def shorten(trees: Trees) -> None:
    """Rename in place. The trees that belong to no part are only read."""
    parts = _parts(trees)
    public = [tree for path, tree in trees.items() if not part_of(module_name(path))]
    kept = _PYTHONS | {word for path in trees for word in module_name(path).split(".")}
    kept |= {name for tree in public for name in exposed(tree)}
    console = parts.pop(_CONSOLE, {})
    kept |= _shorten_part(console, kept)
    for game in parts.values():
        _shorten_part(game, kept)


def exposed(tree: ast.Module) -> Iterator[str]:
    """The names by which a module may reach another's, or be reached."""
    yield from _defined(tree)
    for node in nodes(tree):
        match node:
            case ast.Attribute(attr=name) | ast.alias(name=name) | ast.keyword(arg=str(name)):
                yield name
            case ast.Constant(value=str(name)):
                yield name


def _parts(trees: Trees) -> dict[str, dict[str, ast.Module]]:
    """A game that imports another part, or that one imports, counts as the console."""
    joined: set[str | None] = set()
    for path, tree in trees.items():
        own = part_of(module_name(path))
        for other in map(part_of, _imported(tree)):
            if other not in (None, own):
                joined |= {own, other}
    parts: dict[str, dict[str, ast.Module]] = {}
    for path in sorted(trees):
        if part := part_of(module_name(path)):
            parts.setdefault(_CONSOLE if part in joined else part, {})[path] = trees[path]
    return parts


def _imported(tree: ast.Module) -> Iterator[str]:
    for node in nodes(tree):
        match node:
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=str(module), names=names, level=0):
                yield from (f"{module}.{alias.name}" for alias in names)


def _shorten_part(part: Trees, kept: set[str]) -> set[str]:
    """Returns what the part still exposes under its own name."""
    kept = kept | {name for path, tree in part.items() for name in _foreign(path, tree)}
    spellings = [list(_spellings(tree)) for tree in part.values()]
    uses = Counter(name for module in spellings for name in {getattr(*place) for place in module})
    own = {name for tree in part.values() for name in _defined(tree) if not _SETTLED.fullmatch(name)} - kept
    left = {name for tree in part.values() for name in exposed(tree)} - own
    # The names that most modules use come first, since those are the likeliest to be loaded.
    ranked = sorted(own, key=lambda name: (-uses[name], name))
    short = dict(zip(ranked, _row(kept | uses.keys()), strict=False))
    for module in spellings:
        for node, field in module:
            name = getattr(node, field)
            setattr(node, field, short.get(name, name))
    for node in (node for tree in part.values() for node in nodes(tree)):
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [short.get(name, name) for name in node.names]
    return left


def _row(taken: set[str]) -> Iterable[str]:
    words = ("".join(letters) for size in count(1) for letters in product(string.ascii_letters, repeat=size))
    return (word for word in words if word not in taken)


def _spellings(tree: ast.Module) -> Iterator[tuple[ast.AST, str]]:
    """Each node's field that holds a name."""
    for node in nodes(tree):
        for field in ("id", "attr", "name", "asname", "arg"):
            if getattr(node, field, None):
                yield node, field


def _defined(tree: ast.Module) -> Iterator[str]:
    """Functions, classes, their and the module's variables, and the attributes that are set on `self`."""
    for node in nodes(tree):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                yield name
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
        if isinstance(node, ast.Module | ast.ClassDef):
            for statement in node.body:
                if isinstance(statement, ast.Assign | ast.AnnAssign):
                    stored = (it for it in ast.walk(statement) if isinstance(it, ast.Name))
                    yield from (it.id for it in stored if isinstance(it.ctx, ast.Store))


def _foreign(path: str, tree: ast.Module) -> Iterator[str]:
    """The names in a part's module that may belong to something else, or whose spelling matters."""
    imports = (node for node in nodes(tree) if isinstance(node, ast.Import))
    modules = {it.asname or it.name for node in imports for it in node.names if not part_of(it.name)}
    yield from modules
    for node in nodes(tree):
        match node:
            case ast.Constant(value=str(name)) | ast.keyword(arg=str(name)):
                yield name
            case ast.Attribute(attr=name) if path.startswith(_DRIVERS):
                yield name
            case ast.ClassDef(body=body) if path.startswith(_DRIVERS):
                yield from (method.name for method in body if isinstance(method, ast.FunctionDef))
            case ast.Attribute(value=ast.Name(id=owner), attr=name) if owner in modules:
                yield name
            case ast.ImportFrom(module=str(module), names=names, level=0) if not part_of(module):
                yield from (alias.name for alias in names)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=ast.Name(id="const"))):
                if name.startswith("_"):  # which tells the compiler not to store it
                    yield name
