"""The part of the CircuitPython driver that is needed only between runs."""

import os
import time

from micropython import const

from firmware.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.protocols import HandheldState

_WITH_CHIP_S = const(60)  # between looks at the clock chip. The running clock drifts a second in that time
_WITHOUT_CHIP_S = const(600)


def _part(name: str) -> "Any":
    """Another module of the driver. An import statement would cost its full name, for ever."""
    return load("firmware.drivers.circuitpython." + name)


def _chip_answers() -> bool:
    """On most boards none does, and they never load the code for one."""
    from firmware.drivers.circuitpython.i2c_registers import CLOCK_ADDRESS, read_registers

    return bool(read_registers(CLOCK_ADDRESS, 0, 1))


def _set_running_clock(seconds: int) -> None:
    if seconds >= 946684800 and not seconds >> 31:  # `time.localtime` takes only 2000 to January 2038
        import rtc

        rtc.RTC().datetime = time.localtime(seconds)


class HandheldSystem:
    def __init__(self, device: "HandheldState") -> None:
        self.device = device

    def setting(self, name: str) -> str:
        try:
            value = os.getenv(name)
        except ValueError:  # before 10.2, for a value that is neither a string nor an integer
            return ""
        return "" if value is None else str(value)

    def read_clock(self) -> int:
        device = self.device
        wait_s = _WITH_CHIP_S if device.has_clock_chip else _WITHOUT_CHIP_S
        if not 0 <= time.time() - device.chip_asked_s < wait_s:
            seconds = 0
            if _chip_answers():
                seconds = _part("clock_chips").read_chip()
            if abs(seconds - int(time.time())) > 1:  # two right clocks can be a second apart
                _set_running_clock(seconds)
            device.has_clock_chip = seconds > 0
            device.chip_asked_s = int(time.time())
        return int(time.time())

    def set_clock(self, seconds: int) -> None:
        _set_running_clock(seconds)
        device = self.device
        device.has_clock_chip = False
        device.chip_asked_s = int(time.time())
        if _chip_answers():
            device.has_clock_chip = _part("clock_chips").set_chip(seconds)

    def keeps_seconds(self) -> bool:
        self.read_clock()
        return self.device.has_clock_chip or bool(self.device.facts["CRYSTAL"])

    def read_saves(self) -> "list[bytes]":
        return _part("saves").read_saves()  # type: ignore[no-any-return]

    def write_save(self, *parts: bytes) -> bool:
        return bool(_part("saves").write_save(parts, self.device.facts["NVM"]))

    def has_lights(self) -> bool:
        return bool(self.device.leds)

    def use_tilt(self, wanted: bool) -> bool:
        device = self.device
        device.tilt = None
        if wanted and device.facts["TILT"]:
            device.tilt = _part("lis3dh").start_tilt(device.facts["TILT"])
        return not wanted or device.tilt is not None

    def use_displayio(self, wanted: bool) -> bool:
        device = self.device
        if not hasattr(device, "send"):
            return False
        if not wanted:
            device.refresh = None
            device.facts["DISPLAY"].root_group = None
        elif not device.refresh:
            device.refresh = _part("displayio_output").through_displayio(
                device.surface.frame, device.facts["DISPLAY"]
            )
        return True

    def print_error(self, error: BaseException) -> None:
        import traceback

        traceback.print_exception(error)
