import re

import pytest

from command import tapdeck
from starter import at_top, in_draw, in_init, in_step, starter
from tapdeck_tools.measure.bench.frames import frames
from tapdeck_tools.measure.bench.row import Row
from tapdeck_tools.measure.meter import runs
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.sandbox import Source
from vms import needs_native, needs_valgrind, needs_wasm


def on_real_vms(test):
    return pytest.mark.slow(needs_native(needs_wasm(needs_valgrind(test))))


def bench(folder, *edits):
    folder.mkdir(exist_ok=True)
    return tapdeck("bench", starter(folder, *edits), "--builds", 1, "--json")


def test_a_slow_frame_skips_draws_and_never_steps(tmp_path):
    rig = Rig(Source.find(str(starter(tmp_path, in_draw("for _ in range(10): canvas.fill(0)")))))
    run = runs.play(rig.sandbox, runs.hourly(rig.sandbox)[0], "idle")
    shown = [frame for frame in frames(rig, run) if not frame.repaint]
    assert sum(len(frame.steps_ms) for frame in shown) == len(run.inputs)
    assert sum(frame.ms for frame in shown) == pytest.approx(len(run.inputs) * 1000 / 60, rel=0.02)
    assert all(frame.ms > 10 * 0.97 + 13.65 for frame in shown)


def test_the_profile_points_at_the_dear_function_and_needs_no_programs(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    dawdle = at_top("def dawdle():", "    for _ in range(3000): pass")
    path = starter(tmp_path, dawdle, in_step("if self.score == 2: dawdle()"))
    (game,) = tapdeck("bench", path, "--profile", "--hour", 498001, "--json").json
    (shares,) = [shares for title, shares in game["profiles"].items() if "worst step, --hour 498001" in title]
    dearest = max(shares, key=lambda share: share["own_ms"])
    assert dearest["function"].endswith(" dawdle")
    assert dearest["own_ms"] / dearest["calls"] == pytest.approx(9.3, rel=0.1)  # 3.1 us a turn


def test_missing_programs_are_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("TAPDECK_MICROPYTHON", "nothing")
    outcome = tapdeck("bench", "stacker", "--json")
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert "valgrind is missing" in outcome.err and "native MicroPython is missing" in outcome.err


@pytest.mark.parametrize(("timed", "code"), [(True, 0), (False, 1)])
def test_the_console_table_shows_every_miss_but_only_a_counted_one_fails(timed, code, monkeypatch):
    rows = [Row("Heap", 90, "B", 100), Row("Speed", 590, "frames/s", 600, at_least=True, timed=timed)]
    monkeypatch.setattr("tapdeck_tools.measure.bench.survey.require_programs", lambda: None)
    monkeypatch.setattr("tapdeck_tools.measure.bench.console.PARTS", {"two rows": lambda: rows})
    outcome = tapdeck("bench", "--console")
    assert outcome.code == code and outcome.out.count("MISSED") == 1
    assert [row["ok"] for row in tapdeck("bench", "--console", "--json").json] == [True, False]


def test_a_game_that_raises_is_bad_input(tmp_path):
    outcome = tapdeck("bench", starter(tmp_path, in_step("1 // 0")), "--profile")
    assert outcome.code == 2 and "lock_pick.py:" in outcome.err and "ZeroDivisionError" in outcome.err


@on_real_vms
def test_known_costs_added_to_a_game_show_in_its_figures_and_miss_their_budgets(tmp_path):
    (before,) = bench(tmp_path / "before").json
    outcome = bench(
        tmp_path / "after",
        at_top("def down(n):", "    return n and down(n - 1)"),
        in_init("self.ballast = bytearray(46_000)"),
        in_step("if self.score == 3 and self.held:", "    for _ in range(10_000): pass"),
        in_draw("down(30)", "bytearray(64)", "for _ in range(20): canvas.fill(0)"),
    )
    (after,) = outcome.json
    assert before["misses"] == [] and before["garbage_bytes"] < 2
    assert after["heap_bytes"] - before["heap_bytes"] == pytest.approx(46_000, abs=2500)
    assert after["garbage_bytes"] == pytest.approx(64 + 16, abs=2)
    assert after["stack_bytes"] > 30 * 40
    assert after["step_ms"] == pytest.approx(31, rel=0.15)  # 3.1 us a turn
    assert after["draw_ms"] - before["draw_ms"] == pytest.approx(20, rel=0.1)
    assert after["fps"] < 25 < before["fps"]
    assert outcome.code == 1 and len(after["misses"]) == 6


@on_real_vms
def test_a_step_that_allocates_is_caught_by_the_heap_lock(tmp_path):
    outcome = bench(tmp_path, in_init("self.log = []"), in_step("self.log.append(keys)"))
    assert outcome.code == 2 and "step 5 allocates" in outcome.err


@on_real_vms
def test_a_game_that_scores_otherwise_on_micropython_is_caught(tmp_path):
    outcome = bench(tmp_path, at_top("import sys"), in_init("self.score = len(sys.implementation.name)"))
    assert outcome.code == 2 and "on CPython" in outcome.err


@on_real_vms
def test_a_file_with_a_byte_order_mark_a_shipped_games_name_and_data_is_measured_itself(tmp_path):
    (tmp_path / "pins.bin").write_bytes(b"xyz")
    create = ("setup: bytes) -> Lock:", "setup: bytes, read) -> Lock:\n    assert read(1, 2) == b'yz'")
    path = tmp_path / "cups.py"
    path.write_bytes(b"\xef\xbb\xbf" + starter(tmp_path, at_top("DATA = 'pins.bin'"), create).read_bytes())
    outcome = tapdeck("bench", path, "--builds", 1)
    assert outcome.code == 0
    assert int(re.search(r"included, B +(\S+)", outcome.out)[1].replace(",", "")) < 115_000
    for words in ("cups", "estimates", "33.3", "137,216", "displayio 15", "_stage 14 to 29", "limit 73"):
        assert words in outcome.out


@on_real_vms
def test_the_stages_scenes_reach_their_targets():
    outcome = tapdeck("bench", "--scenes", "--json")
    scrolling, still = outcome.json
    assert (scrolling["scene"], still["scene"], outcome.code) == ("scrolling", "still", 0)
    assert 33 <= scrolling["fps"] < 45 <= still["fps"]
    assert still["score_ms_unchanged"] < 0.25 < still["score_ms_changed"] <= 1


def test_the_scenes_take_no_game():
    outcome = tapdeck("bench", "lanes", "--scenes")
    assert outcome.code == 2 and "--scenes measures no one game" in outcome.err
