"""The console's idea of the time, in seconds since 1970 UTC, and of the local offset."""

import struct

from tapdeck.calendar import format_day, is_number, parse_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.console import Console

DAY_S = 86400
RELEASE_DAY = 20812  # 2026-12-25: the first offer after a plain copy
_SET_DAY = 18993  # 2022-01-01: boards start counting from 2000 or 2021
_LAST_DAY = 47480
_STAMP = ">IIhh"  # last known time, the deploy time seen, the offset, the offset setting seen


def now(console: "Console") -> int:
    return console.system().read_clock() + console.shift_s


def today(console: "Console") -> int:
    return now(console) // DAY_S


def local(console: "Console") -> int:
    return now(console) + console.offset_min * 60


def known(console: "Console") -> bool:
    return now(console) >= _SET_DAY * DAY_S


def set_time(console: "Console", seconds: int, to_the_minute: bool) -> None:
    """A time known only to the hour stays out of the board's clock, where it would pass for exact."""
    if not _SET_DAY <= seconds // DAY_S <= _LAST_DAY:
        raise ValueError("the year must be 2022 to 2099")
    system = console.system()
    if to_the_minute:
        system.set_clock(seconds)
    console.shift_s = seconds - system.read_clock()  # also covers a clock that cannot be set
    console.minutes_known = to_the_minute


def parse_offset(text: str) -> int:
    """Minutes east of UTC, from +01:00, -8, 5:30, +0545, UTC+2 or Z."""
    bare = text.strip().upper().replace("UTC", "").replace("GMT", "")
    if bare in ("", "Z"):
        return 0
    hours, colon, minutes = (bare[1:] if bare[0] in "+-" else bare).partition(":")
    if not colon:
        hours, minutes = (hours[:2], hours[2:]) if len(hours) == 4 else (hours, "00")
    if is_number(hours + minutes) and 0 < len(hours) < 3 and len(minutes) == 2 and minutes < "60":
        offset = (int(hours) * 60 + int(minutes)) * (-1 if bare[0] == "-" else 1)
        if -720 <= offset <= 840:
            return offset
    raise ValueError("a UTC offset looks like +01:00, from -12:00 to +14:00")


def format_offset(minutes: int) -> str:
    return "%s%02d:%02d" % ("-" if minutes < 0 else "+", abs(minutes) // 60, abs(minutes) % 60)


def parse_time(text: str) -> int:
    """Seconds, from 2026-12-25T03:00[:00] and then Z, an offset, or nothing for UTC."""
    day = parse_day(text[:10])
    rest = text[11:]
    zone = rest.lstrip("0123456789:.")
    parts = rest[: len(rest) - len(zone)].split(".")[0].split(":")
    if text[10:11] in ("T", "t") and 2 <= len(parts) <= 3 and all([len(part) == 2 for part in parts]):
        hour, minute, second = [int(part) for part in (parts + ["0"])[:3]]
        if hour < 24 and minute < 60 and second < 60:
            return day * DAY_S + hour * 3600 + (minute - parse_offset(zone)) * 60 + second
    raise ValueError("a time looks like 2026-12-25T14:30:00Z")


def hh_mm(seconds: int) -> str:
    return "%02d:%02d" % (seconds // 3600 % 24, seconds // 60 % 60)


def format_time(seconds: int) -> str:
    return "%sT%s:%02dZ" % (format_day(seconds // DAY_S), hh_mm(seconds), seconds % 60)


def countdown(console: "Console", period_s: int) -> str:
    """The time until the next UTC day or hour."""
    left = period_s - now(console) % period_s
    if console.minutes_known:
        return "%02d:%02d:%02d" % (left // 3600, left // 60 % 60, left % 60)
    return "about %d h" % ((left + 3599) // 3600)


def _stamp(console: "Console") -> "tuple[int, ...]":
    return struct.unpack(_STAMP, console.saved.get("c", bytes(12)))


def last_known(console: "Console") -> int:
    return _stamp(console)[0]


def _setting(console: "Console", name: str, parse: "Callable[[str], int]", seen: int) -> int:
    text = console.system().setting(name)
    try:
        return parse(text) if text else seen
    except ValueError as error:
        console.message = ("settings.toml", "%s is ignored: %s." % (name, error))
        return seen


def restore(console: "Console") -> None:
    """At boot. A value in settings.toml wins over the saved one only when it is new."""
    last, deploy_seen, offset, offset_seen = _stamp(console)
    setting = _setting(console, "TAPDECK_UTC_OFFSET", parse_offset, offset_seen)
    deployed = max(0, _setting(console, "TAPDECK_TIME", parse_time, deploy_seen))
    if deployed != deploy_seen:
        last = deployed
    if not _SET_DAY <= last // DAY_S <= _LAST_DAY:
        last = RELEASE_DAY * DAY_S + 43200
    console.offset_min = setting if setting != offset_seen or abs(offset) > 840 else offset
    console.minutes_known = known(console)
    console.saved["c"] = struct.pack(_STAMP, last, deployed, console.offset_min, setting)


def stamp(console: "Console") -> None:
    """Put the present time and offset into the save's section."""
    last, deployed, _, setting = _stamp(console)
    if known(console):
        last = now(console)
    console.saved["c"] = struct.pack(_STAMP, last, deployed, console.offset_min, setting)
