"""The whole console on the fake PyGamer: the gates, and that each kind of them can fail."""

import pytest

from starter import at_top, in_draw, in_init, in_step, starter
from tapdeck_tools.measure.bench import console
from tapdeck_tools.measure.board import drives, tours
from tapdeck_tools.measure.board.on_vm import wire
from tapdeck_tools.measure.board.player import CARD
from tapdeck_tools.measure.board.pygamer import ROOMY_BYTES, Kind, PyGamer, Stopped
from tapdeck_tools.measure.meter import prices, runs
from tapdeck_tools.measure.meter.sandbox import Source
from vms import needs_native, needs_valgrind, needs_wasm

pytestmark = [pytest.mark.slow, needs_native, needs_wasm, needs_valgrind]


def own_game(folder, *edits):
    folder.mkdir(exist_ok=True)
    return runs.load(Source.find(str(starter(folder, *edits))))


def sit(sandbox, kind, **options):
    with tours.seasoned(drives.holding(sandbox), kind, clock=True, **options) as player:
        player.wait_for(CARD)
        tours.sitting(player, sandbox)
    return player


@pytest.mark.parametrize("part", [part for part in console.PARTS if part != "the emulator"])
def test_it_meets_its_targets(part):
    rows = list(console.PARTS[part]())
    assert rows and [str(row) for row in rows if not row.ok] == []


def test_the_island_loads_and_unloads_its_parts_for_an_hour_in_the_limited_heap():
    with tours.seasoned(drives.compiled(), Kind.LIMITED, clock=True) as player:
        player.wait_for(CARD)
        tours.set_clock(player, tours.DAY * 86400 + 20 * 3600)
        player.type("play island")
        player.run(2000)
        settled_ms = player.now_ms
        for _ in range(1200):
            player.now_ms += 3000
            player.wake()
    assert player.times(wire.RELOAD, settled_ms) == []


def test_the_save_that_is_measured_with_is_nearly_the_largest_and_is_on_the_board():
    with tours.seasoned(drives.compiled(), Kind.LIMITED, clock=True) as player:
        player.wait_for(CARD)
        player.type("save")
        assert 2 * 1750 < max(map(len, player.serial.split())) <= 2 * 2000


def test_the_clock_charges_python_drawing_the_bus_a_save_and_a_restart():
    script = b"""
import alarm, bitmaptools, board, displayio, os, supervisor, time
frame = displayio.Bitmap(160, 128, 65536)
def loop():
    for _ in range(10000):
        pass
def paint():
    bitmaptools.fill_region(frame, 0, 0, 160, 128, 0)
def send():
    board.DISPLAY.bus.send(0x2C, memoryview(frame))
for work in (int, loop, paint, send, os.sync, int):
    work()
    time.sleep(0)
supervisor.reload()
"""
    with PyGamer({"code.py": script}, Kind.TIMED) as board:
        board.start_timing()
        for _ in range(7):
            board.wake()
        ends = board.times(wire.SLEEP)
    loop, paint, send, save, nothing, restart = (b - a for a, b in zip(ends, ends[1:], strict=False))
    assert (loop, paint, send) == pytest.approx((31, 12.5, 13.7), rel=0.15)  # the cycle model's figures
    assert nothing < 0.2 and save == pytest.approx(prices.SAVE_MS, abs=1)
    assert restart > prices.RELOAD_MS and board.restarts == 1


def test_a_slow_start_misses_its_targets(monkeypatch):
    slow = {
        **drives.compiled(),
        "code.py": b"for _ in range(300000): pass\n" + drives.source()["code.py"],
    }
    monkeypatch.setattr(drives, "compiled", lambda: slow)
    assert not next(console.start_up()).ok


def test_the_allowance_for_the_frame_loop_covers_the_consoles_own_work(tmp_path):
    idle = ("def create(", "Lock.step = Lock.draw = lambda self, it: None\n\n\ndef create(")
    with tours.seasoned(drives.holding(own_game(tmp_path, idle)), Kind.TIMED, clock=True) as player:
        player.wait_for(CARD)
        tours.to_the_card(player, tours.hourly("lock_pick"))
        player.await_first_step(player.press())
        player.start_timing()
        began_ms = player.now_ms
        player.run(1000)
        woken = player.times(wire.TICKS, began_ms)
        asleep = player.times(wire.SLEEP, began_ms)[-50:]
    work = [
        end - min(at for at in woken if at > start + 1)
        for start, end in zip(asleep, asleep[1:], strict=False)
    ]
    assert 0.2 < sum(work) / len(work) < prices.LOOP_MS


def test_a_run_is_weighed_with_what_it_holds_and_what_it_throws_away(tmp_path):
    plain = sit(own_game(tmp_path / "plain"), Kind.EXACT)
    edits = in_init("self.ballast = bytearray(8000)"), in_draw("bytearray(16)")
    heavy = sit(own_game(tmp_path / "heavy", *edits), Kind.EXACT)
    assert max(heavy.run_heap_bytes) - max(plain.run_heap_bytes) == pytest.approx(8000, abs=500)
    assert max(plain.run_garbage_bytes) < 2
    assert max(heavy.run_garbage_bytes) == pytest.approx(32, abs=2)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (in_init("self.ballast = [bytearray(1000) for _ in range(150 * ON_BOARD)]"), "MemoryError"),
        (in_step("if ON_BOARD and self.score == 2: self.sound = SOUNDS[0]"), "other sounds"),
        (in_step("if self.ending == 1: self.score += ON_BOARD"), "on the console, but"),
    ],
)
def test_a_tour_stops_at_a_crash_a_wrong_sound_and_a_wrong_score(tmp_path, edit, cause):
    top = at_top("import sys", "ON_BOARD = sys.implementation.name != 'cpython'")
    with pytest.raises(Stopped, match=cause):
        sit(own_game(tmp_path, top, edit), Kind.LIMITED, heap_bytes=ROOMY_BYTES // 8)
