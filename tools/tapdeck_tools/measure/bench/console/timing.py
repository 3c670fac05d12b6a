"""Estimates how long a PyGamer takes to start, and what the console's own part of a frame costs.

Callgrind counts the instructions between the tour's looks. To that are added the virtual time that
passed, and the prices of the collections and of the drawing that the stand-ins only note.
"""

import re
from dataclasses import dataclass

from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench import callgrind
from tapdeck_tools.measure.bench.console import rig, visits
from tapdeck_tools.measure.bench.console.tour import NOW_S, Tour
from tapdeck_tools.measure.meter import budgets, surface
from tapdeck_tools.measure.meter.prices import TICKS_PER_MS

_COLLECTION_MS = 4.4  # of the frame and about 3,000 lines. CircuitPython makes one after each import
_DAC_RAMP_MS = 34
_FRAMES = 600

# A mark is a line of what has been noted so far, and a call that makes callgrind write its total.
_SCRIPT = """
import gc, os, sys, time
{start_counting}
import builtins, standin
noted = [0, 0, 0, 0]
def mark(label):
    os.getenv("")
    print("@mark", standin.board.now_ms, *noted)
    os.getenv("")
def collect():
    noted[0] += 1
def mem_free():
    collect()  # it costs about as much
    return 1 << 20
def plain_import(name, scope=None, _=None, names=None, level=0, plain=__import__):
    noted[0] += name.startswith(("firmware", "tapdeck", "boards")) and name not in sys.modules
    return plain(name, scope, None, names, level)
def fill_region(frame, x1, y1, x2, y2, colour):
    noted[1] += 1
    noted[2] += (x2 - x1) * (y2 - y1)
def fill(bitmap, colour):
    noted[3] += len(bitmap) > 160
def first_send(command, data):
    send(command, data)
    if command == 0x2C and not shown:
        shown.append(mark(""))
standin.install(mark)
shown = []
send = standin.board.send
standin.board.send = first_send if {splash} else send
standin.board.epoch_s = {epoch_s}
standin.Bitmap.fill = fill
sys.modules["bitmaptools"].fill_region = fill_region
sys.modules["gc"] = standin.Thing(collect=collect, mem_free=mem_free)
builtins.__import__ = plain_import
mark("")
"""


@dataclass(frozen=True)
class Span:
    work_ms: float
    waited_ms: int  # asleep, or on the bus


def _spans(tour: Tour, extra: vm.Files | None = None, epoch_s: int = 0, splash: bool = False) -> list[Span]:
    """From the start of code.py to each look, and with `splash` to the first picture before them."""
    script = _SCRIPT.format(start_counting="{}", epoch_s=epoch_s, splash=splash)
    files = rig.files(tour, extra)
    said = vm.Native.find().run(script.replace("{}", "") + rig.BOOT, files)
    if not said.endswith("@done\n"):
        raise rig.Stopped(said)
    marks = [[int(word) for word in line.split()] for line in re.findall(r"@mark (.*)", said)][1:]
    with vm.staged(files) as folder:
        totals = callgrind.totals(script.replace("{}", callgrind.START_COUNTING) + rig.BOOT, folder)
    spans = []
    instructions = 0
    for (now_ms, collections, regions, pixels, fills), count in zip(marks, totals[2::2], strict=False):
        instructions += count
        ticks = regions * surface.REGION + pixels * surface.REGION_PIXEL + fills * surface.FILL
        native_ms = _DAC_RAMP_MS + collections * _COLLECTION_MS + ticks / TICKS_PER_MS
        spans.append(Span(instructions / budgets.INSTRUCTIONS_PER_MS + native_ms, now_ms))
    return spans


def start_ms(clock_known: bool) -> tuple[int, int]:
    """To the splash, and to the first screen: today's title card if the clock is known, else the date."""
    tour = Tour().on("title" if clock_known else "date").look("")
    splash, usable = _spans(tour, epoch_s=NOW_S if clock_known else 0, splash=True)
    return round(splash.work_ms + splash.waited_ms), round(usable.work_ms + usable.waited_ms)


def frame_ms() -> float:
    """The mean cost of a frame of one step, with a game that does nothing."""
    tour = visits.first_run().wait(1000).look("").wait(_FRAMES * 50 // 3).look("")
    before, after = _spans(tour, rig.blank_game())
    return round((after.work_ms - before.work_ms) / _FRAMES, 2)
