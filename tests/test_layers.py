"""Imports point one way: tools -> emulator -> (boots) code.py -> firmware -> boards, lib."""

import ast
import re
from pathlib import Path

import pytest

from tapdeck.schedule import LINE_UP

ROOT = Path(__file__).parents[1]
EXACT = {"array", "micropython"}
PLAIN = EXACT | {"binascii", "gc", "os", "struct", "sys"}


def imports(source):
    """What a file imports when it runs. Imports for the type checker are left out."""
    todo = [ast.parse(source)]
    while todo:
        node = todo.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            todo.extend(ast.iter_child_nodes(node))


def allowed(path, name):
    top = name.split(".")[0]
    if path.startswith("tools/"):
        return top not in ("firmware", "boards")
    if path.startswith("emulator/"):
        return top not in ("firmware", "boards", "tapdeck_tools")
    if path == "code.py":
        return top in ("firmware", "os", "sys")
    if path.startswith("boards/"):
        return top == "boards"
    if path.startswith("firmware/"):
        if name.startswith("tapdeck.games."):
            return False
        if path.startswith("firmware/drivers/"):
            return top not in ("tapdeck_emulator", "tapdeck_tools")
        return top in PLAIN or top in ("firmware", "tapdeck")
    own = ".".join(path.removesuffix(".py").split("/")[1 : 4 if "/games/" in path else 3])
    if name.startswith(("tapdeck.games", "tapdeck.island")):
        return name.startswith(own + ".")
    return top in EXACT or top == "tapdeck"


def test_the_firmware_names_no_game():
    named = [
        (path.name, node.value)
        for path in (ROOT / "firmware").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if set(re.findall("[a-z]+", node.value.lower())) & set(LINE_UP)
    ]
    assert named == []


def test_only_one_module_unloads_or_restarts():
    files = [*(ROOT / "firmware").rglob("*.py"), *(ROOT / "lib").rglob("*.py")]
    pattern = r"del sys\.modules|modules\.pop|\.restart\("
    doers = [path.name for path in files if re.search(pattern, path.read_text("utf-8"))]
    assert doers == ["memory.py"]


def test_every_import_points_the_right_way():
    files = [ROOT / "code.py"]
    for folder in ("boards", "firmware", "lib", "emulator", "tools"):
        files += (ROOT / folder).rglob("*.py")
    paths = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}
    assert len(paths) > 100
    assert [(path, name) for path in paths for name in imports(paths[path]) if not allowed(path, name)] == []


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("lib/tapdeck/rng.py", "import time"),
        ("lib/tapdeck/tape.py", "from tapdeck.games import lanes"),
        ("lib/tapdeck/games/orbit.py", "def f():\n    from firmware import clock"),
        ("lib/tapdeck/games/orbit.py", "from tapdeck.games.glide import create"),
        ("firmware/menus/ui.py", "import board"),
        ("firmware/catalog.py", "from tapdeck.games import lanes"),
        ("firmware/drivers/x.py", "import tapdeck_emulator"),
        ("boards/pygamer.py", "import board"),
        ("emulator/tapdeck_emulator/x.py", "from tapdeck_tools import cli"),
    ],
)
def test_a_wrong_import_is_noticed(path, source):
    assert not all(allowed(path, name) for name in imports(source))
