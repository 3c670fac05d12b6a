"""The sound effects that are in memory."""

import gc

from firmware.memory import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.device import Device

_SEMITONES_Q7 = (128, 136, 144, 152, 161, 171, 181, 192, 203, 215, 228, 242)


class Speaker:
    def __init__(self, device: "Device") -> None:
        self._device = device
        self.sounds: "dict[str, tuple[Any, int]]" = {}  # each with its rate in Hz
        self.silent = False  # known once a sound has been loaded

    def load(self, names: "tuple[str, ...]") -> None:
        missing = [name for name in names if name not in self.sounds]
        if missing:
            with Loan():
                from tapdeck.synth import longest_first  # since the driver sizes a buffer to the longest

                effects = longest_first(missing)
                gc.collect()  # so that the samples lie together
                for effect in effects:
                    sound = self._device.load_sound(effect.render(), effect.rate_hz)
                    self.sounds[effect.name] = (sound, effect.rate_hz)
                    self.silent = sound is None

    def drop(self) -> None:
        self.sounds = {}
        self._device.drop_sounds()

    def play(self, name: str, pitch: int = 0) -> int:
        """`pitch` is in semitones. Returns the rate in Hz that gives it."""
        if name not in self.sounds:
            raise ValueError("the sound '%s' is not in SOUNDS" % name)
        sound, rate_hz = self.sounds[name]
        pitch = 0 if pitch < -12 else 36 if pitch > 24 else pitch + 12  # from an octave below
        rate_hz = rate_hz * _SEMITONES_Q7[pitch % 12] << pitch // 12 >> 8
        self._device.play(sound, rate_hz)
        return rate_hz
