"""The part of the CircuitPython driver that stays in memory during a game."""

import sys
from time import sleep

from displayio import Bitmap
from micropython import const
from supervisor import runtime

from firmware.drivers.base_device import BaseDevice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from analogio import AnalogIn
    from audiocore import RawSample
    from audioio import AudioOut
    from audiopwmio import PWMAudioOut
    from digitalio import DigitalInOut

    from firmware.drivers.circuitpython.surface import BitmapSurface
    from firmware.drivers.device import System
    from firmware.drivers.protocols import Facts

_REST = const(128)  # a silent sample
_CENTRE_WITHIN = const(11000)  # of the middle of an axis. Further out, somebody is pushing
_STILL_WITHIN = const(600)
_FIRST_REST_READS = const(30)
_LONGEST_REST_READS = const(300)


def positions(pin: "AnalogIn") -> "Iterator[int]":
    """An axis of the stick, -32768..32768 from its centre.

    That is the first reading, and then wherever it has rested longest: it may have been held at first.
    """
    place = pin.value - 32768
    centre = place if abs(place) < _CENTRE_WITHIN else 0
    longest = _FIRST_REST_READS
    rested = 0
    while True:
        value = pin.value - 32768
        if abs(value - place) > _STILL_WITHIN:
            place = value
            rested = 0
        elif abs(place) < _CENTRE_WITHIN:
            if rested < _LONGEST_REST_READS:
                rested += 1
            if rested >= longest:
                longest = rested
                centre = place
        travel = 32768 - centre if value > centre else 32768 + centre
        yield (value - centre << 13) // (travel >> 2)


class Handheld(BaseDevice):
    facts: "Facts"  # the few that `system` needs
    surface: "BitmapSurface"
    ticks_ms: "Callable[[], int]"
    axes: "list[Iterator[int]]"
    tilt: "Callable[[], int] | None"  # like an axis: -32768..32767
    aim: int  # the last result of `stick`
    speaker: "AudioOut | PWMAudioOut | None"
    silence: "RawSample"
    voice: "tuple[Bitmap, memoryview, RawSample] | None"  # one buffer, as long as the longest sound
    muted: bool
    amplifier: "DigitalInOut | None"
    switches: "list[DigitalInOut]"
    led_pin: "DigitalInOut"
    neopixel_write: "Callable[[DigitalInOut, bytearray], None]"
    leds: bytearray
    lit: int
    kept: object
    overflow: object
    restart: "Callable[[], None]"
    has_clock_chip: bool
    chip_asked_s: int

    def sleep_ms(self, ms: int) -> None:
        sleep(ms / 1000)

    def stick(self) -> int:
        bits = x = 0
        last = self.aim
        if self.axes:
            x = next(self.axes[0])
            y = next(self.axes[1])
            # A direction lets go later than it trips, so that noise is not a row of presses.
            if abs(x) > (12000 if last & 96 else 16000):
                bits = 32 if x < 0 else 64
            if abs(y) > (12000 if last & 24 else 16000):
                bits |= 8 if y < 0 else 16
        pushed = abs(x) > (4000 if last >> 8 else 6000)
        if pushed or self.tilt:
            if self.tilt and not pushed:
                x = self.tilt()
            bits |= max(1, min(63, x + 33280 >> 10)) << 8
        self.aim = bits
        return bits

    def load_sound(self, samples: bytearray, rate_hz: int) -> "bytearray | None":
        # CircuitPython resizes its DMA buffer to each sample that it plays, and in a run there may be no
        # room to grow it. So all sounds go through one sample, and playing it now takes the room.
        if not self.speaker:
            return None
        if not self.voice or len(self.voice[1]) < len(samples):
            bitmap = Bitmap(len(samples), 1, 256)  # unlike a bytearray, it can be filled at once
            bitmap.fill(_REST)
            voice = bitmap, memoryview(bitmap), type(self.silence)(bitmap)  # type: ignore[arg-type]
            self.speaker.stop()
            self.speaker.play(voice[2])
            self.voice = voice
        return samples

    def drop_sounds(self) -> None:
        self.voice = None
        if self.speaker:
            self.speaker.stop()
            self.speaker.play(self.silence)

    def play(self, sound: bytearray, rate_hz: int) -> None:
        if self.speaker and self.voice and not self.muted:
            bitmap, view, sample = self.voice
            bitmap.fill(_REST)
            view[: len(sound)] = sound
            sample.sample_rate = rate_hz
            self.speaker.stop()  # an nRF52840 frees its buffer here, and takes the same room again
            self.speaker.play(sample)

    def mute(self, muted: bool) -> None:
        self.muted = muted
        if self.amplifier:
            self.amplifier.value = not muted

    def lights(self, value: int) -> None:
        leds = self.leds
        if leds and value != self.lit:
            self.lit = value
            for at in range(len(leds)):  # green, red, blue, at an eighth: at full power they dazzle
                leds[at] = value >> b"\x0b\x13\x03"[at % 3] & 31 if at // 3 < value >> 24 else 0
            self.neopixel_write(self.led_pin, leds)

    def read_serial(self) -> str:
        if runtime.serial_bytes_available:
            data = bytearray(0 + runtime.serial_bytes_available)  # a bool on CircuitPython 9.0
            sys.stdin.readinto(data)  # type: ignore[union-attr]  # `read` would wait inside a UTF-8 sequence
            return "".join([chr(code) if code < 128 else "?" for code in data])
        return ""

    def autoreload(self, allowed: bool) -> None:
        runtime.autoreload = allowed

    def system(self) -> "System":
        from firmware.drivers.circuitpython.system import HandheldSystem

        return HandheldSystem(self)
