"""The last two official runs, as the save keeps them."""

from firmware import catalog
from firmware.recap import Recap
from tapdeck.build import DATE, Build
from tapdeck.schedule import DAILY
from tapdeck.ticket import OFFICIAL, Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save

_MOST_MARKS = 60
_LONGEST_TAPE = 550  # a tower of about 120 blocks. With that, all that a save never sheds fits in it


def keep_official(save: "Save", recap: Recap) -> None:
    marks = "".join([str(mark) for mark in recap.marks[:_MOST_MARKS]])
    tape = recap.tape if len(recap.tape) <= _LONGEST_TAPE else ""
    lines = [str(recap.ticket.build.value), recap.heading, marks, tape]
    if not save.sections.get("t", b"").startswith((lines[0] + "\n").encode()):
        save.sections["u"] = save.sections.get("t", b"")  # in case today's date is a mistake
    save.sections["t"] = "\n".join(lines + ["%s=%d" % row for row in recap.summary]).encode()


def officials(save: "Save") -> "list[Recap]":
    """The later one first."""
    return [recap for recap in [_parse(save.sections.get(tag, b"")) for tag in "tu"] if recap]


def official(save: "Save", day: "int | None" = None) -> "Recap | None":
    """The last official run, or only that of one day."""
    for recap in officials(save):
        if day in (None, recap.ticket.build.value):
            recap.title = catalog.title(DAILY)
            return recap
    return None


def _parse(data: bytes) -> "Recap | None":
    try:
        lines = data.decode().split("\n")
        if len(lines) < 5 or lines[2].strip("012") or min(data.replace(b"\n", b" ")) < 32:
            return None
        recap = Recap(Ticket(Build(DAILY, DATE, int(lines[0])), (), b"", OFFICIAL))
        recap.summary = [(line.rpartition("=")[0], int(line.rpartition("=")[2])) for line in lines[4:7]]
    except (ValueError, UnicodeError):
        return None
    recap.heading = lines[1]
    recap.marks = bytes([int(mark) for mark in lines[2]])
    recap.tape = lines[3]
    return recap
