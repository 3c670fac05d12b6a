"""Whose points they are, and who won."""

from party_guests import GRACE_S, TOPS_OUT, Guest, Party, build_well, topple
from tapdeck.games.stackfall.rules import DROPPING
from tapdeck_tools.party.protocol import Aim, Name
from tapdeck_tools.party.scores import Scoreboard


def play_to_piece(party, cycle):
    """Returns red's score as that piece is dealt."""
    party.run_until(lambda: party.match.game.cycle == cycle)
    return party.lanes[0].score


def hand_over(party, leaver, name):
    """The newcomer aims as the leaver did."""
    leaver.leave()
    party.now_s += GRACE_S
    newcomer = Guest(party, name)
    newcomer.say(Aim(0))
    return newcomer


def results(guest):
    return [(result["name"], result["points"], result["won"]) for result in guest["results"]]


def ana_on_red_with_no_lane_unused(party):
    ana = Guest(party, "Ana")
    ana.say(Aim(0))
    others = [Guest(party, name) for name in ("Bo", "Cy")]
    topple(party, 1, 2)
    return ana, *others


def test_points_stay_with_the_person_who_won_them_when_a_lane_changes_hands(party):
    ana, *_ = ana_on_red_with_no_lane_unused(party)
    anas = play_to_piece(party, 5)
    di = hand_over(party, ana, "Di")
    assert (di["lane"], di["pieces"], di["points"]) == ("Red", 4, 0)
    party.run_until(lambda: party.match.game.over)
    dis = party.lanes[0].score - anas
    assert anas > dis > 0
    assert party.said[0] == f"Game 1: Ana {anas}, Di {dis}, Bo 0, Cy 0"
    assert results(di) == [("Ana", anas, True), ("Di", dis, False), ("Bo", 0, False), ("Cy", 0, False)]


def test_a_piece_that_is_already_falling_scores_for_the_one_who_aimed_it(party):
    ana, *_ = ana_on_red_with_no_lane_unused(party)
    before = play_to_piece(party, 2)
    party.run_until(lambda: party.match.game.phase == DROPPING)
    hand_over(party, ana, "Di")
    after = play_to_piece(party, 3)
    party.match.finish()
    assert after > before and f"Ana {after}, Di 0" in party.said[0]


def test_one_who_gets_a_dead_lane_gets_none_of_its_points_and_is_not_in_the_scores(party):
    ana, *_ = ana_on_red_with_no_lane_unused(party)
    party.run_until(lambda: not party.match.live)
    di = hand_over(party, ana, "Di")
    party.run_until(lambda: party.match.game.over)
    assert di["points"] == 0 and party.said[0] == f"Game 1: Ana {party.lanes[0].score}, Bo 0, Cy 0"


def test_one_who_returns_to_another_lane_keeps_their_points(party):
    ana, bo, _ = ana_on_red_with_no_lane_unused(party)
    anas = play_to_piece(party, 3)
    bo.leave()
    hand_over(party, ana, "Di")
    ana = ana.come_back()
    assert (ana["lane"], ana["state"], ana["points"]) == ("Green", "next game", anas)


def test_a_latecomer_gets_nothing_for_what_the_lane_stacked_by_itself(party):
    Guest(party, "Ana").say(Aim(0))
    party.run_until(lambda: party.lanes[1].score and party.match.game.phase == DROPPING)
    bo = Guest(party, "Bo")
    play_to_piece(party, party.match.game.cycle + 1)
    assert (bo["lane"], bo["pieces"], bo["points"]) == ("Green", 0, 0)


def test_the_scores_have_a_players_latest_name(party):
    ana = Guest(party, "An")
    topple(party, 0)
    ana.say(Name("Ana"))
    party.run_until(lambda: party.said)
    assert party.said[0] == "Game 1: Ana 0"


def test_equal_points_share_the_win(party):
    guests = [Guest(party, name) for name in ("Ana", "", "Cy")]
    topple(party, 2)
    party.run_until(lambda: party.match.game.over)
    points = party.lanes[0].score
    assert results(guests[1]) == [("Ana", points, True), ("Green", points, True), ("Cy", 0, False)]
    assert [result["you"] for result in guests[1]["results"]] == [False, True, False]


def test_nobody_wins_with_no_points(party):
    ana, _ = Guest(party, "Ana"), Guest(party, "Bo")
    topple(party, 0, 1)
    party.run_until(lambda: party.match.game.over)
    assert results(ana) == [("Ana", 0, False), ("Bo", 0, False)]


def test_alone_only_topping_out_wins(party):
    ana = Guest(party, "Ana")
    ana.say(Aim(0))
    party.run_until(lambda: party.match.game.over)
    assert results(ana) == [("Ana", party.lanes[0].score, False)]
    party = Party(TOPS_OUT)
    ana = Guest(party, "Ana")
    build_well(party, 0)
    assert ana["pieces"] == 20 and results(ana) == [("Ana", party.lanes[0].score, True)]


def test_topping_out_beats_more_points(party):
    Guest(party, "Ana"), Guest(party, "Bo")
    scores = Scoreboard()
    scores.update(party.match.game, party.match.seats)
    ana, bo = scores.by_lane()
    ana.points = 2000
    bo.points, bo.topped_out = 1500, True
    assert scores.winners() == [bo]
