from itertools import pairwise
from types import SimpleNamespace

import pytest

from tapdeck import schedule
from tapdeck.build import DATE, HOUR, Build

TICKERS = ["tsla", "aapl", "nvda", "msft", "amzn", "goog", "meta", "nflx", "amd", "coin", "hood", "pltr"]
KEPT = ["stacker", "stackfall", "cups", "lanes", "orbit", "glide"]
SWITCH = 499608


def test_each_block_gives_every_channel_an_hour_and_none_comes_twice_running():
    builds = [schedule.live(hour) for hour in [*range(499488, 499488 + 12 * 300)]]
    tickers = [build.ticker for build in builds]
    blocks = [tuple(tickers[at : at + 12]) for at in range(0, len(tickers), 12)]
    assert all(sorted(block) == sorted(TICKERS) for block in blocks)
    assert len(set(blocks)) == len(blocks)
    assert all(one != other for one, other in pairwise(tickers))


@pytest.mark.parametrize(
    ("hours", "games"),
    [
        (range(SWITCH - 48, SWITCH), ["remix"] * 6),
        (range(SWITCH, SWITCH + 48), ["swing", "beat", "climb", "golf", "reel", "remix"]),
    ],
)
def test_five_channels_change_their_game_at_the_stated_hour(hours, games):
    carried = set(zip(TICKERS, KEPT + games, strict=True))
    assert {(build.ticker, build.game) for build in map(schedule.live, hours)} == carried
    assert {(it, schedule.build_for(it, hour).game) for it in TICKERS for hour in hours} == carried


def test_a_new_game_has_no_channel_before_it_and_remix_keeps_only_its_own_after():
    assert [schedule.build_for("swing", hour).ticker for hour in (SWITCH - 1, SWITCH)] == ["own", "meta"]
    assert {schedule.build_for("remix", hour).ticker for hour in range(SWITCH, SWITCH + 24)} == {"pltr"}


def test_seeds_are_the_hashes_that_javascript_gives():
    assert Build("stacker", HOUR, 499488, "tsla").seed() == 902798931
    assert Build("stacker", DATE, 20812).seed() == 694932985


def test_a_game_gets_its_live_channel_when_it_has_one():
    for hour in range(24):
        live = schedule.live(hour)
        assert schedule.build_for(live.game, hour).ticker == live.ticker
    assert schedule.build_for("mine", 5).ticker == "own"


def test_a_deal_is_two_to_four_mods_and_never_a_clash():
    rules = SimpleNamespace(MODS=tuple("abcdef"), CLASHES=(("a", "b"), ("d", "c")))
    hands = [set(Build("x", HOUR, hour, "amd").mods(rules)) for hour in range(300)]
    assert {len(hand) for hand in hands} == {2, 3, 4}
    assert not any(hand >= {"a", "b"} or hand >= {"c", "d"} for hand in hands)
    assert set().union(*hands) == set("abcdef")
    assert Build("x", DATE, 5).mods(rules) == ()
