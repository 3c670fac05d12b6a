"""Prints a run for the player to pass on, and keeps the official one across a restart."""

from firmware.outcome import Outcome
from tapdeck.share import share_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

_MAX_MARKS = 60
_MAX_TAPE = 600  # a tower of about 130 blocks


def text(outcome: Outcome) -> str:
    return share_text(outcome.heading, outcome.summary, outcome.marks)


def announce(outcome: Outcome) -> None:
    print("--- share ---")
    print(text(outcome))
    if outcome.tape:
        print(outcome.tape)
    print("--- end ---")


def keep(console: "Console", day: int, outcome: Outcome) -> None:
    lines = [str(day), outcome.heading, "".join([str(mark) for mark in outcome.marks[:_MAX_MARKS]])]
    lines.append(outcome.tape if len(outcome.tape) <= _MAX_TAPE else "")
    console.saved["t"] = "\n".join(lines + ["%s=%d" % row for row in outcome.summary]).encode()


def kept(console: "Console", day: "int | None" = None) -> "Outcome | None":
    """The last official result, or only that of one day."""
    try:
        lines = console.saved.get("t", b"").decode().split("\n")
        if len(lines) < 5 or lines[2].strip("012") or day not in (None, int(lines[0])):
            return None
        summary = [(line.rpartition("=")[0], int(line.rpartition("=")[2])) for line in lines[4:7]]
    except (ValueError, UnicodeError):
        return None
    return Outcome(lines[1], summary, bytes([int(mark) for mark in lines[2]]), lines[3])
