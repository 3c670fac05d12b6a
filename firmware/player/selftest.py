"""The self-test's first half, which the board measures for itself: the generator, a tape, speed and heap."""

import gc
import sys

from firmware.keys import since
from firmware.memory import free_bytes, load
from firmware.route import Route, Trail
from tapdeck import VERSION, tape
from tapdeck.rng import Rng, hash_text
from tapdeck.schedule import SELF_TEST_TAPE
from tapdeck.session import create
from tapdeck.theme import TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.hardware import Hardware
    from tapdeck.game import Game

_FRAMES = 20
# A text, its hash and its first draw, as JavaScript gives them.
_VECTORS = (("2026-10-24", 3539700124, 3381729019), ("caf\u00e9", 853051381, 3615778498))


def _tenths(total_ms: int, count: int) -> str:
    return "%d.%d ms" % divmod(total_ms * 10 // count, 10)


def _game_of(golden: tape.Tape) -> "Game":
    return create(load("tapdeck.games." + golden.build.game), golden.build.seed(), (), golden.setup, None)


def _replay(hardware: "Hardware", golden: tape.Tape) -> "list[str]":
    game = _game_of(golden)
    start_ms = hardware.device.ticks_ms()
    try:
        same = golden.replay(game) == golden.score
    except tape.TapeError:
        same = False
    step = _tenths(since(hardware.device.ticks_ms(), start_ms), golden.steps())
    return ["golden tape: " + ("ok" if same else "WRONG"), "step: " + step]


def _frames(hardware: "Hardware", golden: tape.Tape) -> "list[str]":
    game = _game_of(golden)
    lines = []
    for label, stale in (("full frame: ", True), ("aiming frame: ", False)):
        start_ms = hardware.device.ticks_ms()
        for _ in range(_FRAMES):
            game.step(0)
            hardware.canvas.stale = stale
            hardware.paint(game)
            hardware.show()
        lines.append(label + _tenths(since(hardware.device.ticks_ms(), start_ms), _FRAMES))
    return lines


def show(hardware: "Hardware", trail: Trail) -> "Generator[int, None, Route]":
    hardware.canvas.fill(0)
    hardware.canvas.text("Self-test: measuring...", 24, 60, TEXT)
    hardware.show()
    yield 0
    exact = all([hash_text(text) == seed and Rng(seed).next32() == draw for text, seed, draw in _VECTORS])
    lines = ["random numbers: " + ("ok" if exact else "WRONG")]
    golden = tape.parse(SELF_TEST_TAPE)
    lines += _replay(hardware, golden)
    lines += _frames(hardware, golden)
    gc.collect()
    free = free_bytes()
    lines.append("free heap: " + ("%d B" % free if free >= 0 else "unknown"))
    print("--- self-test ---")
    print("Tapdeck " + VERSION)
    runtime = sys.implementation
    print("board: %s, %s" % (hardware.device.name, runtime.name), "%d.%d.%d" % runtime.version[:3])
    print("\n".join(lines))
    return Route("checkup", detail="\n".join(lines).encode())
