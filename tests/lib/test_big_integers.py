"""A seed over 2^30 makes no garbage on a VM that, like CircuitPython 9, never makes a big integer small."""

from itertools import count

import pytest

from starter import starter
from tapdeck.build import LEVEL, Build
from tapdeck.game import BUTTON
from tapdeck.island.make.draft import seed_of
from tapdeck_tools import games
from tapdeck_tools.measure.meter import budgets, runs
from tapdeck_tools.measure.meter.sandbox import Source
from tapdeck_tools.measure.vm import Wasm
from vms import needs_old_wasm, old_wasm

pytestmark = needs_old_wasm

BIG = 2**30

# The VM collects only between scripts, so a rise in `mem_alloc` is garbage.
CANVAS = """
import gc
from tapdeck.canvas import Canvas

class Surface:
    view = memoryview(bytearray(2 * 160 * 128))

    def fill(self, a=0, b=0, c=0, d=0, e=0, f=0, g=0):
        pass
    rect = image = blit = line = span = scroll = fill

canvas = Canvas(Surface())
"""

GAME = """
from micropython import heap_lock, heap_unlock
from tapdeck.session import create

def play(name, seed, mods, setup, inputs, data):
    module = __import__("tapdeck.games." + name, None, None, ("create",))
    game = create(module, seed, mods, setup, lambda at, size: data[at : at + size])
    canvas.stale = True
    game.draw(canvas)
    canvas.stale = False
    before = gc.mem_alloc()
    for keys in inputs:
        heap_lock()
        try:
            game.step(keys)
        finally:
            heap_unlock()
        game.draw(canvas)
        canvas.unclip()
    print(game.score, (gc.mem_alloc() - before) // len(inputs))
"""

ISLAND = """
from tapdeck.island import FRAME_DONE
from tapdeck.island.visit import pieces

def watch(day, frames):
    now = [12 * 3600 * 1000]
    shown = 0
    start = gc.mem_alloc()
    for piece in pieces(canvas, day, now, lambda name: None):
        if piece == FRAME_DONE:
            now[0] += 100
            shown += 1
            if shown == frames:
                break
    print(gc.mem_alloc() - start)
"""


def replayed(source, deal, inputs):
    """The score and the bytes of garbage a frame. A step that allocates raises."""
    data = getattr(runs.load(source).rules, "DATA", None)
    content = source.path.with_name(data).read_bytes() if data else b""
    call = f"play({source.id!r}, {deal.seed}, {deal.mods!r}, {deal.setup!r}, {bytes(inputs)}, {content})"
    files = {f"lib/tapdeck/games/{name}": path for name, path in source.files().items()}
    (stage,) = old_wasm().run(CANVAS + GAME + call, files=files)
    return [int(word) for word in stage.output.split()]


def test_this_vm_keeps_a_seeds_low_bits_on_the_heap_until_they_are_made_small():
    script = """
import gc
from tapdeck.rng import small

def garbage(number):
    before = gc.mem_alloc()
    number + 1
    return gc.mem_alloc() - before

print(garbage(0xFFFFFFFF & 255) > 0, garbage(small(0xFFFFFFFF & 255)), small(5 - 0xFFFFFFFF % 7))
"""
    assert old_wasm().run(script)[0].output == "True 0 2\n"


@pytest.mark.slow
@pytest.mark.parametrize("name", [*games.shipped(), "the starter"])
def test_a_game_steps_with_the_heap_locked_and_draws_within_its_budget(name, tmp_path):
    source = Source.find(name if name in games.shipped() else str(starter(tmp_path)))
    sandbox = runs.load(source)
    deal = next(deal for deal in runs.hourly(sandbox) if deal.seed >= BIG)
    run = runs.play(sandbox, deal)
    score, garbage = replayed(source, deal, run.inputs)
    assert score == run.score
    assert garbage <= budgets.GARBAGE_BYTES


def test_cup_jams_shuffle_which_no_bot_uses_allocates_nothing():
    sandbox = runs.load(Source.find("cups"))
    builds = (Build("cups", LEVEL, level) for level in count(20))
    deal = runs.deal(sandbox, next(build for build in builds if build.seed() >= BIG))
    game = deal.create(sandbox)
    inputs = []

    def press(steps):
        for keys in [0] * 60 + [BUTTON] * steps + [0]:
            inputs.append(keys)
            game.step(keys)

    while game.cursor.tool != 0:
        press(2)
    charges = game.setup.charges[0]
    press(40)
    assert game.setup.charges[0] == charges - 1
    assert replayed(sandbox.source, deal, inputs)[0] == game.score


@pytest.mark.slow
def test_the_island_makes_no_more_garbage_than_on_a_later_vm():
    day = next(day for day in count(runs.FIRST_DAY) if seed_of(day) >= BIG)
    scripts = (CANVAS + ISLAND + f"watch({day}, 1)", f"watch({day}, 300)")  # the first loads the code
    old, later = (int(vm.run(*scripts)[1].output) for vm in (old_wasm(), Wasm.find()))
    assert old < later + 1024  # the hash of the date itself is big
