"""Builds sounds when they are first needed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def prepare(console: "Console", names: "tuple[str, ...]") -> None:
    for name in names:
        if name not in console.sounds:
            from tapdeck.synth import build

            samples, rate_hz = build(name)
            console.sounds[name] = (console.device.load_sound(samples, rate_hz), rate_hz)


def beep(console: "Console", name: str) -> None:
    prepare(console, (name,))
    console.sound(name)
