"""`perf` and the profile put every cost on a line that the game's maker can change."""

import re
from pathlib import Path

import pytest

from command import tapdeck
from plain_game import plain_game
from starter import place
from tapdeck_tools.check import child, perf
from tapdeck_tools.check.trial import Trial
from tapdeck_tools.measure.bench.frames import frames
from tapdeck_tools.measure.bench.profile import profile
from tapdeck_tools.measure.meter import runs
from tapdeck_tools.measure.meter.instrument import instrument, instrumented_globals
from tapdeck_tools.measure.meter.ledger import Ledger
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.sandbox import Source
from tapdeck_tools.measure.meter.tally import Tally

CASES = Path(__file__).parents[1] / "data/games"
FILL_MS = 1.0  # docs/budgets.md
SEND_MS = 13.8
TURN_MS = 0.0031  # of an empty loop


@pytest.fixture
def judge(monkeypatch):
    monkeypatch.setattr(runs, "BUILDS", 2)
    monkeypatch.setattr(runs, "LIMIT_STEPS", 600)
    return lambda path, name="perf": child.judge(Trial(Source.find(str(path))), name)


def dear_lines(text):
    return [(float(ms), where + ":") for ms, where in re.findall(r"^ *([\d.]+) ms  (\S+)", text, re.M)]


def figure(words, text):
    return float(re.search(r"([\d.]+) " + words, text)[1])


def test_an_object_is_blamed_on_the_line_that_makes_it(judge):
    verdict = judge(CASES / "makes_pipes.py")
    assert verdict.detail.startswith(f"{CASES / 'makes_pipes.py'}:56: `step` makes an object")
    assert "makes_pipes.py:64: `step` makes a comprehension" in verdict.detail
    assert "makes_pipes.py:28" not in verdict.detail


def test_variety_is_not_judged_on_a_bot_that_never_ends(judge):
    verdict = judge(CASES / "makes_pipes.py", "variety")
    assert not verdict.ok and not verdict.judged and verdict.detail.startswith("not judged")


def test_a_tile_maps_worst_frame_is_reported_with_its_dearest_line(judge):
    verdict = judge(CASES / "slow_tiles.py")
    assert not verdict.ok and figure("ms of work", verdict.detail) == pytest.approx(68, abs=3)
    ms, where = dear_lines(verdict.detail)[0]
    assert where == f"{CASES / 'slow_tiles.py'}:100:" and ms > 58


@pytest.mark.parametrize("call", ["Part()", "Child()", "many(1, 2)"])
def test_what_a_call_allocates_is_blamed_on_the_caller(judge, tmp_path, call):
    top = "class Part:\n    def __init__(self): self.x = 0\nclass Child(Part): pass\ndef many(*items): pass"
    path = plain_game(tmp_path, top, step=f"self.made = {call}")
    assert judge(path).detail.startswith(place(path, "self.made"))


def test_the_worst_frame_is_reported_and_not_the_first_that_is_over(judge, tmp_path):
    first = "for _ in range(30 * (self.steps == 5)): canvas.fill(1)"
    worst = "for _ in range(90 * (self.steps == 41)): canvas.fill(2)"
    path = plain_game(tmp_path, draw=f"{first}\n{worst}")
    detail = judge(path).detail
    assert "step 41]" in detail and "step 5]" not in detail
    assert figure("ms on a PyGamer", detail) == pytest.approx(91 * FILL_MS + SEND_MS, rel=0.08)
    assert dear_lines(detail)[0] == (pytest.approx(90 * FILL_MS, rel=0.08), place(path, worst))


def test_a_fault_late_in_the_runs_does_not_end_the_search_for_the_worst(judge, tmp_path, monkeypatch):
    monkeypatch.setattr(perf, "_PATIENCE_MS", 300)
    path = plain_game(tmp_path, draw="for _ in range(self.steps if self.steps > 55 else 9): canvas.fill(1)")
    assert "step 60]" in judge(path).detail


def test_a_draw_that_is_dear_only_after_two_steps_is_priced_so(judge, tmp_path):
    draw = (
        "behind = self.steps - getattr(self, 'drawn', 0)\nself.drawn = self.steps\n"
        "for _ in range(40 if behind > 1 else 5): canvas.fill(1)"
    )
    path = plain_game(tmp_path, draw=draw)
    verdict = judge(path)
    assert not verdict.ok
    assert dear_lines(verdict.detail)[0] == (pytest.approx(40 * FILL_MS, rel=0.08), place(path, "range(40"))


