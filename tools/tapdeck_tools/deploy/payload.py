"""The files that a deploy puts on a board."""

import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tapdeck_emulator import drive
from tapdeck_tools import owngame
from tapdeck_tools.errors import BadInput

CIRCUITPYTHON, MICROPYTHON, LINUX = "CircuitPython", "MicroPython", "Python"
GAMES = "lib/tapdeck/games/"
OWN_LEVELS = GAMES + "cups/own.bin"
MAIN_PY = b'''"""Starts Tapdeck. MicroPython runs this file at power-on."""

import sys

if "/lib" not in sys.path:
    sys.path.append("lib")

from firmware.main import run

run()
'''
_MPY_HEADS = {CIRCUITPYTHON: b"C\x06", MICROPYTHON: b"M\x06"}


@dataclass
class Payload:
    start: str  # the file that the board runs; it is written last
    files: dict[str, bytes]
    own: dict[str, bytes] = field(default_factory=dict)  # the user's games and levels: never removed
    libraries: tuple[str, ...] = ()  # folders or modules in `files` that give way to the user's copy
    shadows: dict[str, bytes | None] = field(default_factory=dict)  # must go, with our own version if any


def _drivers() -> dict[str, Path]:
    """For the clock chip and the accelerometer. Most boards have adafruit_bus_device built in."""
    bus = ("adafruit_bus_device/__init__.py", "adafruit_bus_device/i2c_device.py")
    return drive.libraries() | {f"lib/{path}": drive.installed("busdevice", path) for path in bus}


def gather(runtime: str, games: Sequence[Path] = (), levels: Path | None = None) -> Payload:
    files = {path: source.read_bytes() for path, source in drive.shipped().items()}
    payload = Payload("code.py", files)
    if runtime == MICROPYTHON:
        del files["code.py"]
        payload.start, files["main.py"] = "main.py", MAIN_PY
    elif runtime == CIRCUITPYTHON:
        payload.shadows["code.txt"] = None  # the board would run it instead of code.py
        drivers = _drivers()
        payload.libraries = tuple(sorted({"lib/" + Path(path.split("/")[1]).stem for path in drivers}))
        files.update({path: source.read_bytes() for path, source in drivers.items()})
    for game in games:
        for name, data in owngame.files(game).items():
            if GAMES + name in files or payload.own.setdefault(GAMES + name, data) != data:
                raise BadInput(f"{game}: another game already has a file called {name}; rename one")
    if levels is not None:
        from tapdeck_tools.levels.packs import pack_folder  # it loads a solver that other deploys never need

        payload.own[OWN_LEVELS] = pack_folder(levels)
    return payload


def _stays_source(path: str, start: str) -> bool:
    """The menu reads a game's title from the first line of its .py."""
    titled = path.startswith(GAMES) and ("/" not in path.removeprefix(GAMES) or path.endswith("/__init__.py"))
    return path == start or titled or path.startswith("boards/") or not path.endswith(".py")


def precompile(payload: Payload, runtime: str, compiler: str) -> None:
    """Replace sources with what `compiler` makes of them."""
    if runtime not in _MPY_HEADS:
        raise BadInput("--mpy-cross: a Raspberry Pi runs ordinary Python, which cannot load .mpy files")
    with tempfile.TemporaryDirectory() as scratch:
        source, result = Path(scratch, "in.py"), Path(scratch, "out.mpy")
        for path in [path for path in payload.files if not _stays_source(path, payload.start)]:
            source.write_bytes(payload.files[path])
            result.unlink(missing_ok=True)
            command = [compiler, "-s", path, "-o", str(result), str(source)]
            try:
                done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
            except (OSError, subprocess.TimeoutExpired) as error:
                raise BadInput(f"--mpy-cross {compiler}: cannot run it: {error}") from error
            if done.returncode or not result.exists():
                said = (done.stderr + done.stdout).decode(errors="replace").strip().splitlines()
                raise BadInput(
                    f"--mpy-cross {compiler}: no result for {path}: {said[-1] if said else 'no message'}"
                )
            compiled = result.read_bytes()
            if not compiled.startswith(_MPY_HEADS[runtime]):
                raise BadInput(
                    f"--mpy-cross {compiler}: this board cannot load its files; "
                    f"use {runtime}'s own compiler, of the version that the board runs"
                )
            payload.shadows[path] = payload.files.pop(path)  # x.py beats x.mpy
            payload.files[path.removesuffix(".py") + ".mpy"] = compiled
