# The part of the CircuitPython driver that stays in memory during a game.

import sys
from time import sleep

from supervisor import runtime

from firmware.drivers.deck import Deck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from analogio import AnalogIn
    from audiocore import RawSample
    from audioio import AudioOut
    from audiopwmio import PWMAudioOut
    from digitalio import DigitalInOut

    from firmware.drivers.circuitpython.surface import BitmapSurface
    from firmware.drivers.device import System


class Handheld(Deck):
    surface: "BitmapSurface"
    ticks_ms: "Callable[[], int]"
    axes: "list[AnalogIn]"
    tilt: "Callable[[], int] | None"  # like an axis: -32768..32767
    aim: int  # the last result of `stick`
    speaker: "AudioOut | PWMAudioOut | None"
    amplifier: "DigitalInOut | None"
    switches: "list[DigitalInOut]"
    led_pin: "DigitalInOut"
    neopixel_write: "Callable[[DigitalInOut, bytearray], None]"
    leds: bytearray
    lit: int
    kept: object
    restart: "Callable[[], None]"
    facts: "tuple[str, int, bool, bool]"  # for the System: NVM, TILT, whether OFFSET is known, CRYSTAL
    clock_read: int  # when the DS3231 was last asked

    def sleep_ms(self, ms: int) -> None:
        sleep(ms / 1000)

    def stick(self) -> int:
        bits = x = 0
        last = self.aim
        if self.axes:
            x = self.axes[0].value - 32768
            y = self.axes[1].value - 32768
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

    def load_sound(self, samples: bytearray, rate_hz: int) -> "RawSample | None":
        if self.speaker:
            from audiocore import RawSample

            return RawSample(samples, sample_rate=rate_hz)
        return None

    def play(self, sound: "RawSample", rate_hz: int) -> None:
        if self.speaker:
            sound.sample_rate = rate_hz
            try:
                self.speaker.play(sound)
            except (MemoryError, RuntimeError):
                self.speaker.stop()  # no room for the DMA buffer: free its channel and lose only the sound

    def drop_sounds(self) -> None:
        if self.speaker:
            self.speaker.stop()

    def mute(self, muted: bool) -> None:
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
