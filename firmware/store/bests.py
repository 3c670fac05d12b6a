"""What there is to pass: medals, records, the official best, the bests of hourly builds, and ghosts."""

import struct

from firmware import catalog
from tapdeck.build import DATE, HOUR, Build
from tapdeck.rng import hash_text
from tapdeck.schedule import DAILY
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save
    from tapdeck.ticket import Ticket

MEDALS = ("Bronze", "Silver", "Gold")

# Sections of the save, each with the shape of its rows.
_RECORDS = ("b", ">Ii")  # hash of the record's name, score
_OFFICIAL = ("p", ">i")  # score
_HOURLY = ("w", ">IiH")  # hash of the build, score, low bits of its hour
_GHOSTS = "gih"  # of today's daily build, of the one before it, and of one other build
_MOST_RECORDS = 24
_MOST_HOURLY = 72
_ALWAYS_KEPT = 16
_KEEP_HOURS = 48
MOST_SCORE = 0x7FFFFFFF
_GHOST_BYTES = 128


def _checked(medals: "tuple[int, ...]") -> "tuple[int, ...]":
    """A game's MEDALS, or none if they are not three numbers. `tapdeck check` says what is wrong."""
    sound = isinstance(medals, (tuple, list)) and [type(least) for least in medals] == [int] * len(MEDALS)
    return medals if sound else ()


def grade(medals: "tuple[int, ...]", score: int) -> int:
    """0 for no medal, then 1 for bronze, 2 for silver and 3 for gold."""
    return len([least for least in _checked(medals) if score >= least])


def next_medal(medals: "tuple[int, ...]", score: int) -> "tuple[str, int]":
    """Its name and score, or "" and 0."""
    won = grade(medals, score)
    return (MEDALS[won], medals[won]) if won < len(_checked(medals)) else ("", 0)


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


def official(save: "Save") -> int:
    return max(save.table(_OFFICIAL) + [(0,)])[0]


def note_official(save: "Save", score: int) -> None:
    if score > official(save):
        save.put_table(_OFFICIAL, [(min(score, MOST_SCORE),)])


def of_hour(save: "Save", build: Build) -> int:
    return _score(save, _HOURLY, _key(build))


def to_beat(save: "Save", ticket: "Ticket") -> int:
    """The official best, this build's best if it is an hourly one, or else the record."""
    if ticket.standing == OFFICIAL:
        return official(save)
    if ticket.build.kind == HOUR:
        return of_hour(save, ticket.build)
    return record(save, catalog.record_name(ticket))


def note_score(save: "Save", ticket: "Ticket", score: int) -> None:
    build = ticket.build
    score = min(score, MOST_SCORE)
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
    if trace and build.kind in (DATE, HOUR) and struct.unpack_from(">i", old, 4)[0] < score <= MOST_SCORE:
        sections = save.sections
        for tag in _GHOSTS:
            if sections.get(tag) == old:
                del sections[tag]
        todays = (build.game, build.kind, build.value) == (DAILY, DATE, today)
        if todays and "g" in sections:
            sections["i"] = sections["g"]  # in case today's date is a mistake
        sections["g" if todays else "h"] = old[:4] + struct.pack(">i", score) + trace[:_GHOST_BYTES]
