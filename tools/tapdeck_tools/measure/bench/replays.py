"""Replays the bot's runs on the real VMs: for the game's own heap, and to time chosen frames."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench.frames import Frame
from tapdeck_tools.measure.board import drives
from tapdeck_tools.measure.board.on_vm import wire
from tapdeck_tools.measure.board.on_vm.replay import DRAW
from tapdeck_tools.measure.board.pygamer import ROOMY_BYTES, Kind, PyGamer
from tapdeck_tools.measure.meter.runs import Playthrough
from tapdeck_tools.measure.meter.sandbox import Sandbox

_LOOKS = 4  # at the heap in each run, besides the one at its start
_LEAD_FRAMES = 12  # drawn before one that is timed, for games that spread work over frames

# What the console holds anyway is loaded before the first look.
_WEIGH = """
import time, tapdeck.game, tapdeck.games, tapdeck.rng
from firmware.drivers.detect import open_device
from hardware import look
from micropython import heap_lock, heap_unlock
from replay import Replay, create, load
from tapdeck.synth import build

def play(replay, label, score):
    look()
    for part in range(1, {looks} + 1):
        try:
            replay.play(len(replay.inputs) * part // {looks}, heap_lock, heap_unlock)
        except MemoryError:  # with the heap locked it got no traceback
            advice = "`tapdeck check` can usually name the line"
            raise RuntimeError("step %d of %s allocates; %s" % (replay.at, label, advice))
        look()
    if replay.game.score != score:
        raise RuntimeError("%s scores %d there, but %d on CPython" % (label, replay.game.score, score))

device = open_device()
replays = [Replay("inputs%d" % number, device.surface) for number in range({count})]
look()
rules = load({name!r})
create(rules, *{deal!r})  # a package imports its rules only now
look()
sounds = [device.load_sound(*build(name)) for name in rules.SOUNDS]
"""


@dataclass(frozen=True)
class Weight:
    heap_bytes: list[int]  # for each run, the most that the game holds: code, data, sprites and sounds
    garbage_bytes: list[float]  # for each run, in a mean frame
    bot_bytes: int  # what the title card's demonstration adds
    code_bytes: int  # the part that its modules take


@dataclass(frozen=True)
class Timing:
    steps_ms: list[float]
    draw_ms: float  # its Python, down to the driver


def weigh(sandbox: Sandbox, runs: Sequence[Playthrough], frames: Sequence[Frame]) -> Weight:
    """Raises ScriptError if a step allocates, or a run ends with another score than on CPython."""
    name = drives.name_of(sandbox.source)
    deal = runs[0].deal
    lines = [_WEIGH.format(looks=_LOOKS, count=len(runs), name=name, deal=(deal.seed, deal.mods, deal.setup))]
    for number, run in enumerate(runs):
        lines += [f"replays[{number - 1}].game = None", _start(f"replays[{number}]", run)]
        lines.append(f"play(replays[{number}], {run.label!r}, {run.score})")
    home = name + ".bot" * sandbox.source.is_package
    lines += [f"bot = load({home!r}).Bot(replays[-1].game)", "look()", "print('weighed')", "time.sleep(0)"]
    with _board(sandbox, lines, runs, frames, Kind.EXACT) as board:
        board.until(lambda: "weighed" in board.serial, "the end")
        empty, loaded, *played, with_bot = board.live_bytes
    most, garbage = [], []
    for at, run in zip(range(0, len(played), 1 + _LOOKS), runs, strict=True):
        most.append(max(played[at : at + 1 + _LOOKS]) - empty)
        drawn = sum(frame.run is run and not frame.repaint for frame in frames)
        garbage.append(sum(board.garbage_bytes[at + 3 :][:_LOOKS]) / max(drawn, 1))
    return Weight(most, garbage, max(0, with_bot - played[-1]), loaded - empty)


def time(sandbox: Sandbox, chosen: Sequence[Frame], frames: Sequence[Frame]) -> list[Timing]:
    """What the timed board's clock says of each of the `chosen` among all the `frames`."""
    before = [
        "import gc, time",
        "from replay import Blank, Replay, create, load",
        "from supervisor import ticks_ms",
    ]
    before.append(f"rules = load({drives.name_of(sandbox.source)!r})")
    after = []
    for number, frame in enumerate(chosen):
        name = f"replay{number}"
        starts = [it.first for it in frames if it.run is frame.run and it.first <= frame.first]
        before += [f"{name} = Replay('inputs{number}', Blank())", _start(name, frame.run)]
        before += [f"{name}.skip({starts[-_LEAD_FRAMES:][0]})", f"{name}.play({frame.first}, int, int)"]
        after.append(f"{name}.count({frame.end}, {frame.repaint}, ticks_ms)")
    lines = [*before, "gc.collect()", "time.sleep(0)", *after, "time.sleep(0)"]
    with _board(sandbox, lines, [frame.run for frame in chosen], frames, Kind.TIMED) as board:
        board.wake()
        board.start_timing()
        board.wake()
        marks = board.times(wire.TICKS)
    spans = (end - start for start, end in zip(marks[::2], marks[1::2], strict=True))
    timings = []
    for frame in chosen:
        *steps, draw, nothing = [next(spans) for _ in range(len(frame.steps_ms) + 2)]
        timings.append(Timing([step - nothing for step in steps], draw - nothing))
    return timings


def _start(replay: str, run: Playthrough) -> str:
    deal = run.deal
    return f"{replay}.start(create(rules, {deal.seed}, {deal.mods!r}, {deal.setup!r}), {bytes(run.trace)!r})"


def _board(
    sandbox: Sandbox, script: Iterable[str], runs: Sequence[Playthrough], frames: Sequence[Frame], kind: Kind
) -> PyGamer:
    """The script finds each run's inputs in a numbered file, marked where its frames end."""
    files = {"code.py": "\n".join(script).encode()}
    for number, run in enumerate(runs):
        inputs = array("i", run.inputs)
        for frame in frames:
            if frame.run is run:
                inputs[frame.end - 1] |= DRAW
        files[f"inputs{number}"] = inputs.tobytes()
    drive: vm.Files = {**drives.holding(sandbox), **files}
    return PyGamer(drive, kind, ROOMY_BYTES)
