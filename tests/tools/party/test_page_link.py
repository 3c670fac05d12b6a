"""Real Chromium pages that wait, lose their connection or outlast the party."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from party_guests import GRACE_S, Guest, Party
from party_pages import WiFi

pytestmark = pytest.mark.slow


def test_waiting_pages_show_their_places_keep_them_over_a_reload_and_are_served_in_order(served, join):
    red, *_ = [Guest(served) for _ in range(3)]
    line = []
    for place in (1, 2):
        line.append(join())
        served.expect(lambda _, place=place: len(served.match.line) == place)
        line[-1].shows("meter", f"{place} your place in line")
    first, second = line
    before = served.match.line[0].phone
    first.page.reload()
    served.expect(lambda _: served.match.line[0].phone not in (None, before))
    first.shows("detail", "You get the next free one.")
    red.leave()
    served.wait(GRACE_S)
    first.shows("lane", "Red")
    second.shows("meter", "1 your place in line")


def test_a_silent_cut_shows_within_five_seconds_and_the_page_gets_its_lane_back(served, join):
    with WiFi(served.url).running() as wifi:
        phone = join(0, url=wifi.url, stopped_clock=True)
        before = served.match.seats[0]
        wifi.silent = True
        phone.page.clock.run_for(5000)
        phone.shows("state", "Reconnecting")
        wifi.silent = False
        phone.page.clock.resume()
        served.expect(lambda seats: seats[0].phone not in (None, before.phone))
        phone.shows("state", "Drifting")
        assert served.match.seats[0].token == before.token


def test_a_phone_that_is_off_the_network_does_not_take_the_party_for_over(party, join):
    with party.served():
        phone = join(0, stopped_clock=True)
        phone.context.set_offline(True)
        for _ in range(6):
            with phone.page.expect_event("requestfailed"):
                phone.page.clock.run_for(5000)
        assert phone.page.inner_text("#state") == "Reconnecting"


def test_scanning_again_with_the_old_tab_in_the_background_keeps_one_lane(served, join):
    phone = join(0)
    old = phone.page
    phone.hide()
    served.expect(lambda seats: seats[0].away)
    phone.scan()
    served.expect(lambda seats: seats[0].phone)
    phone.shows("lane", "Red")
    new, phone.page = phone.page, old
    phone.hide(False)
    expect(new.locator("#state")).to_have_text("You are playing on another page")
    expect(new.locator("#lane")).to_have_text("Stack Fall")
    served.run()
    assert served.match.seats[1:] == [None, None]


def test_playing_hidden_and_waiting_pages_all_say_that_the_party_is_over(party, join):
    with party.served():
        playing, hidden = join(0), join(1)
        Guest(party)
        waiting = join()
        hidden.hide()
        party.expect(lambda seats: seats[1].away and party.match.line)
    for phone in (playing, hidden, waiting):
        phone.shows("state", "The party is over")
    hidden.hide(False)
    hidden.shows("detail", "Thanks for playing.")


def test_a_phone_that_slept_through_the_end_learns_of_it_when_it_wakes(party, join):
    with party.served(), WiFi(party.url).running() as wifi:
        phone = join(0, url=wifi.url)
        phone.hide()
        party.expect(lambda seats: seats[0].away)
    phone.shows("state", "Reconnecting")  # its connection died first, so it heard no goodbye
    phone.hide(False)
    phone.shows("state", "The party is over")
    phone.shows("detail", "The big screen no longer answers.")
    with Party().served(urlsplit(wifi.url).port):  # under a new room code
        phone.shows("detail", "Thanks for playing.")
