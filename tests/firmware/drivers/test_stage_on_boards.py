"""The stage shifts pixels and sends patches behind the canvas's back, so each driver is tried with it."""

from pathlib import Path

import pytest

import stage_game
from bare import FEATHER, PYGAMER, SEVEN, Bare
from tapdeck_tools.filming import Camera
from tapdeck_tools.measure.vm import Wasm
from vms import needs_old_wasm, needs_wasm, old_wasm

FILES = {"lib/stage_game.py": Path(stage_game.__file__).read_bytes()}
SETUPS = {board: (board, {}) for board in SEVEN} | {
    "circuitpython 9": (PYGAMER, {"circuitpython": "9.2.8"}),
    "displayio": (FEATHER, {"settings": {"TAPDECK_DISPLAY": "displayio"}}),
}

ALLOCATIONS = """
import gc
from array import array
from stage_game import Pageant
from tapdeck.canvas import Canvas
from tapdeck.stage.patches import Patches

class Surface:
    view = memoryview(array("H", bytes(2 * 160 * 128)))
    def rect(self, a, b, c, d=0, e=0, f=0, g=0):
        return 1
    image = blit = scroll = fill = rect

def play():
    game = Pageant()
    canvas = Canvas(Surface())
    game.stage.patches = Patches(canvas.surface.rect)
    game.draw(canvas)
    canvas.stale = False
    while not game.over:
        canvas.dirty = 0
        before = gc.mem_alloc()
        game.step(0)
        game.draw(canvas)
        made = gc.mem_alloc() - before
        if made:
            print(game.clock, made)

play()
"""


@pytest.mark.slow
@pytest.mark.parametrize(("board", "options"), SETUPS.values(), ids=SETUPS)
def test_the_panel_shows_what_a_full_repaint_gives(board, options):
    with Bare(board, FILES, **options) as machine:
        device = machine.device
        game, twin = machine.load("stage_game").Pageant(), stage_game.Pageant()
        game.stage.patches = machine.load("firmware.drivers.patches").patches_for(device)
        canvas = machine.load("tapdeck.canvas").Canvas(device.surface)
        while not game.over:
            for _ in range(3):
                game.step(0)
                twin.step(0)
            canvas.dirty = 0
            game.draw(canvas)
            canvas.stale = False
            device.show(canvas.dirty)
            if game.clock % 9 == 0:
                assert machine.playfield() == Camera(twin).picture(), game.clock


@pytest.mark.slow
@pytest.mark.parametrize(
    "find", [pytest.param(Wasm.find, marks=needs_wasm), pytest.param(old_wasm, marks=needs_old_wasm)]
)
def test_on_a_31_bit_vm_a_whole_run_allocates_only_the_words_of_its_ending(find):
    (done,) = find().run(ALLOCATIONS, files=FILES)
    assert done.output.split() == [str(stage_game.STEPS), "16"]
