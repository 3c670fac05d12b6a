"""What a PyGamer can afford, and the fixed costs of its frame. docs/budgets.md gives the reasons."""

from functools import lru_cache

STEP_MS = 5.5
DRAW_MS = 7.0
FRAME_P99_MS = 33.3
FRAME_WORST_MS = 50.0
REPAINT_MS = 250.0  # a draw on a stale canvas, which the console keeps out of game time
GARBAGE_BYTES = 48  # a frame, as a mean over a run
HEAP_BYTES = 56 * 1024
SOUND_BYTES = 6 * 1024
STACK_BYTES = 1200
PARTIAL_FPS = {"stacker": 60}  # at least, while only some rows change
WHOLE_FPS = {"stacker": 40, "lanes": 40}  # while the whole screen moves

TICK_MS = 1000 / 60
BANDS = 16  # of eight rows each
ALL_BANDS = (1 << BANDS) - 1
BAND_MS = 160 * 8 * 16 / 24_000  # pixels, bits and the bus's 24 MHz
WINDOW_MS = 0.15  # the commands that start each send
LOOP_MS = 1.6  # an allowance for the console's own work in a frame: input, sound and lights
COLLECTION_MS = 10.8
CONSOLE_STACK_BYTES = 400  # an allowance for the console's calls under a game and the driver's above it

# Instructions that callgrind counts on native MicroPython in one millisecond of the board.
INSTRUCTIONS_PER_MS = 80_000
SAFE_INSTRUCTIONS_PER_MS = 65_000  # the slow end of the range, for gates

BASELINES = "displayio 15 frames/s, _stage 14 to 29, the wire's limit 73"


@lru_cache(maxsize=1024)
def send_ms(dirty: int) -> float:
    """The time to send the changed bands to the panel."""
    return dirty.bit_count() * BAND_MS + sends(dirty) * WINDOW_MS


def sends(dirty: int, bands: int = BANDS) -> int:
    """The driver sends the whole frame, or else its halves, or else theirs, down to single bands."""
    if dirty in (0, (1 << bands) - 1):
        return min(dirty, 1)
    half = bands // 2
    return sends(dirty & (1 << half) - 1, half) + sends(dirty >> half, half)
