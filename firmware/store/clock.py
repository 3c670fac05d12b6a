"""The console's idea of the time, in seconds since 1970 UTC. `timekeeping` sets it."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device

DAY_S = 86400
FIRST_DAY = 18993  # 2022-01-01: a clock that nobody set counts from 2000 or 2021
_TRUE_SECONDS_S = const(120)  # without a crystal, a clock gains or loses about a second a minute


class Clock:
    def __init__(self, device: "Device") -> None:
        self._device = device
        self.shift_s = 0  # added to the board's own clock
        self.exact_s = 0  # when it was set to the second; 0 if it is known only to the hour
        self.typed = False  # the date was given with the button, not by a computer or a clock chip
        self.offset_min = 0  # local time is this far east of UTC

    def now(self) -> int:
        return self._device.system().read_clock() + self.shift_s

    def hour(self) -> int:
        return self.now() // 3600

    def today(self) -> int:
        return self.now() // DAY_S

    def local(self) -> int:
        return self.now() + self.offset_min * 60

    def known(self) -> bool:
        return self.today() >= FIRST_DAY

    def finest_s(self) -> int:
        """The smallest unit that can be right: an hour, a minute or a second."""
        if not self.exact_s:
            return 3600
        just_set = self.now() - self.exact_s <= _TRUE_SECONDS_S
        return 1 if just_set or self._device.system().keeps_seconds() else 60
