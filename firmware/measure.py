"""The self-test's measurements: the generator, a golden tape, its speed, and free heap."""

from firmware import cartridge
from firmware.keys import since
from tapdeck import VERSION, tape
from tapdeck.rng import Rng, hash_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from tapdeck.game import Game

GOLDEN = "TAPDECK-1.stacker.r1.d20261225.m0.s.n.ii25o25m25q15o15q15x15m15g15h15s05U.c9d795542.11-END"
_FRAMES = 20
# A text, its hash and its first draw, as JavaScript gives them.
_VECTORS = (("2026-10-24", 3539700124, 3381729019), ("caf\u00e9", 853051381, 3615778498))


def _tenths(total_ms: int, count: int) -> str:
    return "%d.%d ms" % divmod(total_ms * 10 // count, 10)


def _frames(console: "Console", game: "Game", stale: bool) -> str:
    start_ms = console.device.ticks_ms()
    for _ in range(_FRAMES):
        game.step(0)
        console.canvas.stale = stale
        console.paint(game)
        console.show()
    return _tenths(since(console.device.ticks_ms(), start_ms), _FRAMES)


def report(console: "Console") -> "list[str]":
    """Needs Stacker loaded."""
    lines = ["Tapdeck " + VERSION, "board: " + console.system().describe()]
    exact = all([hash_text(text) == seed and Rng(seed).next32() == draw for text, seed, draw in _VECTORS])
    lines.append("random numbers: " + ("ok" if exact else "WRONG"))
    golden = tape.parse(GOLDEN)
    game = cartridge.create(console, golden.build.seed(), (), golden.setup)
    start_ms = console.device.ticks_ms()
    try:
        same = golden.replay(game) == golden.score
    except tape.TapeError:
        same = False
    lines.append("golden tape: " + ("ok" if same else "WRONG"))
    lines.append("step: " + _tenths(since(console.device.ticks_ms(), start_ms), golden.steps()))
    game = cartridge.create(console, golden.build.seed(), (), golden.setup)
    lines.append("full frame: " + _frames(console, game, True))
    lines.append("aiming frame: " + _frames(console, game, False))
    free = console.system().free_heap()
    lines.append("free heap: " + ("%d B" % free if free >= 0 else "unknown"))
    return lines
