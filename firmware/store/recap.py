"""Prints a run for the player to pass on, and keeps the last two official ones in the save."""

from firmware import catalog
from firmware.route import Recap
from tapdeck.build import DATE, Build
from tapdeck.schedule import DAILY
from tapdeck.share import share_text
from tapdeck.ticket import OFFICIAL, Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save

_MOST_MARKS = 60
_LONGEST_TAPE = 600  # a tower of about 130 blocks


def text(recap: Recap) -> str:
    return share_text(recap.heading, recap.summary, recap.marks)


def announce(recap: Recap) -> None:
    print("--- share ---")
    print(text(recap))
    if recap.tape:
        print(recap.tape)
    print("--- end ---")


def keep_official(save: "Save", recap: Recap) -> None:
    marks = "".join([str(mark) for mark in recap.marks[:_MOST_MARKS]])
    tape = recap.tape if len(recap.tape) <= _LONGEST_TAPE else ""
    lines = [str(recap.ticket.build.value), recap.heading, marks, tape]
    if not save.sections.get("t", b"").startswith((lines[0] + "\n").encode()):
        save.sections["u"] = save.sections.get("t", b"")  # in case today's date is a mistake
    save.sections["t"] = "\n".join(lines + ["%s=%d" % row for row in recap.summary]).encode()


def official(save: "Save", day: "int | None" = None) -> "Recap | None":
    """The last official run, or only that of one day."""
    for tag in "tu":
        recap = _parse(save.sections.get(tag, b""))
        if recap and day in (None, recap.ticket.build.value):
            return recap
    return None


def _parse(data: bytes) -> "Recap | None":
    recap = Recap()
    try:
        lines = data.decode().split("\n")
        if len(lines) < 5 or lines[2].strip("012") or min(data.replace(b"\n", b" ")) < 32:
            return None
        recap.ticket = Ticket(Build(DAILY, DATE, int(lines[0])), (), b"", OFFICIAL)
        recap.summary = [(line.rpartition("=")[0], int(line.rpartition("=")[2])) for line in lines[4:7]]
    except (ValueError, UnicodeError):
        return None
    recap.title = catalog.title(DAILY)
    recap.heading = lines[1]
    recap.marks = bytes([int(mark) for mark in lines[2]])
    recap.medals = ()
    recap.tape = lines[3]
    recap.new_best = False
    return recap
