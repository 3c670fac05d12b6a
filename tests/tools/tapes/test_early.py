"""Tapes of hours and days that have not begun."""

import pytest

from command import tapdeck
from tapdeck import schedule
from tapdeck.build import Build
from tapdeck_tools.tapes import timing
from taping import record

DAY = 20812  # 2026-12-25
HOUR = DAY * 24


@pytest.fixture
def chat(tmp_path):
    builds = [Build("stacker", "d", DAY - 1), Build("stacker", "d", DAY), schedule.live(HOUR)]
    builds.append(Build("stacker", "s", 2**32 - 1))
    (tmp_path / "chat.txt").write_text("\n".join(record(build, "Ada", 300).encode() for build in builds))
    return tmp_path / "chat.txt"


@pytest.fixture
def set_clock(monkeypatch):
    return lambda seconds: monkeypatch.setattr(timing, "time", lambda: seconds)


@pytest.mark.parametrize(
    "options", [("--hour", HOUR), ("--date", "2026-12-25"), ("--from", "2026-12-25", "--to", "2026-12-26")]
)
def test_rank_refuses_a_contest_until_the_second_it_begins(chat, set_clock, options):
    set_clock(HOUR * 3600 - 1)
    early = tapdeck("rank", chat, *options, "--json")
    assert (early.code, early.out, early.err.count("\n")) == (2, "", 1)
    assert all(words in early.err for words in (options[0], "2026-12-25", "has not begun"))
    set_clock(HOUR * 3600)
    assert [row["name"] for row in tapdeck("rank", chat, *options, "--json").json] == ["Ada"]


def test_a_league_that_is_under_way_counts_no_day_to_come(chat, set_clock):
    set_clock(HOUR * 3600 - 1)
    outcome = tapdeck("rank", chat, "--from", "2026-12-24", "--to", "2026-12-26", "--json")
    assert (outcome.code, outcome.json[0]["days"]) == (0, 1)
    assert "chat.txt:2 (Ada): 2026-12-25 has not begun" in outcome.err


def test_verify_passes_an_early_tape_and_says_so(chat, set_clock):
    set_clock(HOUR * 3600 - 1)
    outcome = tapdeck("verify", chat)
    assert outcome.code == 0
    assert ["has not begun" in line for line in outcome.out.splitlines()] == [False, True, True, False]
    assert [row["early"] for row in tapdeck("verify", chat, "--json").json] == [False, True, True, False]
