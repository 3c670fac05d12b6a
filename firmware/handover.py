"""Keeps the console's state outside the heap, in memory that a restart leaves alone.

It holds a mark, where the screens' state ends, that state, and then a run's tape or, for a restart, the rest.
"""

from firmware.console import SAFE_DISPLAY, TILT, borrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.console import Console

_MARK = b"Tapdeck"  # only from `leave` until `take`: a run that was cut short is never started again
_START = 9
_KINDS = (bytes, str, int, bool, type(None), tuple, list, dict)
_PARKED = "saved stored notice shift_s minutes_known offset_min wake cursors folder"
_CARRIED = "flags ticket ended message heard _typed tries screen"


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


def _store(console: "Console") -> int:
    """Returns where the screens' state ends. Raises ValueError if it is too large or is not plain data."""
    state = {name: getattr(console, name) for name in _PARKED.split()}
    run = getattr(console, "run", None)
    parts = (state, run and run.__dict__, console.outcome and console.outcome.__dict__)
    return _put(console.device.kept or b"", _START, parts)


def _fill(thing: "Any", fields: "dict[str, object]") -> "Any":
    for name in fields:
        setattr(thing, name, fields[name])
    return thing


def park(console: "Console") -> None:
    """Move the screens' state out of the heap, if the board keeps enough memory."""
    try:
        console.parked = console.parked or _store(console)
    except ValueError:
        return
    for name in _PARKED.split() + ["run", "outcome"]:
        setattr(console, name, None)


def unpark(console: "Console") -> None:
    state, run, outcome = _get(console.device.kept, _START)[0]
    _fill(console, state)
    console.run = run and _fill(borrow("firmware.run").Run("", "", 0), run)
    console.outcome = outcome and _fill(borrow("firmware.outcome").Outcome("", [], b"", ""), outcome)
    console.parked = 0


def leave(console: "Console") -> None:
    """Restart. Returns if the board cannot, or cannot keep the state."""
    memory = console.device.kept
    state = {name: getattr(console, name) for name in _CARRIED.split()}
    if isinstance(console.ended, Exception):
        state["ended"] = repr(console.ended)
    try:
        end = console.parked or _store(console)
        _put(memory, end, state)
    except ValueError:
        return
    memory[:_START] = _MARK + bytes([end >> 8, end & 255])
    console.device.restart()
    console.device.sleep_ms(1000)


def take(console: "Console") -> None:
    """At boot, if the mark is there. The screens' state stays parked."""
    memory = console.device.kept
    memory[0] = 0
    console.parked = memory[7] << 8 | memory[8]
    _fill(console, _get(memory, console.parked)[0])
    if console.flags & TILT:
        console.system().use_tilt(True)
    if console.flags & SAFE_DISPLAY:
        console.system().use_displayio(True)
