"""Other people's tapes: finding one in what was typed, and deciding whether it may be replayed."""

from firmware.store.clock import DAY_S
from tapdeck.build import DATE, HOUR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.clock import Clock
    from tapdeck.build import Build


def opens_in_s(clock: "Clock", build: "Build") -> int:
    """Over 0 for a day or an hour that has not begun."""
    if build.kind not in (DATE, HOUR):
        return 0
    return build.value * (DAY_S if build.kind == DATE else 3600) - clock.now()
