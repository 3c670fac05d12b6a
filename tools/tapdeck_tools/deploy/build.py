"""The built drive: Tapdeck's device code as a board gets it."""

import os
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib import resources
from pathlib import Path

from tapdeck_emulator.drive import shipped
from tapdeck_tools.deploy.compiler import CIRCUITPYTHON, MICROPYTHON, Compiler, compiled_path
from tapdeck_tools.deploy.shrink import shrink

FOLDERS = ("boards/", "firmware/", "lib/tapdeck/")
GAMES = "lib/tapdeck/games/"
_WEB_DRIVER = "firmware/drivers/web/"  # a board's flash has no room to spare for it
_FOREIGN_DRIVERS = {
    CIRCUITPYTHON: ("blinka/", "micropython/", "file_system.", "key_scanner.", "st7789_hat."),
    MICROPYTHON: ("blinka/", "circuitpython/"),
}
_PROTOCOLS = resources.files("tapdeck") / "protocols.pyi"  # has the names that a front may use
_GAME = re.compile(GAMES + r"([A-Za-z][\w-]*)(?:/__init__)?\.py")
_EMBLEM = re.compile(rb'^EMBLEM = """.*?""".*?$\n?', re.MULTILINE | re.DOTALL)
_MEDALS = re.compile(rb"^MEDALS =.*\n?", re.MULTILINE)


def start_file(runtime: str) -> str:
    return "main.py" if runtime == MICROPYTHON else "code.py"


def for_boards() -> dict[str, Path]:
    """The device code that boards need, by path."""
    return {path: file for path, file in shipped().items() if not path.startswith(_WEB_DRIVER)}


def for_browser() -> dict[str, bytes]:
    """The console and the core, with every driver. The page starts it, and is its board."""
    folders = ("firmware/", "lib/")
    return {path: file.read_bytes() for path, file in shipped().items() if path.startswith(folders)}


def sources(runtime: str) -> dict[str, bytes]:
    """The drive as source, by path."""
    files = {path: source.read_bytes() for path, source in for_boards().items()}
    files[start_file(runtime)] = files.pop("code.py")
    return files


def drive(runtime: str) -> dict[str, bytes]:
    """The compiled drive, by path."""
    return usable(compiled(sources(runtime), Compiler(runtime)), runtime)


def usable(files: Mapping[str, bytes], runtime: str) -> dict[str, bytes]:
    """Compiled files run on one runtime only, and small drives have no room for the others' drivers."""
    foreign = tuple("firmware/drivers/" + name for name in _FOREIGN_DRIVERS[runtime])
    return {path: data for path, data in files.items() if not path.startswith(foreign)}


def compiled(files: Mapping[str, bytes], compiler: Compiler, line_numbers: bool = False) -> dict[str, bytes]:
    """`files` with every module compiled, and a label for each game. A board starts only from source."""
    modules = [path for path in files if path.endswith(".py") and "/" in path]
    built = {path: data for path, data in files.items() if path not in modules}
    texts = files if line_numbers else shrunk(files)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda path: compiler.compile(path, texts[path], line_numbers), modules)
        built.update(zip(map(compiled_path, modules), results, strict=True))
    for path in modules:
        if game := _GAME.fullmatch(path):
            built[f"{GAMES}{game[1]}.label"] = label(files[path])
    return dict(sorted(built.items()))


def shrunk(files: Mapping[str, bytes]) -> dict[str, bytes]:
    texts = {path: data for path, data in files.items() if path.endswith(".py")}
    return shrink({**texts, "lib/tapdeck/protocols.pyi": _PROTOCOLS.read_bytes()})


def label(source: bytes) -> bytes:
    """What the menu shows of a game without importing it: the first line, the medals and the emblem."""
    source = source.replace(b"\r\n", b"\n")
    found = (_MEDALS.search(source), _EMBLEM.search(source))
    return (
        source.partition(b"\n")[0] + b"\n" + b"".join(part[0].rstrip(b"\n") + b"\n" for part in found if part)
    )
