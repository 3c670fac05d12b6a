"""The figures that belong to no one game."""

from tapdeck_emulator.speed import frames_per_second
from tapdeck_tools.bench.row import Row

_EMULATOR_FPS = 600


def rows() -> list[Row]:
    fps = round(frames_per_second())
    return [
        Row(
            "Emulator on this computer, whole screen moving",
            fps,
            "frames/s",
            _EMULATOR_FPS,
            at_least=True,
            timed=True,
        )
    ]
