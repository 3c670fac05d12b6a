"""A page as a device. It has memory to spare, so nothing here is loaded late."""

import sys
import time

from firmware.drivers.micropython.surface import FramebufSurface
from firmware.drivers.web.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.web.page import Page

_FRAME_BYTES = 41280  # with a spare row: framebuf wants whole rows behind a window


class Browser:
    name = "Browser"
    kept = None
    overflow = None

    def __init__(self, page: "Page") -> None:
        self.surface = FramebufSurface(bytearray(_FRAME_BYTES))
        self.event_ms = 0
        self.saves = Saves(page)
        self._page = page
        self._muted = True
        # The page cannot see the VM's memory, except for what is written to a file of the page's own.
        self._screen = open("/dev/screen", "wb")
        self._speaker = open("/dev/speaker", "wb")

    def show(self, dirty: int) -> None:
        self._screen.write(self.surface.view)  # all of it, which is quicker than choosing

    def ticks_ms(self) -> int:
        return self._page.ticks_ms()

    def sleep_ms(self, ms: int) -> None:
        time.sleep(ms / 1000)

    def next_event(self) -> int:
        event = self._page.next_event()
        if event >= 0:
            self.event_ms = self._page.event_ms()
        return event

    def stick(self) -> int:
        return 0  # a gamepad's stick arrives as the four keys

    def load_sound(self, samples: bytearray, rate_hz: int) -> bytearray:
        return samples

    def drop_sounds(self) -> None:
        self._page.hush()

    def play(self, sound: bytearray, rate_hz: int) -> None:
        if not self._muted:
            self._page.tune(rate_hz)
            self._speaker.write(sound)

    def mute(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self._page.hush()

    def lights(self, value: int) -> None:
        self._page.lights(value)

    def read_serial(self) -> str:
        return self._page.read_serial()

    def autoreload(self, allowed: bool) -> None:
        self._page.guard(not allowed)

    def restart(self) -> None:
        """The console never asks, since `kept` is None."""

    def system(self) -> "Browser":
        return self

    def setting(self, name: str) -> str:
        return self._page.setting(name)

    def read_clock(self) -> int:
        return int(self._page.read_clock())

    def set_clock(self, seconds: int) -> None:
        """A page cannot set the computer's clock. The console keeps the difference until it is closed."""

    def keeps_seconds(self) -> bool:
        return True

    def read_saves(self) -> "list[bytes]":
        return self.saves.read()

    def write_save(self, *parts: bytes) -> bool:
        return self.saves.write(b"".join(parts))

    def has_lights(self) -> bool:
        return True

    def use_tilt(self, wanted: bool) -> bool:
        return not wanted

    def use_displayio(self, wanted: bool) -> bool:
        return False

    def print_error(self, error: BaseException) -> None:
        sys.print_exception(error)  # type: ignore[attr-defined]
