"""Records, the bests of hourly builds, and ghosts. None expires, so a wrong date deletes none."""

import struct

from firmware import labels
from tapdeck.build import DATE, HOUR
from tapdeck.rng import hash_text
from tapdeck.schedule import DAILY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save
    from tapdeck.build import Build
    from tapdeck.ticket import Ticket

# Sections of the save, each with the shape of its rows.
_RECORDS = ("b", ">Ii")  # hash of the record's name, score
_HOURLY = ("w", ">IiH")  # hash of the build, score, low bits of its hour
_GHOSTS = "gih"  # of today's daily build, of the one before it, and of one other build
_MOST_RECORDS = 20
_MOST_HOURLY = 72
_MOST_SCORE = 0x7FFFFFFF
_GHOST_BYTES = 128


def _key(build: "Build") -> int:
    return hash_text("%s:%s%d%s" % (build.game, build.kind, build.value, build.ticker))


def _score(save: "Save", section: "tuple[str, str]", key: int) -> int:
    return max([row[1] for row in save.table(section) if row[0] == key] + [0])


def _raise(save: "Save", section: "tuple[str, str]", most: int, row: "tuple[int, ...]") -> None:
    if row[1] > _score(save, section, row[0]):
        others = [other for other in save.table(section) if other[0] != row[0]]
        save.put_table(section, others[1 - most :] + [row])


def record(save: "Save", name: str) -> int:
    return _score(save, _RECORDS, hash_text(name))


def of_hour(save: "Save", build: "Build") -> int:
    return _score(save, _HOURLY, _key(build))


def to_beat(save: "Save", ticket: "Ticket") -> int:
    """This build's best if it is an hourly one, else the record."""
    return of_hour(save, ticket.build) if ticket.build.kind == HOUR else record(save, labels.record(ticket))


def note_score(save: "Save", ticket: "Ticket", score: int) -> None:
    build = ticket.build
    score = min(score, _MOST_SCORE)
    if build.kind == HOUR:
        _raise(save, _HOURLY, _MOST_HOURLY, (_key(build), score, build.value & 0xFFFF))
    _raise(save, _RECORDS, _MOST_RECORDS, (hash_text(labels.record(ticket)), score))


def _ghost(save: "Save", build: "Build") -> bytes:
    """The build's hash, the ghost's score, and its trace."""
    key = struct.pack(">I", _key(build))
    for tag in _GHOSTS:
        data = save.sections.get(tag, b"")
        if len(data) >= 8 and data[:4] == key:
            return data
    return key + bytes(4)


def ghost(save: "Save", build: "Build") -> bytes:
    return _ghost(save, build)[8:]


def note_ghost(save: "Save", build: "Build", score: int, trace: bytes, today: int) -> None:
    old = _ghost(save, build)
    if trace and build.kind in (DATE, HOUR) and struct.unpack_from(">i", old, 4)[0] < score <= _MOST_SCORE:
        sections = save.sections
        for tag in _GHOSTS:
            if sections.get(tag) == old:
                del sections[tag]
        todays = (build.game, build.kind, build.value) == (DAILY, DATE, today)
        if todays and "g" in sections:
            sections["i"] = sections["g"]  # in case today's date is a mistake
        sections["g" if todays else "h"] = old[:4] + struct.pack(">i", score) + trace[:_GHOST_BYTES]
