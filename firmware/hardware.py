"""The board as the console uses it. This stays in memory, during a run too."""

from firmware.keys import Keys
from firmware.serial import Serial
from firmware.speaker import Speaker
from firmware.store.clock import Clock
from tapdeck.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device
    from tapdeck.game import Game

MUTE = 1  # bits of Hardware.settings, as they are saved
REDUCED_MOTION = 2
DARK = 4
TILT = 8
SAFE_DISPLAY = 16
# 32 switches tunes off. It is named only where it is used: a name here costs every run 160 B of heap.


class Hardware:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.canvas = Canvas(device.surface)
        self.keys = Keys(device)
        self.serial = Serial(device)
        self.speaker = Speaker(device)
        self.clock = Clock(device)
        self.settings = 0

    def use(self, settings: int) -> int:
        """Put settings into effect. Returns those that this board cannot follow, which stay off."""
        changed = settings ^ self.settings
        refused = 0
        if changed & TILT and not self.device.system().use_tilt(bool(settings & TILT)):
            refused |= TILT
        if changed & SAFE_DISPLAY and not self.device.system().use_displayio(bool(settings & SAFE_DISPLAY)):
            refused |= SAFE_DISPLAY
        self.device.mute(bool(settings & MUTE))
        self.settings = settings & ~refused
        return refused

    def paint(self, game: "Game") -> None:
        canvas = self.canvas
        game.draw(canvas)
        canvas.unclip()
        canvas.stale = False

    def show(self) -> None:
        """Send the rows that have changed."""
        canvas = self.canvas
        if canvas.dirty:
            self.device.show(canvas.dirty)
            canvas.dirty = 0
