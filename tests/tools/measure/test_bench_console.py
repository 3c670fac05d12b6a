"""The unmodified code.py and PyGamer driver on real MicroPython: heap, garbage, stack, and every screen."""

import re
from pathlib import Path

import pytest

from tapdeck_emulator.drive import shipped
from tapdeck_tools import games
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench import console
from tapdeck_tools.measure.bench.console import memory, rig, timing, visits
from tapdeck_tools.measure.bench.console.tour import Tour, full_save
from tapdeck_tools.measure.meter import budgets
from vms import needs_native, needs_valgrind, needs_wasm

slow = pytest.mark.slow

BORROWING_BYTES = 81_000  # the console beside a game that leaves it room. It must not grow


def changed(path, old, new):
    text = shipped()[path].read_text("utf-8")
    assert old in text
    return {path: text.replace(old, new).encode()}


def test_the_save_that_is_measured_with_is_nearly_the_largest():
    assert 1750 < len(full_save()[0]) <= 2000


@needs_wasm
def test_beside_a_game_of_the_full_size_the_console_keeps_to_its_budget_and_makes_no_garbage():
    run = memory.beside(budgets.HEAP_BYTES)
    assert 44 * 1024 + run.name_bytes < run.heap_bytes <= console.RESIDENT_BYTES
    assert (run.garbage_bytes, run.restarts) == (0, 1)


@needs_wasm
def test_beside_a_small_game_it_does_not_restart_and_has_not_grown():
    run = memory.beside(0)
    assert run.heap_bytes <= BORROWING_BYTES
    assert (run.garbage_bytes, run.restarts) == (0, 0)


@slow
@needs_wasm
def test_whatever_the_games_size_the_slack_stays_free():
    sizes = range(45 * 1024, 50 * 1024, 512)  # round the size at which a restart becomes due
    tour = visits.first_run().wait(1000).look("start").wait(1000).look("end")
    runs = [memory.InRun.of(rig.on_wasm(tour, rig.blank_game(size))) for size in sizes]
    assert {run.restarts for run in runs} == {0, 1}
    assert max(run.heap_bytes for run in runs) <= console.IN_RUN_BYTES


@slow
@needs_wasm
def test_the_daily_game_is_played_again_without_a_restart():
    tour = visits.first_run().on("result").pick().on("play").on("result").pick(1).on("qr").back("result")
    assert rig.on_wasm(tour.pick().on("play").on("result")).restarts == 0


@slow
@needs_wasm
@pytest.mark.parametrize("game", games.shipped())
def test_a_run_keeps_to_the_budgets_and_scores_as_on_the_desktop(game):
    run = memory.with_game(game)
    assert run.heap_bytes <= console.IN_RUN_BYTES
    assert 0 <= run.garbage_bytes <= budgets.GARBAGE_BYTES
    assert run.stack_bytes <= budgets.STACK_BYTES


@slow
@needs_wasm
@pytest.mark.parametrize("tour", ["screens", "island"])
def test_no_screen_or_command_goes_too_deep(tour):
    assert 900 < memory.stack_bytes(tour) <= budgets.STACK_BYTES


@slow
@needs_native
@pytest.mark.parametrize("tour", [*games.shipped(), "island", "screens", "all games"])
def test_the_whole_console_fits_the_native_limit(tour):
    memory.restarts(tour)  # it raises if the console crashes, or drops a game's sounds


@slow
@needs_native
def test_the_heap_stays_level_through_all_games():
    assert memory.leak_bytes(console.ROUNDS) <= console.LEVEL_BYTES


@slow
@needs_native
def test_the_tours_load_every_screen_and_the_self_test_passes():
    noting = changed(
        "firmware/console.py",
        "        del sys.modules[name]\n",
        "        del sys.modules[name]; print(name)\n",
    )
    tours = (visits.screens(), visits.game("lanes", restart=True))
    said = "".join(rig.on_native(tour, 1 << 20, noting | visits.BROKEN_GAME).output for tour in tours)
    screens = {Path(path).stem for path in shipped() if path.startswith("firmware/screens/")}
    assert screens - set(re.findall(r"firmware\.screens\.(\w+)", said)) <= {"__init__", "island"}
    assert "random numbers: ok\ngolden tape: ok\n" in said
    assert set(re.findall("error: .*", said)) == {
        "error: there is no game or ticker 'nothing'; try play list"
    }


@needs_wasm
def test_a_tape_made_on_the_31_bit_vm_verifies():
    """There, as on CircuitPython, the hex of an empty setup is not a string."""
    script = "from firmware.measure import GOLDEN, tape\nprint(tape.parse(GOLDEN).encode() == GOLDEN)"
    assert vm.Wasm.find().run(script)[0].output == "True\n"


@needs_native
def test_running_out_of_memory_is_noticed_although_the_console_catches_it():
    hog = changed("firmware/screens/title.py", "    _draw(console)\n", "    bytearray(100_000)\n")
    with pytest.raises(rig.Stopped, match="MemoryError"):
        rig.on_native(Tour().set_clock(), memory.NATIVE_HEAP_BYTES, hog)


@needs_native
def test_one_restart_is_enough_on_the_way_into_a_run():
    ((path, source),) = rig.blank_game().items()
    found = set()
    for kb in range(44, 66, 2):
        holding = b"    global data\n    data = [bytes(1000) for _ in range(%d)]\n    return Blank()" % kb
        game = {path: source.replace(b"    return Blank()", holding)}
        found.add(rig.on_native(visits.first_run().wait(1000), memory.NATIVE_HEAP_BYTES, game).restarts)
    assert found == {0, 1}


@needs_native
def test_a_game_that_fills_the_heap_through_a_global_ends_in_the_crash_screen():
    ((path, source),) = rig.blank_game().items()
    leak = b"        global data\n        data = (data, self.score, 0, 0, 0, 0)\n        self.score += 1\n"
    quiet = changed("firmware/flow.py", "console.system().print_error(error)", "print(repr(error))")
    tour = visits.first_run().on("crash").pick().on("menu")
    files = {path: source.replace(b"        self.score += 1\n", leak), **quiet}
    assert "MemoryError" in rig.on_native(tour, memory.NATIVE_HEAP_BYTES, files).output


@needs_wasm
def test_the_gauge_sees_what_a_running_function_holds_and_what_it_throws_away():
    old = "        console.paint(game)\n"
    waste = changed("firmware/play.py", old, "        bytearray(16)\n" + old)
    old = "        console.tries = LAST_TRY"
    hoard = changed("firmware/play.py", old, "        held = bytearray(8000)\n" + old)
    tour = visits.first_run().wait(1000).look("start").wait(60_000).look("end")
    wasteful, hoarding = (
        memory.InRun.of(rig.on_wasm(tour, {**rig.blank_game(), **it})) for it in (waste, hoard)
    )
    assert round(wasteful.garbage_bytes) == 32
    assert 7900 < hoarding.heap_bytes - wasteful.heap_bytes < 8300


@slow
@needs_native
def test_a_leak_is_noticed():
    old = "        console.tries = LAST_TRY"
    leak = changed("firmware/play.py", old, "        console.lost = [getattr(console, 'lost', 0)]\n" + old)
    assert memory.leak_bytes(4, leak) > console.LEVEL_BYTES


@slow
@needs_native
@needs_valgrind
def test_the_estimates_grow_with_the_work():
    splash_ms, date_ms = timing.start_ms(clock_known=False)
    assert 34 + 14 < splash_ms < date_ms  # the speaker's ramp and one frame on the bus
    assert 0.2 < timing.frame_ms() < budgets.LOOP_MS
