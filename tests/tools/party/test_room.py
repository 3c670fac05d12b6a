"""Who gets which lane, and when."""

from party_guests import GRACE_S, Guest, topple
from tapdeck.games.stackfall.lane import DRIFT
from tapdeck_tools.party import room
from tapdeck_tools.party.protocol import Aim, Away


def guests(party, count):
    return [Guest(party) for _ in range(count)]


def leave_for_good(party, *leavers):
    for guest in leavers:
        guest.leave()
    party.wait(GRACE_S)


def test_a_lane_waits_for_its_phone_for_the_grace_time_and_no_longer(party):
    _, green, _, waiting = guests(party, 4)
    green.say(Aim(5))
    party.run(10)
    green.leave()
    party.wait(GRACE_S - 1)
    party.run(10)
    assert party.lanes[1].state == DRIFT and waiting["place"] == 1
    green = green.come_back()
    assert green["lane"] == "Green"
    leave_for_good(party, green)
    assert waiting["lane"] == "Green"
    assert green.come_back()["place"] == 1


def test_a_page_replaces_its_own_stale_connection_but_another_tab_only_an_absent_one(party):
    first = Guest(party)
    other_tab = Guest(party, spare=first["token"])
    again = first.come_back()
    first.leave()
    assert first.dismissed and not party.match.seats[0].away
    assert (again["lane"], other_tab["lane"]) == ("Red", "Green")
    again.say(Away())
    assert Guest(party, spare=first["token"])["lane"] == "Red"


def test_a_phone_that_returns_after_the_grace_time_gets_its_own_lane_if_that_is_free(party):
    red, _, blue = guests(party, 3)
    leave_for_good(party, red, blue)
    assert blue.come_back()["lane"] == "Blue"
    assert red.come_back()["lane"] == "Red"


def test_a_returning_phone_keeps_its_own_lane_from_a_newcomer_who_has_another(party):
    red = Guest(party)
    leave_for_good(party, red)
    party.run_until(lambda: party.match.game.over)
    assert Guest(party)["lane"] == "Green"
    assert red.come_back()["lane"] == "Red"


def test_a_newcomer_gets_an_unused_lane_then_a_standing_tower_then_a_dead_lane(party):
    red, green = guests(party, 2)
    topple(party, 0)
    leave_for_good(party, red, green)
    newcomers = guests(party, 3)
    assert [guest["lane"] for guest in newcomers] == ["Blue", "Green", "Red"]
    assert [guest["state"] for guest in newcomers] == ["next piece", "next piece", "next game"]
    party.run_until(lambda: party.match.game.cycle == 2)
    assert [guest["state"] for guest in newcomers] == ["drift", "drift", "next game"]


def test_waiting_phones_are_served_in_order(party):
    red, green, blue, *line = guests(party, 6)
    assert [guest["place"] for guest in line] == [1, 2, 3]
    leave_for_good(party, blue)
    assert [guest["lane"] or guest["place"] for guest in line] == ["Blue", 1, 2]
    leave_for_good(party, red)
    assert [guest["lane"] or guest["place"] for guest in line] == ["Blue", "Red", 1]


def test_a_free_lane_is_kept_from_phones_and_keys_while_the_first_in_line_reloads(party):
    red, _, _, first, second = guests(party, 5)
    red.leave()
    party.wait(GRACE_S - 1)
    first.leave()
    party.wait(1)
    party.match.tap(0)
    party.run()
    assert party.match.seats[0] is None and second["place"] == 2
    assert first.come_back()["lane"] == "Red"


def test_a_phone_that_sleeps_in_line_is_passed_over_and_has_its_place_again_when_it_wakes(party):
    red, _, _, first, second, third = guests(party, 6)
    leave_for_good(party, first, red)
    assert (second["lane"], third["place"]) == ("Red", 1)
    assert (first.come_back()["place"], third["place"]) == (1, 2)


def test_the_lane_of_an_idle_keyboard_goes_to_the_first_in_line_for_the_whole_next_game(party):
    party.match.tap(0)
    *_, waiting = guests(party, 3)
    party.run_until(lambda: party.match.number == 2)
    assert (waiting["lane"], waiting["state"]) == ("Red", "drift")


def test_a_full_room_forgets_whoever_has_been_gone_longest(party, monkeypatch):
    monkeypatch.setattr(room, "MOST_PLAYERS", 5)
    *_, early, late = guests(party, 5)
    assert not Guest(party).admitted
    leave_for_good(party, early)
    leave_for_good(party, late)
    assert Guest(party).admitted
    assert late.come_back()["token"] == late["token"]
    assert not early.come_back().admitted
