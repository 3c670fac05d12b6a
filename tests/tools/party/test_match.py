import pytest

from command import tapdeck
from party_guests import Guest, topple
from tapdeck.game import LEFT
from tapdeck.games.stackfall.lane import DRIFT, HELD
from tapdeck.tape import parse
from tapdeck_tools import tapes
from tapdeck_tools.party.protocol import Aim


def test_with_nobody_there_the_lanes_play_on_and_nothing_is_printed(party):
    party.run(1200)
    assert party.match.game.cycle > 1
    party.match.finish()
    assert party.said == []


def test_a_game_with_phones_a_latecomer_and_a_key_replays_exactly_and_the_next_keeps_the_players(party):
    party.run(100)
    ana = Guest(party, "Ana")
    party.run(500)
    bo = Guest(party, "Bo")
    party.match.tap(2)
    game = party.match.game
    while not game.over:
        party.room.hear(ana, Aim(game.steps // 7 % 9 - 4))
        bo.say(Aim(None if game.steps // 100 % 2 else 3))
    scores = [lane.score for lane in game.lanes]
    assert party.said[0] == "Game 1: Ana {}, Bo {}, BLUE {}".format(*scores)
    tape = parse(party.said[1])
    replayed = tapes.judging.game_for(tape)[1]
    assert tape.replay(replayed) == tape.score == max(scores) > 0
    assert [(lane.score, lane.tower.x) for lane in replayed.lanes] == [
        (lane.score, lane.tower.x) for lane in game.lanes
    ]
    assert (ana["phase"], ana["left_ms"]) == ("between", 5000)
    party.run(300)
    assert party.match.number == 2 and all(lane.joined for lane in party.lanes)
    assert len(party.said) == 2


@pytest.mark.parametrize("setup", range(1, 8))
def test_a_game_that_starts_with_any_lanes_has_a_tape_that_verifies(party, setup):
    for lane in range(3):
        if setup >> lane & 1:
            party.match.tap(lane)
    party.run(10)
    party.match.finish()
    tape = parse(party.said[1])
    assert tape.setup == bytes([setup]) and not tapes.judge(tape).problem


def test_a_game_too_long_for_a_tape_still_has_its_scores_printed(party, monkeypatch):
    monkeypatch.setattr("tapdeck.recorder.MAX_STEPS", 5)
    Guest(party, "Ana")
    party.run(10)
    party.match.finish()
    assert party.said == ["Game 1 (cut short): Ana 0", "It was too long for a tape."]


def test_a_phone_hears_one_snapshot_for_a_whole_countdown(party):
    ana = Guest(party)
    for _ in range(290):
        party.run()
    assert [(heard["phase"], heard["left_ms"] // 100) for heard in ana.heard] == [("aim", 49)]


def test_the_keyboard_plays_only_free_lanes_and_gives_them_up_after_an_idle_game(party):
    party.match.tap(0)
    party.run(5)
    Guest(party)
    party.run(5)
    party.match.tap(0)
    party.match.tap(1)
    party.run(5)
    assert [lane.state for lane in party.lanes[:2]] == [HELD, DRIFT]
    for _ in range(90):
        party.match.step(LEFT)
    assert party.lanes[0].aim_px() == -14
    party.run_until(lambda: party.match.number == 2)
    assert party.match.seats[0].keyboard
    party.run_until(lambda: party.match.number == 3)
    assert party.match.seats[0] is None


@pytest.mark.parametrize("name", ["TAPDECK-1.x", "TAP DECK-", "\uff34APDECK-", "tapdeck-1.x", "TAPDECK"])
def test_no_name_spoils_the_printed_tapes(party, name, tmp_path):
    Guest(party, name)
    topple(party, 0)
    party.run_until(lambda: party.match.number == 2)
    party.match.finish()
    (tmp_path / "tonight.txt").write_text("\n".join(party.said), "utf-8")
    assert len(party.said) == 4 and tapdeck("verify", tmp_path / "tonight.txt").code == 0
