"""Prints one line for the frame meter: what a game costs on a PyGamer. `estimate` runs it as a program."""

import sys
from contextlib import suppress

import psutil

from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.measure.bench.frames import frames
from tapdeck_tools.measure.meter import runs, watchdog
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.sandbox import Sandbox, Source
from tapdeck_tools.play.debugger import breakpoints_ignored

_STEPS = 30 * 60  # in all, from as many builds as that takes
_MOST_CHARS = 500  # the line must fit a pipe that nobody reads yet


def _played(sandbox: Sandbox, deal: runs.Deal) -> runs.Playthrough:
    with suppress(runs.Fault):  # it has no bot yet, or a broken one
        return runs.play(sandbox, deal, "bot")
    return runs.play(sandbox, deal, "monkey")


def price(source: Source) -> tuple[float, float]:
    """Frames a second, and the worst frame's milliseconds."""
    sandbox, rig = runs.load(source), Rig(source)
    frames_ms, steps = [], 0
    for deal in runs.hourly(sandbox):
        run = _played(sandbox, deal)
        del run.inputs[_STEPS - steps :]
        frames_ms += [frame.ms for frame in frames(rig, run) if not frame.repaint]
        steps += len(run.inputs)
        if steps == _STEPS:
            break
    if not steps:
        raise runs.Fault("the game is over before its first step")
    return 60 * len(frames_ms) / steps, max(frames_ms)


def main(game: str) -> int:
    watchdog.allow_exit()
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5))  # the window comes first
    try:
        with breakpoints_ignored():
            rate, worst_ms = price(Source.find(game))
    except (runs.Fault, BadInput) as error:
        print(printable(str(error))[:_MOST_CHARS])
        return 1
    print(f"PyGamer: about {rate:.0f} frames/s \u00b7 worst {worst_ms:.0f} ms")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
