"""Every official tower of the last year and more, at a byte a day. docs/saves.md describes section "a"."""

import struct

from firmware.store import attempts, bests
from firmware.store.recap import officials

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.store.save import Save

    Days = Iterator[tuple[int, int]]  # each a day and its height, in order

HIGHEST = 252  # also stands for all that is higher
UNKNOWN = 253  # a day that was played, but whose run was cut off or came before the history
_MISSED = 254
_JUMP = 255  # to the day in the next two bytes
_JUMP_BYTES = 3
_SECTION = "a"
_HEAD = ">HH"  # the days that no longer fit, and the longest streak
_HEAD_BYTES = 4
_MOST_BYTES = 384  # any 366 days, and a few wrong dates besides
_YEAR_DAYS = 366


def _decode(data: "bytes | bytearray", at: int = 0) -> "Days":
    day = 0
    while at < len(data):
        code = data[at]
        if code == _JUMP:
            day = int.from_bytes(data[at + 1 : at + _JUMP_BYTES], "big")
            at += _JUMP_BYTES
            continue
        if code != _MISSED:
            yield day, code
        day += 1
        at += 1


def _encode(played: "Days") -> bytearray:
    data = bytearray()
    due = -_YEAR_DAYS
    for day, height in played:
        if 0 <= day - due < _JUMP_BYTES:
            data.extend(bytes([_MISSED] * (day - due)))
        else:
            data.extend(struct.pack(">BH", _JUMP, day & 0xFFFF))
        data.append(height)
        due = day + 1
    return data


def _merged(played: "Days", news: "dict[int, int]") -> "Days":
    waiting = sorted(news)
    for day, height in played:
        while waiting and waiting[0] <= day:
            first = waiting.pop(0)
            if first < day:
                yield first, news[first]
            elif news[first] != UNKNOWN:
                height = news[first]
        yield day, height
    for day in waiting:
        yield day, news[day]


def _head(save: "Save") -> "tuple[int, ...]":
    return struct.unpack_from(_HEAD, save.sections.get(_SECTION, b"")[:_HEAD_BYTES] + bytes(_HEAD_BYTES))


def days(save: "Save") -> "Days":
    """They come one at a time, since a board has no room for a list of them."""
    return _decode(save.sections.get(_SECTION, b""), _HEAD_BYTES)


def update(save: "Save") -> None:
    """Take in the latest attempts and results. Doing it twice changes nothing."""
    dropped, longest = _head(save)
    oldest = newest = 0
    for newest, _ in days(save):
        oldest = oldest or newest
    news = {}
    for day, streak in save.table(attempts.DAYS):
        longest = max(longest, streak)
        news[day] = UNKNOWN
        for earlier in range(max(newest, day - min(streak, _YEAR_DAYS)) + 1, day):  # which its streak proves
            news[earlier] = UNKNOWN
    for recap in reversed(officials(save)):
        height = recap.summary[0][1]
        news[recap.ticket.build.value] = max(0, min(height, HIGHEST))
        bests.note_official(save, height)
    if dropped:  # or a day would be counted each time that it is dropped again
        news = {day: height for day, height in news.items() if day >= oldest}
    data = _encode(_merged(days(save), news))
    while len(data) > _MOST_BYTES:
        rest = _decode(data)
        next(rest)
        data = _encode(rest)
        dropped += 1
    if data:
        save.sections[_SECTION] = struct.pack(_HEAD, min(dropped, 0xFFFF), longest) + bytes(data)


def totals(save: "Save", today: int) -> "tuple[int, int]":
    """The days played so far, and the longest streak."""
    dropped, longest = _head(save)
    return dropped + sum(1 for day, _ in days(save) if day <= today), longest
