"""Times and UTC offsets as people type and read them."""

from firmware.store.clock import DAY_S
from tapdeck.calendar import format_day, is_number, parse_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.clock import Clock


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


def countdown(clock: "Clock", period_s: int) -> str:
    """The time until the next UTC day or hour, no more finely than the clock knows it."""
    left = period_s - clock.now() % period_s
    if not clock.exact_s:
        return "about %d h" % ((left + 3599) // 3600)
    if clock.knows_seconds():
        text = "%s:%02d" % (hh_mm(left), left % 60) if left < DAY_S else "24:00:00"
        return text if period_s > 3600 or left == 3600 else text[3:]
    hours, minutes = divmod((left + 59) // 60, 60)
    return "%d h %02d min" % (hours, minutes) if hours else "%d min" % minutes
