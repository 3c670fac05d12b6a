"""Builds sounds when they are first needed."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def prepare(console: "Console", names: "tuple[str, ...]") -> None:
    for name in names:
        if name not in console.sounds:
            from tapdeck.synth import build

            gc.collect()  # so that the samples lie together
            samples, rate_hz = build(name)
            console.sounds[name] = (console.device.load_sound(samples, rate_hz), rate_hz)


def beep(console: "Console", name: str) -> None:
    try:
        prepare(console, (name,))
    except MemoryError:
        return  # lose the sound, not the press
    console.sound(name)
