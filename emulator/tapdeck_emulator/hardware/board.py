"""One virtual board: its parts, and how they are wired to its pins."""

import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tapdeck_emulator.hardware.chips import LIS3DH, Calendar, Chip, ClockChip
from tapdeck_emulator.hardware.clock import Clock
from tapdeck_emulator.hardware.controls import Controls
from tapdeck_emulator.hardware.flash import Nvm, Supply
from tapdeck_emulator.hardware.models import Model
from tapdeck_emulator.hardware.panel import Panel
from tapdeck_emulator.hardware.volume import Volume

_UNSET_CLOCK = {"circuitpython": 946684800, "micropython": 1609459200, "blinka": 1735689600}
_CALL_US = 10  # asking the hardware takes time, so even a loop that only asks comes to an end


@dataclass
class Wire:
    """The state of one pin."""

    claimed: bool = False
    driven: bool | None = None
    pull: bool | None = None


class Board:
    def __init__(self, model: Model, folder: Path | None, frame_cost_us: int = 0) -> None:
        self.model = model
        self.clock = Clock(frame_cost_us)
        self.controls = Controls()
        self.supply = Supply(self.clock)
        self.nvm = Nvm(model.nvm, self.supply, folder and folder / "nvm.bin") if model.nvm else None
        journalled = model.runtime != "circuitpython"
        self.volume = Volume(model.drive_bytes, self.supply, folder and folder / "drive", journalled)
        self.clock_chip: Chip | None = None  # or whatever else is at its address
        self.largest_free_bytes: int | None = None  # for a sound's DMA buffer; None is no limit
        self.printed: list[str] = []
        self.sounds: deque[tuple[int, bytes, int]] = deque(maxlen=20_000)
        self.power_on(None, 0)

    def power_on(self, seconds: float | None, ticks_ms: int) -> None:
        """Everything but flash and the clock chip starts afresh."""
        model = self.model
        self.clock.power_on()
        if isinstance(self.clock_chip, ClockChip):
            self.clock_chip.power_lost()
        self.started_us = self.clock.now_us
        self._first_tick_ms = ticks_ms
        self.calendar_was_set = seconds is not None
        self.calendar = Calendar(self.clock, _UNSET_CLOCK[model.runtime] if seconds is None else seconds)
        self.panel = Panel(model.glass) if model.glass else None
        self.display_pins: set[str] = set()  # CircuitPython's display outlasts a restart, and keeps them
        self.show_console: Callable[[], None] | None = None  # of that display, while there is one
        self.volume.mounted_read_only = model.runtime == "circuitpython"
        self.typed = bytearray()
        self.kept = bytearray(random.Random(self.started_us).randbytes(model.kept_bytes))
        self.autoreload = True  # like `kept`, it outlasts a restart
        self._accelerometer = LIS3DH(self.controls)
        self.reset_pins()

    def reset_pins(self) -> None:
        model = self.model
        self.lights = [(0, 0, 0)] * model.neopixels
        names = [*model.low_keys, *model.high_keys, *model.panel_pins.values(), *model.other_pins]
        names += [*model.shift_register, *model.stick, model.speaker, model.amplifier]
        names += ["NEOPIXEL"] * bool(model.neopixels)
        self.wires = {name: Wire(claimed=name in self.display_pins) for name in names if name}
        if self.panel and "light" in model.panel_pins:
            self.panel.lit = False

    def ticks_at(self, time_us: int) -> int:
        return self._first_tick_ms + (time_us - self.started_us) // 1000

    def poll(self) -> int:
        """Let a moment pass, and return the time. Ctrl-C on the serial port lands here."""
        self.clock.spend(_CALL_US)
        if self.typed and 3 in self.typed:
            self.typed.clear()
            raise KeyboardInterrupt
        return self.clock.now_us

    def chips(self) -> dict[int, Chip]:
        found: dict[int, Chip] = {0x68: self.clock_chip} if self.clock_chip else {}
        if self.model.accelerometer:
            found[self.model.accelerometer] = self._accelerometer
        return found

    def level(self, pin: str, at_us: int) -> bool:
        """A button shorts its pin to one rail. With no pull towards the other, it reads as pressed."""
        wire = self.wires[pin]
        if wire.driven is not None:
            return wire.driven
        if pin in self.model.low_keys:
            return wire.pull is True and not self.controls.is_down(self.model.low_keys[pin], at_us)
        if pin in self.model.high_keys:
            return wire.pull is not False or self.controls.is_down(self.model.high_keys[pin], at_us)
        return bool(wire.pull)

    def drive(self, pin: str, value: bool) -> None:
        self.wires[pin].driven = value
        roles = self.model.panel_pins
        if self.panel and pin == roles.get("reset") and not value:
            self.panel.reset()
        elif self.panel and pin == roles.get("light"):
            self.panel.lit = value

    def is_on(self, switch: str) -> bool:
        """Whether a part has power, if this board has such a switch for it."""
        return switch not in self.wires or self.wires[switch].driven is True

    def send(self, code: int, data: bytes, hz: int) -> None:
        """A whole command, as CircuitPython's display bus sends it."""
        assert self.panel
        self.panel.command(code)
        self.clock.owe((1 + len(data)) * 8_000_000 // hz, self.panel.data(data))

    def shift_out(self, data: bytes, hz: int) -> None:
        """Bytes on the SPI wires, which the panel reads according to its other pins."""
        levels = {role: self.wires[pin].driven for role, pin in self.model.panel_pins.items()}
        drew = False
        if self.panel and levels["reset"] and levels.get("cs", False) is False:
            if levels["dc"]:
                drew = self.panel.data(data)
            else:
                for code in data:
                    self.panel.command(code)
        self.clock.owe(len(data) * 8_000_000 // hz, drew)
