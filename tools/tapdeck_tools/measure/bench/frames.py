"""Plays a run through a model of the console's frame loop, and prices every frame."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tapdeck_tools.measure.meter import prices
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.runs import Playthrough, guarded

TICK_MS = 1000 / 60
REPAINT_EVERY = 120  # frames. After each such stretch, a full repaint is priced on the side
_MOST_STEPS = 15  # in a frame: a longer stall pauses game time


@dataclass(slots=True, eq=False)
class Frame:
    """The steps that were due, one draw, and sending the changed bands."""

    run: Playthrough
    first: int  # how many steps came before it
    steps_ms: list[float]
    python_ms: float  # of the draw
    native_ms: float
    dirty: int
    repaint: bool = False  # the same steps, had the canvas been stale

    @property
    def end(self) -> int:
        return self.first + len(self.steps_ms)

    @property
    def draw_ms(self) -> float:
        return self.python_ms + self.native_ms

    @property
    def ms(self) -> float:
        return prices.frame_ms(sum(self.steps_ms), self.draw_ms, self.dirty)


def frames(
    rig: Rig, run: Playthrough, announce: Callable[[int, bool], None] = lambda *_: None
) -> Iterator[Frame]:
    """Steps fall due 60 times a second. A frame takes all that are due, so a slow one skips draws.

    `announce` is given each frame's `first` and `repaint` just before its work starts.
    """
    with guarded(rig.sandbox.source, run.deal) as cursor:
        game = run.deal.create(rig.sandbox)
        game.ghost = run.trace
        rig.draw(game, stale=True)
        now_ms = 0.0
        count = 0
        while (first := cursor.step) < len(run.inputs):
            now_ms = max(now_ms, (first + 1) * TICK_MS)
            due = min(max(1, int(now_ms / TICK_MS) - first), _MOST_STEPS)
            announce(first, False)
            steps_ms = [rig.step(game, keys) for keys in run.inputs[first : first + due]]
            cursor.step += len(steps_ms)
            frame = Frame(run, first, steps_ms, *rig.draw(game))
            now_ms += frame.ms
            yield frame
            count += 1
            if count % REPAINT_EVERY == 0 or cursor.step == len(run.inputs):
                announce(first, True)
                drawn = rig.draw(game, stale=True)
                yield Frame(
                    run, first, list(steps_ms), drawn.python_ms, drawn.native_ms, prices.ALL_BANDS, True
                )
