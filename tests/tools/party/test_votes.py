"""When phones can end a game."""

import pytest

from party_guests import GRACE_S, Guest, topple
from tapdeck.tape import parse
from tapdeck_tools import tapes
from tapdeck_tools.party.protocol import Away, Vote


@pytest.fixture
def three(party):
    """Red and green are out and want to restart. Blue is still in."""
    guests = [Guest(party, name) for name in ("Ana", "Bo", "Cy")]
    topple(party, 0, 1)
    for guest in guests[:2]:
        guest.vote()
    return guests


def test_a_restart_takes_every_phone_and_the_game_cut_short_has_its_tape(party, three):
    red, _, blue = three
    assert party.match.number == 1 and (blue["votes"], blue["voters"]) == (2, 3)
    blue.vote()
    assert party.match.number == 2 and (red["voted"], red["votes"]) == (False, 0)
    assert "(cut short)" in party.said[0] and not tapes.judge(parse(party.said[1])).problem


@pytest.mark.parametrize("go", [Guest.leave, lambda guest: guest.say(Away())], ids=["reloads", "hides"])
def test_a_player_who_is_still_in_keeps_their_game_through_a_short_absence(party, three, go):
    red, _, blue = three
    go(blue)
    party.wait(GRACE_S - 1)
    assert (red["votes"], red["voters"]) == (2, 3)
    blue.come_back()
    party.wait(GRACE_S)
    assert party.match.number == 1 and party.said == []


def test_an_absent_player_blocks_the_restart_for_the_grace_time_only(party, three):
    three[2].leave()
    party.wait(GRACE_S)
    assert party.match.number == 2


def test_an_absent_player_who_is_out_blocks_nothing(party, three):
    red, _, blue = three
    red.leave()
    blue.vote()
    assert party.match.number == 2


def test_a_vote_can_be_withdrawn(party, three):
    red, _, blue = three
    red.say(Vote(None))
    blue.vote()
    assert party.match.number == 1 and not red["voted"] and blue["votes"] == 2


def test_a_vote_does_not_come_back_with_a_phone_that_dropped_out(party):
    ana, bo = Guest(party), Guest(party)
    ana.vote()
    ana.leave()
    bo.vote()
    assert not ana.come_back()["voted"] and party.match.number == 1


def test_a_player_at_the_keyboard_blocks_the_restart_while_still_in(party):
    ana = Guest(party)
    party.match.tap(1)
    ana.vote()
    party.run(200)
    assert party.match.number == 1 and (ana["votes"], ana["voters"]) == (1, 2)


def test_votes_cast_during_a_game_neither_cut_off_its_end_nor_skip_its_result(party, three):
    red, _, blue = three
    blue.leave()
    party.run_until(lambda: party.said)
    party.run(200)
    assert party.said[0].startswith("Game 1: ")
    assert (red["phase"], red["votes"]) == ("between", 0)


def test_between_games_the_connected_phones_can_start_early(party, three):
    red, green, blue = three
    party.run_until(lambda: party.match.game.over)
    blue.leave()
    red.vote()
    assert party.match.number == 1
    green.vote()
    assert party.match.number == 2


def test_a_vote_to_start_that_arrives_late_does_not_end_the_new_game(party):
    ana = Guest(party)
    party.run_until(lambda: party.match.game.over)
    late = Vote(ana["ballot"])
    party.run_until(lambda: party.match.number == 2)
    ana.say(late)
    party.run(200)
    assert party.match.number == 2 and not ana["voted"]
