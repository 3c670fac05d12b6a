"""How fast the emulator runs without a window: python -m tapdeck_emulator.speed [BOARD]."""

import argparse
import time
from datetime import UTC, datetime

from tapdeck_emulator.machine import BOARDS, Machine

_SLICE_MS = 250
_MOVING_PIXELS = 160 * 112  # a frame counts as whole-screen if at most a score line stood still


def frames_per_second(board: str = "pygamer", frames: int = 1500) -> float:
    """Frames for each second of processor time, while the whole console plays Glide.

    Menus, loading and results are left out: only stretches in which the whole screen moves count.
    """
    settings = {"TAPDECK_START": "play glide", "TAPDECK_BUTTON": "SW_A"}
    counted, spent_s = 0, 0.0
    with Machine(board, now=datetime(2026, 12, 25, tzinfo=UTC), settings=settings) as machine:
        panel = machine.hardware.panel
        assert panel
        while counted < frames:
            if machine.stopped or machine.now_ms > 60_000 + 1000 * counted:
                raise RuntimeError("Glide did not run: " + machine.serial_log[-300:])
            sent, pixels, start_s = machine.frames_sent, panel.pixels_received, time.process_time()
            machine.run(_SLICE_MS)
            sent = machine.frames_sent - sent
            if sent > 2 and panel.pixels_received - pixels >= sent * _MOVING_PIXELS:
                counted += sent
                spent_s += time.process_time() - start_s
            elif machine.serial_read().endswith("--- end ---\n"):
                machine.serial_write("play glide\n")
            elif machine.now_ms % 1000 == 0:
                machine.press()
    return counted / spent_s


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tapdeck_emulator.speed", description=__doc__)
    parser.add_argument("board", nargs="?", default="pygamer", choices=BOARDS, help="the virtual board")
    board = parser.parse_args().board
    print(f"{board}: {frames_per_second(board):.0f} frames/s with the whole screen moving")


if __name__ == "__main__":
    main()
