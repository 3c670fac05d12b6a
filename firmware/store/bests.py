"""Records, the bests of hourly builds, and ghosts."""

import struct

from firmware import catalog
from tapdeck.build import DATE, HOUR, Build
from tapdeck.rng import hash_text
from tapdeck.schedule import DAILY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save
    from tapdeck.ticket import Ticket

# Sections of the save, each with the shape of its rows.
_RECORDS = ("b", ">Ii")  # hash of the record's name, score
_HOURLY = ("w", ">IiH")  # hash of the build, score, low bits of its hour
_GHOSTS = "gih"  # of today's daily build, of the one before it, and of one other build
_MOST_RECORDS = 20
_MOST_HOURLY = 72
_ALWAYS_KEPT = 16
_KEEP_HOURS = 48
_MOST_SCORE = 0x7FFFFFFF
_GHOST_BYTES = 128


def _key(build: Build) -> int:
    return hash_text("%s:%s%d%s" % (build.game, build.kind, build.value, build.ticker))


def _score(save: "Save", section: "tuple[str, str]", key: int) -> int:
    return max([row[1] for row in save.table(section) if row[0] == key] + [0])


def _raise(save: "Save", section: "tuple[str, str]", most: int, row: "tuple[int, ...]") -> None:
    if row[1] > _score(save, section, row[0]):
        others = [other for other in save.table(section) if other[0] != row[0]]
        save.put_table(section, others[1 - most :] + [row])


def _prune(save: "Save", hour: int) -> None:
    """A small save spares the flash. The date may be wrong, so the latest entries always stay."""
    rows = save.table(_HOURLY)
    older = [row for row in rows[:-_ALWAYS_KEPT] if not _KEEP_HOURS < hour - row[2] & 0xFFFF < 0x8000]
    save.put_table(_HOURLY, older + rows[-_ALWAYS_KEPT:])


def record(save: "Save", name: str) -> int:
    return _score(save, _RECORDS, hash_text(name))


def of_hour(save: "Save", build: Build) -> int:
    return _score(save, _HOURLY, _key(build))


def to_beat(save: "Save", ticket: "Ticket") -> int:
    """This build's best if it is an hourly one, else the record."""
    if ticket.build.kind == HOUR:
        return of_hour(save, ticket.build)
    return record(save, catalog.record_name(ticket))


def note_score(save: "Save", ticket: "Ticket", score: int) -> None:
    build = ticket.build
    score = min(score, _MOST_SCORE)
    if build.kind == HOUR:
        hour = build.value & 0xFFFF
        if score > of_hour(save, build):
            _prune(save, hour)
        _raise(save, _HOURLY, _MOST_HOURLY, (_key(build), score, hour))
    _raise(save, _RECORDS, _MOST_RECORDS, (hash_text(catalog.record_name(ticket)), score))


def _ghost(save: "Save", build: Build) -> bytes:
    """The build's hash, the ghost's score, and its trace."""
    key = struct.pack(">I", _key(build))
    for tag in _GHOSTS:
        data = save.sections.get(tag, b"")
        if len(data) >= 8 and data[:4] == key:
            return data
    return key + bytes(4)


def ghost(save: "Save", ticket: "Ticket", today: int) -> bytes:
    """The trace of the build's best run. A game's `labels` may add the scores that there are to pass."""
    trace = _ghost(save, ticket.build)[8:]
    own = catalog.part(ticket.game, "labels")
    if not hasattr(own, "ghost"):
        return trace
    yesterday = int.from_bytes(_ghost(save, Build(ticket.game, DATE, today - 1))[4:8], "big")
    return bytes(own.ghost(ticket, trace, to_beat(save, ticket), yesterday))


def note_ghost(save: "Save", build: Build, score: int, trace: bytes, today: int) -> None:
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
