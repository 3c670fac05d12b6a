"""Sets the clock, and keeps the save in step with it."""

from firmware.store import attempts
from firmware.store.clock import DAY_S, FIRST_DAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware
    from firmware.store.save import Save

_RELEASE_NOON_S = 20812 * DAY_S + 43200  # 2026-12-25: the first offer after a plain copy
_LAST_DAY = 47480


def last_known(save: "Save") -> int:
    """The time of the last write or the last deploy."""
    seconds = save.stamp()[0]
    return seconds if FIRST_DAY <= seconds // DAY_S <= _LAST_DAY else _RELEASE_NOON_S


def set_time(hardware: "Hardware", save: "Save", seconds: int, offset_min: int, typed: bool) -> None:
    """`typed` is for a date and hour given with the button, which leaves the minutes as exact as they were.

    Raises ValueError for a year out of range, and OSError, having done the rest, if a clock chip refused.
    """
    if not FIRST_DAY <= seconds // DAY_S <= _LAST_DAY:
        raise ValueError("the year must be 2022 to 2099")
    clock = hardware.clock
    system = hardware.device.system()
    if not typed:
        clock.exact_s = seconds
    elif clock.exact_s:
        clock.exact_s = max(1, clock.exact_s + seconds - clock.now())
    clock.typed = typed
    clock.offset_min = offset_min
    try:
        if clock.exact_s:  # a rough time stays out of the board's clock, where it would pass for exact
            save.sections["s"] = clock.exact_s.to_bytes(4, "big")
            save.sections["y"] = b"\1" if typed else b""  # a clock chip will repeat it, right or wrong
            system.set_clock(seconds)
    finally:
        clock.shift_s = seconds - system.read_clock()  # also covers a clock that cannot be set
        attempts.reopen_later_days(save, seconds // DAY_S, typed)
        save.note_time()
        save.write()
