"""A page's host for the console. The VM collects garbage only between calls, so the page owns the loop."""

import sys

from firmware.drivers.web.browser import Browser
from firmware.drivers.web.saves import Outdated
from firmware.main import console
from firmware.memory import release, resident

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.web.page import Page

_FRAME_LOOP = "firmware.player.loop"  # loaded for a run, and unloaded at its end


class Host:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._device = Browser(page)
        self._in_run = False
        self.power_on()

    def power_on(self) -> None:
        """Start the console afresh, as a board's reset button does."""
        if resident:  # a console has run before, and has said what must stay
            release("firmware")
            release("tapdeck")
        self._device.saves.start()
        self._console = console(self._device)

    def resume(self) -> int:
        """Run the console until it waits. Returns the milliseconds after which to call again."""
        try:
            wait_ms = next(self._console)
        except Outdated:
            self.power_on()
            self._page.caught_up()
            wait_ms = 0
        in_run = _FRAME_LOOP in sys.modules
        if in_run != self._in_run:
            self._in_run = in_run
            self._page.running(in_run)
        return wait_ms
