"""Carries the console's state through a restart, in memory that the restart leaves alone."""

from firmware.console import SAFE_DISPLAY, TILT, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.console import Console

_MARK = b"Tapdeck"
_KINDS = (bytes, str, int, bool, type(None), tuple, list, dict)
_CARRIED = """flags saved stored notice shift_s minutes_known offset_min ended message wake cursors folder
heard _typed tries screen"""


def _put(memory: "Any", at: int, value: "Any") -> int:
    """A value is its kind, a length, and then that many bytes or values. Returns where it ends."""
    kind = _KINDS.index(type(value))
    if 0 < kind < 5:
        value = str(value).encode()
    size = len(value)
    data = b"" if kind > 4 else value
    if at + 3 + len(data) > len(memory):
        raise ValueError
    memory[at : at + 3] = bytes([kind, size >> 8, size & 255])
    at += 3
    if kind > 4:
        for item in value.items() if kind == 7 else value:
            at = _put(memory, at, item)
    elif size:
        memory[at : at + size] = data
    return at + len(data)


def _get(memory: "Any", at: int) -> "tuple[Any, int]":
    kind = memory[at]
    size = memory[at + 1] << 8 | memory[at + 2]
    at += 3
    if kind < 5:
        data = bytes(memory[at : at + size])
        value = data.decode() if kind == 1 else int(data.decode()) if kind == 2 else data
        return data == b"True" if kind == 3 else None if kind == 4 else value, at + size
    items = []
    for _ in range(size):
        item, at = _get(memory, at)
        items.append(item)
    return tuple(items) if kind == 5 else dict(items) if kind == 7 else items, at


def leave(console: "Console") -> None:
    """Restart. Returns if the board cannot, or if the state is too large or is not plain data."""
    memory = console.system().kept_memory() or bytearray()
    state = {name: getattr(console, name) for name in _CARRIED.split()}
    run = console.run.__dict__ if hasattr(console, "run") else None
    try:
        _put(memory, len(_MARK), (state, run, console.outcome and console.outcome.__dict__))
    except ValueError:
        return
    memory[: len(_MARK)] = _MARK
    console.system().restart()


def park(console: "Console") -> None:
    """Move the save's sections out of the heap, if the board keeps enough memory."""
    try:
        _put(console.system().kept_memory() or bytearray(), len(_MARK), console.saved)
    except ValueError:
        return
    console.saved = {}
    console.parked = True


def unpark(console: "Console") -> None:
    console.saved = _get(console.system().kept_memory(), len(_MARK))[0]
    console.parked = False


def _fill(thing: "Any", fields: "dict[str, object]") -> "Any":
    for name in fields:
        setattr(thing, name, fields[name])
    return thing


def take(console: "Console") -> bool:
    """At boot. False unless the console left its state."""
    memory = console.system().kept_memory()
    if not memory or memory[: len(_MARK)] != _MARK:
        return False
    memory[0] = 0
    state, run, outcome = _get(memory, len(_MARK))[0]
    _fill(console, state)
    if run:
        console.run = _fill(Run("", "", 0), run)
    if outcome:
        from firmware.outcome import Outcome

        console.outcome = _fill(Outcome("", [], b"", ""), outcome)
    if console.screen == "play" and console.run.official:
        console.system().autoreload(False)
    if console.flags & TILT:
        console.system().use_tilt(True)
    if console.flags & SAFE_DISPLAY:
        console.system().use_displayio(True)
    return True