def test_a_dear_step_names_the_statement_and_not_its_neighbours(judge, tmp_path):
    total = "self.total = " + " + ".join(["keys"] * 20)
    path = plain_game(
        tmp_path, step=f"for _ in range(300):\n    self.first = 1\n    {total}\n    self.last = 1"
    )
    detail = judge(path).detail
    assert detail.startswith("a step takes") and dear_lines(detail)[0][1] == place(path, total)


def test_a_pass_gives_the_frame_rate_and_the_worst_frame(judge, tmp_path):
    path = plain_game(tmp_path, draw="for _ in range(9): canvas.fill(1)")
    verdict = judge(path)
    assert verdict.ok and dear_lines(verdict.detail)[0][1] == place(path, "range(9)")
    assert figure("frames/s", verdict.detail) == pytest.approx(
        1000 / (10 * FILL_MS + SEND_MS + 1.6), rel=0.06
    )


def test_a_game_with_no_frames_is_not_judged(judge, tmp_path):
    path = plain_game(tmp_path)
    path.write_text(path.read_text().replace("self.steps = 0", "self.over = True"))
    verdict = judge(path)
    assert not verdict.ok and not verdict.judged


def test_the_profile_needs_no_bot_and_holds_only_the_games_functions_and_no_negative_time(tmp_path):
    top = "def down(n): return n and down(n - 1)\ndef two():\n    yield 1\n    yield 2"
    draw = "canvas.text('%d' % sum(x for x in two()), 0, 0, 1)\ndown(9)"
    path = plain_game(tmp_path, top, draw=draw)
    (game,) = tapdeck("bench", path, "--profile", "--builds", 1, "--json").json
    assert len(game["profiles"]) == 5
    for shares in game["profiles"].values():
        names = {share["function"].split()[1] for share in shares}
        assert names - {"Dot.step"} == {"Dot.draw", "down", "two"}
        assert all(0 <= share["own_ms"] <= share["total_ms"] + 1e-9 for share in shares)
        assert all(line["ms"] > 0 for share in shares for line in share["lines"])
        (down,) = [share for share in shares if share["function"].endswith(" down")]
        assert (down["calls"], down["total_ms"]) == (10, pytest.approx(down["own_ms"]))
    shown = tapdeck("bench", path, "--profile", "--builds", 1).out
    assert dear_lines(shown)[0][1] == place(path, "canvas.fill(0)") and not re.search(r" -\d", shown)


def test_the_lines_of_a_profile_add_up_to_the_frames_price():
    source = Source.find(str(CASES / "slow_tiles.py"))
    sandbox = runs.load(source)
    run = runs.play(sandbox, runs.hourly(sandbox)[0], steps=300)
    shown = [frame for frame in frames(Rig(source), run) if not frame.repaint]
    (shares,) = profile(source, [run], {"all": shown}).values()
    spent_ms = sum(sum(frame.steps_ms) + frame.draw_ms for frame in shown)
    assert sum(line.ms for share in shares for line in share.lines) == pytest.approx(spent_ms / len(shown))


ENGINE = """
def burn(turns):
    for _ in range(turns): pass
class Band:
    def draw(self): burn(500)
class Stage:
    def put(self): burn(100)
    def draw(self): Band.draw(self)
class Base:
    def draw(self):
        self.show(Stage)
        Stage.draw(self)
        self._status()
    def _status(self):
        burn(200)
        return [self]
"""


def test_work_that_no_line_of_the_game_asked_for_is_put_under_a_public_method(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.py").write_text("class Mine(Base):\n def show(self, stage):\n  stage.put(self)")
    tally = Tally("game.py", by_line=True)
    names = instrumented_globals(tally)
    exec(instrument(ENGINE, "engine.py"), names)
    exec(instrument(Path("game.py").read_text(), "game.py"), names)
    ledger = Ledger(tally)
    with ledger.watching():
        names["Mine"]().draw()
    assert {share.function: share.own_ms for share in ledger.shares()} == {
        "Tapdeck's Base.draw": pytest.approx(200 * TURN_MS, abs=0.15),
        "Tapdeck's Stage.draw": pytest.approx(500 * TURN_MS, abs=0.15),
        "game.py:2 Mine.show": pytest.approx(100 * TURN_MS, abs=0.15),
    }
    assert tally.allocation.place == "game.py, in Tapdeck's Base.draw"
