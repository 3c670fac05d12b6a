"""What the save's sections mean: official days, the streak, bests and ghosts."""

import struct

from tapdeck.rng import hash_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.run import Run

_KEEP_HOURS = 48


def _table(console: "Console", tag: str, shape: str) -> "list[tuple[int, ...]]":
    data = console.saved.get(tag, b"")
    return [struct.unpack_from(shape, data, at) for at in range(0, len(data), struct.calcsize(shape))]


def _put(console: "Console", tag: str, shape: str, rows: "list[tuple[int, ...]]") -> None:
    console.saved[tag] = b"".join([struct.pack(shape, *row) for row in rows])


def _streak_on(console: "Console", day: int) -> int:
    return max([row[1] for row in _table(console, "o", ">HH") if row[0] == day] + [0])


def played(console: "Console", day: int) -> bool:
    """Whether that day's official attempt is used up."""
    return _streak_on(console, day) > 0


def streak(console: "Console", day: int) -> int:
    """Days played in a row, up to this day or the one before."""
    return _streak_on(console, day) or _streak_on(console, day - 1)


def use_attempt(console: "Console", day: int) -> None:
    # Each of the last eight days keeps its own streak, so one wrong date does not break the chain.
    row = (day, min(65535, _streak_on(console, day - 1) + 1))
    _put(console, "o", ">HH", _table(console, "o", ">HH")[-7:] + [row])


def _build_key(run: "Run") -> int:
    return hash_text("%s:%s%d%s" % (run.game, run.kind, run.value, run.ticker))


def record_of(console: "Console", name: str) -> int:
    """The best score ever under a run's `best` name."""
    key = hash_text(name)
    return max([row[1] for row in _table(console, "b", ">Ii") if row[0] == key] + [0])


def _recent(console: "Console", hour: int) -> "list[tuple[int, ...]]":
    return [row for row in _table(console, "w", ">IiH") if hour - row[2] & 0xFFFF <= _KEEP_HOURS]


def best(console: "Console", run: "Run", hour: int) -> int:
    """The score to beat: this build's if it is an hourly one, else the record."""
    if run.kind != "h":
        return record_of(console, run.best)
    key = _build_key(run)
    return max([row[1] for row in _recent(console, hour) if row[0] == key] + [0])


def note_score(console: "Console", run: "Run", score: int, hour: int) -> None:
    score = min(score, 0x7FFFFFFF)
    if run.kind == "h" and score > best(console, run, hour):
        key = _build_key(run)
        rows = [row for row in _recent(console, hour) if row[0] != key]
        _put(console, "w", ">IiH", rows[-71:] + [(key, score, hour & 0xFFFF)])
    if score > record_of(console, run.best):
        key = hash_text(run.best)
        rows = [row for row in _table(console, "b", ">Ii") if row[0] != key]
        _put(console, "b", ">Ii", rows[-19:] + [(key, score)])


def _ghost(console: "Console", run: "Run") -> bytes:
    key = struct.pack(">I", _build_key(run))
    for tag in "gh":
        data = console.saved.get(tag, b"")
        if len(data) >= 8 and data[:4] == key:
            return data
    return key + bytes(4)


def ghost(console: "Console", run: "Run") -> bytes:
    return _ghost(console, run)[8:]


def note_ghost(console: "Console", run: "Run", score: int, trace: bytes, today: int) -> None:
    """Two ghosts are kept: that of today's tower, and that of the last other dated or hourly build."""
    old = _ghost(console, run)
    if trace and run.kind in "dh" and struct.unpack_from(">i", old, 4)[0] < score <= 0x7FFFFFFF:
        tag = "g" if run.game == "stacker" and run.kind == "d" and run.value == today else "h"
        for other in "gh":
            if console.saved.get(other) == old:
                del console.saved[other]
        console.saved[tag] = old[:4] + struct.pack(">i", score) + trace[:128]
