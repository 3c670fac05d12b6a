"""What would keep Tapdeck from starting although every file has been copied."""

from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from tapdeck_tools.deploy.compiler import LINUX
from tapdeck_tools.deploy.volume import Volume
from tapdeck_tools.errors import BadInput
from tapdeck_tools.ownboard import facts, stock

_MODULE_ENDINGS = ("", ".py", ".mpy")
# Built-in modules that Tapdeck uses and that a file in the root folder can replace.
_REPLACEABLE = ("array", "binascii", "errno", "io", "json", "os", "select", "struct", "time")
_ON_A_PI = ("board", "digitalio", "signal")


def refuse_hidden_modules(
    volume: Volume, runtime: str, files: Collection[str], removed: Collection[str]
) -> None:
    """Import looks in the root folder before lib/, and takes a folder before a file of the same name."""
    hiding = _in_root(volume, ["tapdeck"]) if runtime != LINUX else []  # there, code.py puts lib/ first
    modules = {str(PurePosixPath(path).with_suffix("")) for path in files if path.endswith((".py", ".mpy"))}
    for folder in sorted({module.rpartition("/")[0] for module in modules} - {""}):
        staying = {f"{folder}/{name}" for name in volume.entries(folder) or ()} - set(removed)
        hiding += [path for path in sorted(staying) if path.lower() in modules and _is_folder(volume, path)]
    if hiding:
        raise BadInput(
            f"{volume.name}: your {', '.join(hiding)} would hide Tapdeck's module of that name, "
            "so the board could not start it; rename or remove yours, and deploy again"
        )


def replaced_modules(volume: Volume, runtime: str) -> list[str]:
    """Notes. They are not refusals, because such a file may only add to the module that it replaces."""
    return [
        f"your {name} can take the place of a module that Tapdeck imports; if Tapdeck fails, rename it"
        for name in _in_root(volume, _REPLACEABLE + (_ON_A_PI if runtime == LINUX else ()))
    ]


def _in_root(volume: Volume, modules: Collection[str]) -> list[str]:
    wanted = {module + ending for module in modules for ending in _MODULE_ENDINGS}
    found = [name for name in volume.entries("") or () if name.lower() in wanted]
    return [name for name in found if "." in name or _is_folder(volume, name)]


def _is_folder(volume: Volume, path: str) -> bool:
    return volume.entries(path) is not None


def unprofiled_board(board: str, settings: Mapping[str, str]) -> list[str]:
    """Notes on a CircuitPython board that boards/ does not describe. Refuses one that has no display."""
    known = stock.find(board)
    if known and not known.has_display:
        raise BadInput(
            f"a {board} has no built-in display that Tapdeck can use; "
            f"describe the panel that you wired in a board file, and add --board {facts.file_name(board)}"
        )
    notes = ["this board has no profile; Tapdeck starts only with a built-in display of 160x128 or more"]
    pin = next(iter(settings.get("TAPDECK_BUTTON", "").replace("board.", "").split()), "")
    if not pin or (known and pin not in known.pins):
        notes.append(
            'it will not start until settings.toml names its button\'s pin, as TAPDECK_BUTTON = "D5"'
        )
    return notes
