import pytest
import zxingcpp

from deck import ink_of
from party_guests import GRACE_S, Guest, topple
from tapdeck_tools.party import screen
from tapdeck_tools.party.protocol import Aim

URL = "http://192.168.100.200:65535/abcdefghjkmnpqrs/"  # only drawn, never opened


def missing(party, *texts):
    picture = screen.Screen(URL).picture(party.match)
    return [text for text in texts if not ink_of(picture, text)]


def test_the_screen_is_landscape_with_its_title_the_goal_and_a_code_for_the_address(party):
    picture = screen.Screen(URL).picture(party.match)
    assert picture.width * 9 == picture.height * 16
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [URL]
    assert missing(party, "Stack Fall", "Balance 20 pieces.", "Let none fall.", "Scan to play") == []


def test_each_lane_says_who_has_it_and_how_they_are(party):
    Guest(party, "Zoë").leave()
    party.match.tap(2)
    party.wait(GRACE_S - 1)
    assert missing(party, "Zoe", "away 1 s", "open: key 2", "BLUE", "drift", "0 pts") == []


def test_the_votes_and_the_line_are_shown(party):
    red, *_ = [Guest(party, name) for name in ("Ana", "Bo", "Cy", "Di", "Ed")]
    red.vote()
    assert missing(party, "Restart: 1 of 3", "2 in line: Di") == []


def test_a_lane_that_changed_hands_shows_its_new_players_points_and_the_result_names_the_winner(party):
    ana, _, _, di = [Guest(party, name) for name in ("Ana", "Bo", "Cy", "Di")]
    topple(party, 1, 2)
    party.run_until(lambda: party.match.game.cycle == 5)
    anas = str(party.lanes[0].score)
    assert missing(party, anas) == []
    ana.leave()
    party.wait(GRACE_S)
    assert missing(party, "Di", anas) == [anas]
    assert screen.caption(party.match, 0)[:3] == ("Di", 4, 0)
    di.say(Aim(0))
    party.run_until(lambda: party.match.game.over)
    assert missing(party, "Ana wins!", anas, "New game in 5") == []


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Łukasz", "Lukasz"), ("Søß", "Soss"), ("O\u2019Day", "O'Day"), ("😀 Bo", "Bo"), ("李小龙", "RED")],
)
def test_the_screen_spells_what_it_can_of_a_name_and_the_scores_have_all_of_it(party, name, shown):
    Guest(party, name)
    assert missing(party, shown) == []
    party.match.finish()
    assert party.said[0].endswith(f"{name} 0")
