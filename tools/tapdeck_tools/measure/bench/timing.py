"""Replays chosen frames on the timed board, and scales the meter's prices to agree with them."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tapdeck_tools.measure.bench.frames import Frame
from tapdeck_tools.measure.board import drives
from tapdeck_tools.measure.board.on_vm import wire
from tapdeck_tools.measure.board.pygamer import ROOMY_BYTES, Kind, PyGamer
from tapdeck_tools.measure.meter.sandbox import Sandbox

_HEAP_BYTES = 4 * ROOMY_BYTES  # for a game for each frame, and a wide stretch that is still free


def timed(sandbox: Sandbox, chosen: Sequence[Frame]) -> dict[Frame, Frame]:
    """Each frame, with the times of its Python as the board's clock gives them."""
    files = {"replay.py": Path(wire.__file__).with_name("replay.py").read_bytes()}
    script = f"import replay\nrules = replay.load({drives.name_of(sandbox.source)!r})\nreplay.time_frames([\n"
    for number, frame in enumerate(chosen):
        run, deal = frame.run, frame.run.deal
        files[f"inputs{number}"] = array("i", run.inputs[: frame.end]).tobytes()
        game = f"replay.create(rules, {deal.seed}, {deal.mods!r}, {deal.setup!r}), {bytes(run.trace)!r}"
        script += f"replay.Frame({game}, 'inputs{number}', {frame.first}, {frame.repaint}),\n"
    files["code.py"] = (script + "])").encode()
    with PyGamer({**drives.holding(sandbox), **files}, Kind.TIMED, _HEAP_BYTES) as board:
        board.wake()
        board.start_timing()
        board.wake()
    marks = board.times(wire.TICKS)
    nothing, *spans = (end - start for start, end in zip(marks[::2], marks[1::2], strict=True))
    times = (span - nothing for span in spans)
    return {
        it: replace(it, steps_ms=[next(times) for _ in it.steps_ms], python_ms=next(times)) for it in chosen
    }


def calibrated(priced: Sequence[Frame], known: dict[Frame, Frame], slower: float = 1) -> list[Frame]:
    """The `known` frames get their times, and the others are scaled. All Python is then `slower`."""

    def ratio(pairs: list[tuple[float, float]]) -> float:
        priced_ms = sum(was for was, _ in pairs)
        return sum(now for _, now in pairs) / priced_ms if priced_ms else 1.0

    steps = ratio([(sum(was.steps_ms), sum(now.steps_ms)) for was, now in known.items()])
    draws = {  # a full repaint may do quite other work
        kind: ratio([(was.python_ms, now.python_ms) for was, now in known.items() if was.repaint == kind])
        for kind in (False, True)
    }

    def scaled(frame: Frame, steps: float, draw: float) -> Frame:
        steps_ms = [ms * steps * slower for ms in frame.steps_ms]
        return replace(frame, steps_ms=steps_ms, python_ms=frame.python_ms * draw * slower)

    return [scaled(known[it], 1, 1) if it in known else scaled(it, steps, draws[it.repaint]) for it in priced]
