"""The shell's time command."""

from firmware.store import timekeeping
from tapdeck.time_text import format_offset, format_time, parse_offset, parse_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Ui
    from firmware.route import Route


def run(ui: "Ui", rest: str) -> "Route | None":
    """The screen that is up is drawn again if the hour or the offset has changed."""
    words = rest.split()
    if len(words) > 1 and len(words[0]) == 10 and words[1][:1] not in "+-":  # a space in place of the T
        words = [words[0] + "T" + words[1]] + words[2:]
    if len(words) > 2:
        raise ValueError("give a UTC time and at most an offset")
    clock = ui.clock
    before = (clock.hour(), clock.offset_min)
    if words:
        offset_min = parse_offset(words[1]) if words[1:] else clock.offset_min
        try:
            timekeeping.set_time(ui.hardware, ui.save, parse_time(words[0]), offset_min, False)
        except OSError as error:
            raise ValueError("set until power-off only: %s" % error) from None
    if not clock.known():
        print("time not set")
        return None
    rough = "" if clock.exact_s else " (minutes unknown)"
    print("time %s %s%s" % (format_time(clock.now()), format_offset(clock.offset_min), rough))
    return ui.trail.here if words and before != (clock.hour(), clock.offset_min) else None
