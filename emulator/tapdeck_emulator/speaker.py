"""Plays a board's sounds on the desktop, or writes them to a WAV file."""

import wave
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image

from tapdeck_emulator import atomic
from tapdeck_emulator.hush import hushed

RATE_HZ = 44100
_REST = 128
_VOLUME = 0.5

Samples = bytes | bytearray


def resample(samples: Samples, rate_hz: int) -> bytes:
    """Unsigned 8-bit samples at RATE_HZ. Each is held, as a board's DAC holds it."""
    count = len(samples) * RATE_HZ // rate_hz
    if not count:
        return b""
    row = Image.frombytes("L", (len(samples), 1), bytes(samples))
    return row.resize((count, 1), Image.Resampling.BOX).tobytes()


def save_wav(sounds: Iterable[tuple[float, Samples, int]], length_ms: float, path: Path) -> None:
    """Write (at_ms, samples, rate_hz) sounds. Each cuts off the one before, as on a board."""
    length = int(length_ms * RATE_HZ / 1000)
    track = bytearray()
    for at_ms, samples, rate_hz in sounds:
        start = int(at_ms * RATE_HZ / 1000)
        track[start:] = bytes([_REST]) * (start - len(track)) + resample(samples, rate_hz)
    file = BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 1, RATE_HZ, length, "NONE", ""))
        out.writeframes(track[:length].ljust(length, bytes([_REST])))
    atomic.write(path, file.getvalue())


class Speaker:
    """One voice, like the boards. Silent when the computer has no sound device."""

    def __init__(self) -> None:
        self._channel: pygame.mixer.Channel | None = None
        try:
            with hushed():
                pygame.mixer.init(RATE_HZ, size=8, channels=1, buffer=512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self._channel = pygame.mixer.Channel(0)

    def play(self, samples: Samples, rate_hz: int) -> None:
        """Start unsigned 8-bit samples in place of whatever is playing."""
        if self._channel is not None and (data := resample(samples, rate_hz)):
            sound = pygame.mixer.Sound(buffer=data)
            sound.set_volume(_VOLUME)
            self._channel.play(sound)

    def close(self) -> None:
        if self._channel is not None:
            self._channel = None
            pygame.mixer.quit()
