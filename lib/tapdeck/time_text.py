"""Times and UTC offsets as people type and read them."""

from tapdeck.calendar import format_day, is_number, parse_day

_DAY_S = 86400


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
            return day * _DAY_S + hour * 3600 + (minute - parse_offset(zone)) * 60 + second
    raise ValueError("a time looks like 2026-12-25T14:30:00Z")


def hh_mm(seconds: int) -> str:
    return "%02d:%02d" % (seconds // 3600 % 24, seconds // 60 % 60)


def format_time(seconds: int) -> str:
    return "%sT%s:%02dZ" % (format_day(seconds // _DAY_S), hh_mm(seconds), seconds % 60)


def span(seconds: int, finest_s: int) -> str:
    """A time that is left, rounded up to whole hours, minutes or seconds: `finest_s` is 3600, 60 or 1."""
    if finest_s == 3600:
        return "about %d h" % ((seconds + 3599) // 3600)
    if finest_s == 1:
        return "%02d:%02d:%02d" % (seconds // 3600, seconds // 60 % 60, seconds % 60)
    hours, minutes = divmod((seconds + 59) // 60, 60)
    return "%d h %02d min" % (hours, minutes) if hours else "%d min" % minutes
