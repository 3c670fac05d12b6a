"""Boots code.py on a VM, over the stand-in hardware, and lets the scripted player loose."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench.console.tour import Tour

BOARD_HEAP_BYTES = 137_600  # what is usable of a PyGamer's assumed 140 KB

_HERE = Path(__file__).parent
_POWER_ON = {"state": b"0 0 -1 0 0 0 0 -1", "kept": b""}
_MOST_RESTARTS = 200

INSTALL = """
import gc, standin
time = standin.install(lambda label: {look})
"""
BOOT = """
try:
    execfile("/code.py")
except SystemExit:
    pass
"""
_GAUGE = f"""
import gauge, micropython
def look(label):
    used = gc.mem_alloc()
    gauge.collect()
    print("@look", label, gc.mem_alloc() - empty, used - empty, standin.board.sleeps)
    micropython.qstr_info()
def mem_free():
    gauge.collect()
    return max(0, {BOARD_HEAP_BYTES} - gc.mem_alloc() + empty)
standin.sys.modules["gc"] = standin.Thing(collect=gc.collect, mem_free=mem_free)
"""
_ZERO = """
empty = 0
gauge.collect()
empty = gc.mem_alloc()
look("standins")
print("@frame", micropython.pystack_use())
"""
_NATIVE_LOOK = '(gc.collect(), print("@look", label, gc.mem_alloc()))'


class Stopped(vm.ScriptError):
    """The console crashed, ended or was not where the player expected."""


@dataclass(frozen=True)
class Look:
    """The heap at one moment. Only the 31-bit VM gives more than the first figure."""

    label: str
    live_bytes: int
    used_bytes: int = 0  # before the collection
    sleeps: int = 0
    name_bytes: int = 0  # the part of the live heap that is interned names


@dataclass(frozen=True)
class Visit:
    output: str
    restarts: int
    stack_bytes: int

    @property
    def looks(self) -> list[Look]:
        found = re.findall(r"@look (\S+) ([-\d ]+)(?:\nqstr pool: .*=(\d+))?", self.output)
        return [Look(label, *map(int, f"{figures} {names}".split())) for label, figures, names in found]


def blank_game(ballast_bytes: int = 0) -> vm.Files:
    """In Stacker's place, a game that does nothing and holds only this much data."""
    source = (_HERE / "blank.py").read_text("utf-8") + f"data = bytes({ballast_bytes})\n"
    return {"lib/tapdeck/games/stacker/__init__.py": source.encode()}


def files(tour: Tour, extra: vm.Files | None = None) -> vm.Files:
    scripts = {name: _HERE / name for name in ("standin.py", "gauge.py")}
    return {**scripts, **_POWER_ON, **tour.files(), **(extra or {})}


def _visit(drive: vm.Files, boot: Callable[[vm.Files], tuple[str, int]]) -> Visit:
    """Boot a new VM each time that the console restarts."""
    output = ""
    deepest = 0
    for restarts in range(_MOST_RESTARTS):
        try:
            said, stack_bytes = boot(drive)
        except vm.ScriptError as error:
            output += str(error)
            break
        said, _, kept = said.partition("\n@state ")
        output += said
        deepest = max(deepest, stack_bytes)
        if "no room" in said:  # a run without its sounds does not count as fitting
            break
        if said.endswith("@done\n"):
            return Visit(output, restarts, deepest)
        if not kept:
            break
        output += "@restart\n"
        state, nvm, memory = re.split(r"\n@\w+ ", kept)
        drive = {**drive, "state": state.encode(), "nvm": bytes.fromhex(nvm), "kept": bytes.fromhex(memory)}
    raise Stopped(output.strip())


def on_wasm(tour: Tour, extra: vm.Files | None = None) -> Visit:
    """This heap never runs out, but `gc.mem_free` tells what a PyGamer would have left.

    The figures leave out the stand-ins' heap, and the stack frame that starts code.py.
    """

    def boot(drive: vm.Files) -> tuple[str, int]:
        stage = vm.Wasm.find().run(INSTALL.format(look="look(label)") + _GAUGE, _ZERO + BOOT, files=drive)[-1]
        return stage.output, stage.stack_bytes - int(re.findall(r"@frame (\d+)", stage.output)[0])

    return _visit(files(tour, extra), boot)


@cache
def standin_bytes() -> int:
    """The native heap that the stand-ins hold, with no Tapdeck code loaded."""
    script = INSTALL.format(look="None") + "gc.collect()\nprint(gc.mem_alloc())"
    return int(vm.Native.find().run(script, files(Tour())))


def on_native(tour: Tour, heap_bytes: int, extra: vm.Files | None = None, looks: bool = False) -> Visit:
    """A look collects, which a board would not do there, so they are left out unless wanted."""
    script = INSTALL.format(look=_NATIVE_LOOK if looks else "None") + BOOT

    def boot(drive: vm.Files) -> tuple[str, int]:
        return vm.Native.find().run(script, drive, str(heap_bytes + standin_bytes())), 0

    return _visit(files(tour, extra), boot)
