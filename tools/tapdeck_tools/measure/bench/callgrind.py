"""Counts the instructions of chosen frames on native MicroPython.

Callgrind is some ten times slower while it counts. So each frame's game is first brought to the
right step with counting off, and valgrind's own `vgdb` then turns it on. The script calls
`os.getenv` round each step and draw, and callgrind writes its total at every such call.
"""

import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench import stage
from tapdeck_tools.measure.bench.frames import Frame
from tapdeck_tools.measure.meter.process import started
from tapdeck_tools.measure.meter.sandbox import Sandbox

_LEAD_FRAMES = 12  # drawn before the one that is counted, for games that spread work over frames
START_COUNTING = """
print("ready")
while "go" not in os.listdir():
    time.sleep_ms(1)
gc.collect()
"""


@dataclass(frozen=True)
class Count:
    steps: list[int]
    draw: int


def find_valgrind() -> str:
    if (valgrind := shutil.which("valgrind")) and shutil.which("vgdb"):
        return valgrind
    raise vm.Missing("valgrind is missing: install it with the system's package manager (it needs Linux)")


def count(sandbox: Sandbox, chosen: Sequence[Frame], frames: Sequence[Frame]) -> list[Count]:
    """The instructions in each of the `chosen` among all the `frames`."""
    files = stage.game_files(sandbox)
    before = ["import gc, os, time, probe", f"rules = probe.load({stage.module_name(sandbox.source)!r})"]
    after = []
    for number, frame in enumerate(chosen):
        name = f"replay{number}"
        files[name] = stage.inputs_file(frame.run, frames)
        starts = [it.first for it in frames if it.run is frame.run and it.first <= frame.first]
        before += [
            f"{name} = probe.Replay({name!r})",
            stage.start(name, frame.run),
            f"{name}.skip({starts[-_LEAD_FRAMES:][0]})",
            f"{name}.play({frame.first}, int, int)",
        ]
        after.append(f"{name}.count({frame.end}, {frame.repaint}, os.getenv)")
    with vm.staged(files) as folder:
        found = totals("\n".join([*before, START_COUNTING, *after]), folder)
    spans = iter(found[1::2])  # those between a pair of marks
    counts = []
    for frame in chosen:
        *steps, draw, nothing = [next(spans) for _ in range(len(frame.steps_ms) + 2)]
        counts.append(Count([step - nothing for step in steps], draw - nothing))
    return counts


def totals(script: str, folder: Path) -> list[int]:
    """Run a script in a staged folder. It imports gc, os and time, and has START_COUNTING in it.

    Returns the instructions up to each call of `os.getenv` from the one before.
    """
    native = vm.Native.find()
    prefix = f"--vgdb-prefix={folder / 'vgdb'}"
    options = ["-q", "--tool=callgrind", "--instr-atstart=no", "--dump-before=getenv", "--combine-dumps=yes"]
    command = [
        find_valgrind(),
        *options,
        prefix,
        "--callgrind-out-file=counts",
        *native.command(script, "32m"),
    ]
    with started(command, folder, native.environment()) as (process, lines):
        said = []
        for line in lines:
            said.append(line)
            if line == "ready\n":
                _start_counting(process.pid, prefix)
                (folder / "go").touch()
        if process.wait():
            raise vm.ScriptError("".join(said).strip())
    return [int(total) for total in re.findall(r"^summary: (\d+)", (folder / "counts").read_text(), re.M)]


def _start_counting(pid: int, prefix: str) -> None:
    command = ["vgdb", f"--pid={pid}", prefix, "--max-invoke-ms=0", "instrumentation", "on"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise vm.ScriptError(f"vgdb could not reach valgrind: {done.stderr.strip()}")
