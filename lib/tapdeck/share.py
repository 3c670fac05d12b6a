"""What a player passes on: the share text, and a tape cut into pages for QR codes."""

from tapdeck.build import SEED
from tapdeck.rng import hash_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.build import Build
    from tapdeck.protocols import Rules

MAX_MARKS = 30
PAGE_BYTES = 230  # the most that a QR code on the playfield holds
PAGE_PREFIX = "TAPPAGE-"
LONGEST_URL = 100  # so that a code which is a link still has room for a part of its tape
_SQUARES = ("\U0001f7e9", "\U0001f7e8", "\U0001f7e5", "\U0001f3c1")  # the last is a chequered flag
_SHAPES = ("\U0001f7e9", "\U0001f536", "\u274c", "\U0001f3c1")  # a square, a diamond and a cross


def heading(rules: "Rules | None", title: str, build: "Build", note: str = "") -> str:
    """The first line. `note` says why a run is not the official or live one."""
    text = getattr(rules, "SHARE_TITLE", title)
    if build.kind != SEED or not note:
        text += " " + build.label()
    return "%s (%s)" % (text, note) if note else text


def share_text(first_line: str, summary: "list[tuple[str, int]]", marks: bytes, shapes: bool = False) -> str:
    signs = _SHAPES if shapes else _SQUARES
    lines = [first_line]
    if summary:
        lines.append(" \u00b7 ".join(["%s %d" % row for row in summary[:2]]))
    for at in range(0, min(len(marks), MAX_MARKS), 10):
        lines.append("".join([signs[mark] for mark in marks[at : at + 10]]))
    return "\n".join(lines)


def pages(tape: str, start: str = "") -> "list[str]":
    """The tape itself if one QR code holds it, else TAPPAGE-<id>-<n>-<of>.<part>-EOP pages.

    `start` stands before each, to make it a link.
    """
    if len(start) + len(tape) <= PAGE_BYTES:
        return [start + tape]
    size = PAGE_BYTES - len(start) - 26
    count = (len(tape) + size - 1) // size
    name = hash_text(tape) & 0xFFFF
    return [
        "%s%s%04x-%d-%d.%s-EOP" % (start, PAGE_PREFIX, name, i + 1, count, tape[i * size : (i + 1) * size])
        for i in range(count)
    ]
