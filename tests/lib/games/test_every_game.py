"""The ten checks and the board's budgets bind every game in the games folder, later ones too."""

from pathlib import Path

import pytest

from command import tapdeck
from tapdeck_tools import games
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.board.on_vm import replay
from tapdeck_tools.measure.meter import runs
from tapdeck_tools.measure.meter.sandbox import Source
from vms import needs_native, needs_valgrind, needs_wasm

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("game", games.shipped())]


def test_it_passes_the_ten_checks(game):
    outcome = tapdeck("check", game, "--json")
    assert [f"{row['check']}: {row['detail']}" for row in outcome.json if not row["ok"]] == []
    assert len(outcome.json) == 10 and outcome.code == 0


@needs_native
@needs_wasm
@needs_valgrind
def test_it_is_inside_the_budgets(game):
    outcome = tapdeck("bench", game, "--json")
    assert outcome.err == ""
    (figures,) = outcome.json
    assert figures["misses"] == []
    assert {"game", "step_ms", "frame_ms_p99", "frame_ms_worst", "fps", "heap_bytes"} <= set(figures)
    assert 0.7 < figures["calibration"] < 1.3, "the operation count has drifted from callgrind"


@needs_native
def test_it_has_six_mods_and_its_bot_plays_the_same_on_micropython(game):
    sandbox = runs.load(Source.find(game))
    deal = runs.hourly(sandbox)[0]
    script = f"""
from replay import create, load
rules = load({game!r})
game = create(rules, {deal.seed}, {deal.mods!r}, {deal.setup!r})
bot = load({game + ".bot" * sandbox.source.is_package!r}).Bot(game)
while not game.over:
    keys = bot.step()
    game.step(keys)
    print(int(keys))
"""
    assert len(sandbox.rules.MODS) >= 6
    pressed = vm.Native.find().run(script, {"replay.py": Path(replay.__file__)})
    assert list(map(int, pressed.split())) == runs.play(sandbox, deal).inputs
