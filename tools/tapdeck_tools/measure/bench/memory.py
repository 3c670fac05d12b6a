"""Measures a game's heap, garbage and Python stack on the 31-bit MicroPython."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench import stage
from tapdeck_tools.measure.bench.frames import Frame
from tapdeck_tools.measure.meter.runs import Playthrough
from tapdeck_tools.measure.meter.sandbox import Sandbox

_LOOKS = 4  # at the heap in each run, besides the one at its start
_TAPE_BYTES = 2048  # the console's own recorder

# What the console holds anyway is loaded before the first look at the heap.
_PREPARE = """
import gc, probe, tapdeck.game, tapdeck.games, tapdeck.rng
from micropython import heap_lock, heap_unlock
replays = [probe.Replay("inputs%d" % number) for number in range({count})]
rules = replay = sounds = bot = before = None
"""
_PLAY = """
before = gc.mem_alloc()
try:
    replay.play({end}, heap_lock, heap_unlock)
except MemoryError:  # with the heap locked it got no traceback
    raise RuntimeError("step %d of {label} allocates; `tapdeck check` can usually name the line" % replay.at)
print(gc.mem_alloc() - before, replay.game.score)
"""


@dataclass(frozen=True)
class Memory:
    heap_bytes: int  # code, data, sprites and sounds, at their largest
    code_bytes: int  # the part that importing the game takes
    bot_bytes: int  # what the title card's demonstration adds
    garbage_bytes: float  # a frame, as a mean over the worst run
    stack_bytes: int


def measure(sandbox: Sandbox, runs: Sequence[Playthrough], frames: Sequence[Frame]) -> Memory:
    """Replay the runs with `step` under `heap_lock`. Raises ScriptError if one allocates or strays."""
    source = sandbox.source
    files = stage.game_files(sandbox)
    scripts = [_PREPARE.format(count=len(runs)), f"rules = probe.load({stage.module_name(source)!r})"]
    scripts.append("sounds = probe.sounds(rules)")
    for number, run in enumerate(runs):
        files[f"inputs{number}"] = stage.inputs_file(run, frames)
        drop = "replay.game = None\n" if number else ""
        scripts.append(f"{drop}replay = replays[{number}]\n{stage.start('replay', run)}")
        ends = [len(run.inputs) * (look + 1) // _LOOKS for look in range(_LOOKS)]
        scripts += [_PLAY.format(end=end, label=run.label) for end in ends]
    home = f"probe.load({source.id + '.bot'!r})" if source.is_package else "rules"
    scripts.append(f"bot = {home}.Bot(replay.game)")
    empty, loaded, _, *played, with_bot = vm.Wasm.find().run(*scripts, files=files)

    garbage = 0.0
    for number, run in enumerate(runs):
        looks = [it.output.split()[-2:] for it in played[number * (_LOOKS + 1) + 1 :][:_LOOKS]]
        if int(looks[-1][1]) != run.score:
            raise vm.ScriptError(f"{run.label} scores {looks[-1][1]} there, but {run.score} on CPython")
        drawn = sum(frame.run is run and not frame.repaint for frame in frames)
        garbage = max(garbage, sum(int(made) for made, _ in looks) / max(drawn, 1))
    longer_tape = max(0, getattr(sandbox.rules, "TAPE_BYTES", 0) - _TAPE_BYTES)
    return Memory(
        heap_bytes=max(it.heap_bytes for it in played) - empty.heap_bytes + longer_tape,
        code_bytes=loaded.heap_bytes - empty.heap_bytes,
        bot_bytes=max(0, with_bot.heap_bytes - played[-1].heap_bytes),
        garbage_bytes=garbage,
        stack_bytes=max(it.stack_bytes for it in (loaded, *played)),
    )
