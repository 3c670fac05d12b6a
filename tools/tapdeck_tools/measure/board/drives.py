"""The drives that the fake PyGamer is given."""

import re
from functools import cache
from pathlib import Path

from tapdeck import schedule
from tapdeck_tools import games, text
from tapdeck_tools.deploy import build
from tapdeck_tools.deploy.compiler import CIRCUITPYTHON, MICROPYTHON, Compiler
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.board.on_vm import wire
from tapdeck_tools.measure.meter.sandbox import CORE, Sandbox, Source

_SHELL_WORDS = ("arcade", "island", "list")


def source() -> vm.Files:
    return build.sources(CIRCUITPYTHON)


@cache
def compiled() -> vm.Files:
    """A PyGamer's drive, but for the first byte of each .mpy file, which is MicroPython's."""
    return build.compiled(build.sources(CIRCUITPYTHON), Compiler(MICROPYTHON))


@cache
def fake_hardware() -> vm.Files:
    """Compiled, so that it leaves no holes in the heap, and with few names, since a board's cost it none."""
    files = {}
    for path in (
        Path(wire.__file__).with_name(name) for name in ("gauge.py", "hardware.py", "name_table.py")
    ):
        code = re.sub(r"wire\.([A-Z_]+)", lambda name: repr(getattr(wire, name[1])), text.read(path))
        files["lib/" + path.name] = code.encode()
    return build.compiled(files, Compiler(MICROPYTHON))


def name_of(game: Source) -> str:
    """A game's name on the drive, where a maker's own must not be taken for anything else."""
    taken = game.id in (*games.shipped(), *schedule.TICKERS, *_SHELL_WORDS)
    if _ships(game) or (re.fullmatch(r"[a-z][a-z0-9_]*", game.id) and not taken):
        return game.id
    return "own_" + re.sub(r"\W", "_", game.id.lower(), flags=re.ASCII)


def holding(sandbox: Sandbox) -> vm.Files:
    """The compiled drive, with a maker's game added as `deploy` adds it."""
    game = sandbox.source
    if _ships(game):
        return compiled()
    stem = build.GAMES + name_of(game)
    files = {
        stem + name.removeprefix(game.id): text.read(path).encode() for name, path in game.files().items()
    }
    if data := getattr(sandbox.rules, "DATA", None):
        files[(stem + "/" if game.is_package else build.GAMES) + data] = game.path.with_name(
            data
        ).read_bytes()
    return {**compiled(), **build.compiled(files, Compiler(MICROPYTHON), line_numbers=True)}


def _ships(game: Source) -> bool:
    return game.path.resolve().is_relative_to(CORE.resolve() / "games")
