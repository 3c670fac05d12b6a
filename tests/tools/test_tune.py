import re
from pathlib import Path

import pytest

from command import tapdeck
from tapdeck.games.stacker import rules


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["plain", "ice", "jelly"])
def test_a_thousand_runs_have_a_median_of_18_to_22_as_documented(theme):
    done = tapdeck("tune", "--theme", theme, "--json")
    report = done.json
    assert (done.code, report["runs"], report["noise_ms"]) == (0, 1000, 40)
    assert 18 <= report["median"] <= 22
    page = (Path(__file__).parents[2] / "docs/games/stacker.md").read_text(encoding="utf-8")
    assert f"| `--theme {theme}` | {report['median']:g} | {report['p10']} to {report['p90']} |" in page


def test_the_text_states_the_noise_and_its_histogram_holds_every_run():
    done = tapdeck("tune", "--runs", 40)
    assert "deviation 40 ms" in done.out and "inside the target of 18 to 22" in done.out
    assert sum(int(count) for count in re.findall(r"^ +[\d-]+ +(\d+)", done.out, re.MULTILINE)) == 40


def test_a_steadier_hand_builds_higher():
    steady, shaky = (tapdeck("tune", "--runs", 15, "--noise", ms, "--json").json for ms in (25, 80))
    assert steady["median"] > 2 * shaky["median"]
    assert steady["on_target"] is None and sum(shaky["heights"].values()) == 15


def test_rules_that_miss_the_target_fail(monkeypatch):
    monkeypatch.setattr(rules, "_SPEED_GAIN_Q8", 60)
    done = tapdeck("tune", "--runs", 20)
    assert done.code == 1 and "outside the target" in done.out


def test_a_flawless_player_is_stopped_and_reported():
    assert "Stopped after five minutes: 1." in tapdeck("tune", "--runs", 1, "--noise", 0).out


def test_a_jam_takes_about_a_minute_at_most():
    assert 20 < tapdeck("tune", "--runs", 3, "--jam", "--json").json["median_seconds"] < 63


@pytest.mark.parametrize("words", [("--runs", 0), ("--runs", "x"), ("--noise", -1), ("--theme", "lava")])
def test_bad_options_get_one_line(words):
    done = tapdeck("tune", *words)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1) and words[0] in done.err
