"""Builds sounds when they are first needed."""

import gc

from firmware.console import LAST_TRY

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


def prepare_run(console: "Console") -> None:
    """Keep only the loaded game's sounds, and the pause screen's two."""
    wanted = tuple(console.rules.SOUNDS) + ("tick", "count")
    if console.tries == LAST_TRY:
        print("There is no room for this game's sounds.")
        console.sounds = {name: (None, 0) for name in wanted}
    console.sounds = {name: console.sounds[name] for name in wanted if name in console.sounds}
    prepare(console, wanted)


def beep(console: "Console", name: str) -> None:
    try:
        prepare(console, (name,))
    except MemoryError:
        return  # lose the sound, not the press
    console.sound(name)
