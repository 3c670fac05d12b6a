"""What a PyGamer can afford. docs/budgets.md gives the reasons."""

STEP_MS = 5.5
FRAME_P99_MS = 33.3  # its steps, one draw and the send
FRAME_WORST_MS = 50.0  # with a collection
REPAINT_MS = 250.0  # a draw on a stale canvas, which the console keeps out of game time
GARBAGE_BYTES = 48  # a frame, as a mean over a run
SOUND_BYTES = 6 * 1024
STACK_BYTES = 1400
HEAP_BYTES = 134 * 1024  # live in a run, frame and console included
USABLE_BYTES = 147_300

# Native MicroPython's code is larger than a board's, but the frame is not.
NATIVE_CODE_RATIO = 1.45
NATIVE_HEAP_BYTES = 193 * 1024

POWER_ON_MS = 1000
FIRST_STEP_MS = 1500
RESTART_MS = 1500
ISLAND_APPEARS_MS = 5000
ISLAND_FRAME_MS = 100

SCENE_FPS = {"scrolling": 33, "still": 45}
SCORE_MS = 1.0  # to draw five digits that have changed

# The least frames a second: over a whole run, while some rows change, and while the whole screen moves.
FPS = {
    "stacker": (60, 60, 49),
    "stackfall": (55, 55, None),
    "cups": (60, 60, None),
    "lanes": (47, None, 45),
    "orbit": (45, None, None),
    "glide": (45, None, 45),
    "remix": (55, None, None),
    "swing": (40, None, None),
    "beat": (40, None, None),
    "climb": (40, None, None),
    "golf": (40, None, None),
    "reel": (40, None, None),
}
