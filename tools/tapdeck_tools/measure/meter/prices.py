"""The estimated PyGamer price of everything that is measured. Unless named `_MS`, in ticks of 0.1 us."""

from functools import lru_cache

TICKS_PER_MS = 10_000

LOCAL = 3  # also a constant
GLOBAL = 13
OPERATOR = 11
JUMP = 6
ATTRIBUTE_LOAD = 12
ATTRIBUTE_STORE = 15
ITEM_LOAD = 13
ITEM_STORE = 18
SLICE_STORE = 50
RANGE_TURN = 29
TURN = 14
LOOP = 15  # setting one up
CALL = 74  # in and out of an empty function
ARGUMENT = 4
METHOD = 82  # finding one, on top of the call
PROPERTY = 160
RESUME = 100  # a generator
BUILTIN = 40
TRY = 12
ALLOCATION = 150
NEW_OBJECT = 450
FORMAT = 600  # a number as text
SCAN = 12  # for each item that a built-in such as `sum` or `max` goes through
SEARCH = 16  # for each item of a list or tuple after `in`, of which half are looked at
MOVE = 0.2  # for each item after a slice that is assigned to: the board moves them all

# Native drawing: a call, beyond the statement that makes it, and each pixel.
DRAWING_CALL = 200
BLIT_CALL = 370
FILL_PIXEL = 0.47  # Bitmap.fill
REGION_PIXEL = 6.1  # bitmaptools.fill_region
BLIT_PIXEL = 12.7
PLOT_PIXEL = 6.9  # arrayblit and draw_line
MOVE_PIXEL, ODD_MOVE_PIXEL = 0.42, 1.32  # a store into a row moves the rest of it, slowly if unaligned

# What callgrind counts on native MicroPython in one millisecond of the board.
INSTRUCTIONS_PER_MS = 80_000
SAFE_INSTRUCTIONS_PER_MS = 65_000  # the slow end of the range

BANDS = 16  # of eight rows each
ALL_BANDS = (1 << BANDS) - 1
WINDOW_MS = 0.15  # the commands that start each send
COLLECTION_MS = 10.8

# Allowances.
LOOP_MS = 1.6  # the console's own work in a frame: input, sound and lights
SAVE_MS = 120  # erasing and writing two sectors of flash: the file's and its folder's
RELOAD_MS = 300  # CircuitPython's own work between one code.py and the next


def pixels_ms(filled: int, region: int, blitted: int, plotted: int) -> float:
    ticks = filled * FILL_PIXEL + region * REGION_PIXEL + blitted * BLIT_PIXEL + plotted * PLOT_PIXEL
    return ticks / TICKS_PER_MS


def bus_ms(size: int) -> float:
    """One send of this many bytes, at 24 MHz."""
    return WINDOW_MS + size * 8 / 24_000


@lru_cache(maxsize=1024)
def send_ms(dirty: int, bands: int = BANDS) -> float:
    """The driver sends the whole frame, or else its changed halves, or else theirs, down to single bands."""
    if dirty in (0, (1 << bands) - 1):
        return bus_ms(bands * 8 * 160 * 2) if dirty else 0
    half = bands // 2
    return send_ms(dirty & (1 << half) - 1, half) + send_ms(dirty >> half, half)


def frame_ms(steps_ms: float, draw_ms: float, dirty: int) -> float:
    return steps_ms + draw_ms + send_ms(dirty) + LOOP_MS
