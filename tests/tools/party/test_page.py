"""Playing on real Chromium pages, on loopback."""

import pytest
from playwright.sync_api import expect

from party_guests import GRACE_S, Guest, topple
from tapdeck.games.stackfall.lane import DRIFT
from tapdeck.tape import parse
from tapdeck_tools import tapes

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("served")]

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


def test_three_phones_join_steer_and_play_a_game_to_its_end(party, join):
    red, green, blue = phones = [join(lane) for lane in range(3)]
    for phone, lane, colour in zip(
        phones, ("Red", "Green", "Blue"), ("255, 40, 60", "20, 235, 70", "50, 120, 255"), strict=True
    ):
        phone.shows("lane", lane)
        expect(phone.page.locator("header")).to_have_css("background-color", f"rgb({colour})")
    red.page.fill("#name", "<b>Ana</b>")
    party.expect(lambda seats: seats[0].name == "<b>Ana</b>")
    lanes = party.match.game.lanes

    for phone, fraction in zip(phones, (0.03, 0.5, 0.97), strict=True):
        phone.slide(fraction)
    party.expect(lambda seats: [seat.aim_px for seat in seats] == [-14, 0, 14])
    party.run(40)
    assert [lane.aim_px() for lane in lanes] == [-14, 0, 14]
    red.shows("state", "Steering")
    red.page.mouse.up()
    party.expect(lambda seats: seats[0].aim_px is None)
    party.run(30)
    assert lanes[0].state == DRIFT and lanes[0].aim_px() > -14
    red.shows("state", "Drifting")

    red.slide(0.5)
    party.expect(lambda seats: seats[0].aim_px == 0)
    topple(party, 1, 2)
    green.shows("state", "Out")
    party.run_until(lambda: party.match.game.over)
    red.shows("state", "You win!")
    red.shows("tally", f"{lanes[0].placed}/20 pieces {lanes[0].score} points")
    for phone in (green, blue):
        phone.shows("state", "<b>Ana</b> wins!")
        phone.shows("results", f"<b>Ana</b>{lanes[0].score}Green0Blue0")
        phone.shows("counts", "to a new game")
    assert tapes.judge(parse(party.said[1])).replayed == lanes[0].score

    for lane, phone in enumerate(phones):
        phone.page.mouse.up()
        phone.page.click("#restart")
        party.expect(lambda seats, lane=lane: seats[lane].ballot)
    assert party.match.number == 2
    for phone in phones:
        phone.shows("tally", "0/20 pieces 0 points")
        phone.shows("restart", "Ask to restart")


def test_the_page_says_the_goal_and_what_its_number_counts(join):
    phone = join(0)
    phone.shows("goal", "Balance 20 pieces to win. Let none fall off the floor.")
    phone.shows("counts", "to aim")


@pytest.mark.parametrize("hides", [False, True], ids=["reloads", "hides"])
def test_the_last_player_in_keeps_their_game_when_the_page_is_gone_for_a_moment(party, join, hides):
    red, green, blue = (join(lane) for lane in range(3))
    topple(party, 0, 1)
    red.vote()
    green.vote()
    party.expect(lambda seats: seats[0].ballot and seats[1].ballot)
    blue.shows("help", "Votes to restart: 2 of 3")
    blue.hide() if hides else blue.page.goto("about:blank")
    party.expect(lambda seats: seats[2].away)
    party.wait(GRACE_S - 1)
    blue.hide(False) if hides else blue.page.goto(party.url)
    party.expect(lambda seats: seats[2].phone)
    blue.shows("lane", "Blue")
    assert party.match.number == 1

    red.shows("restart", "Withdraw")
    red.page.tap("#restart")
    party.expect(lambda seats: seats[0].ballot is None)
    blue.vote()
    party.expect(lambda seats: seats[2].ballot)
    assert party.match.number == 1
    red.shows("restart", "Ask to restart")
    red.vote()
    party.expect(lambda seats: seats[0].ballot)
    assert party.match.number == 2


def test_no_number_of_taps_in_one_place_ends_a_live_game_and_the_question_lapses(party, join):
    phone = join(0, stopped_clock=True)
    box = phone.page.locator("#restart").bounding_box()
    for label in ("No, play on", "Ask to restart", "No, play on"):
        phone.page.touchscreen.tap(box["x"] + 5, box["y"] + box["height"] / 2)
        phone.shows("restart", label)
    assert [message["type"] for message in phone.sent] == ["hello"]
    phone.page.clock.resume()
    expect(phone.page.locator("#confirm")).to_be_hidden()
    phone.vote()
    party.expect(lambda seats: seats[0].ballot)
    assert party.match.number == 2


def test_a_name_is_cut_between_emoji_and_reaches_the_others_whole(party, join):
    phone = join(0)
    Guest(party)
    phone.page.focus("#name")
    phone.page.keyboard.insert_text(FAMILY * 13)
    party.expect(lambda seats: seats[0].name == FAMILY * 12)
    expect(phone.page.locator("#name")).to_have_value(FAMILY * 12)
    topple(party, 1)
    party.run_until(lambda: party.match.game.over)
    phone.shows("results", FAMILY * 12)
    assert party.said[0].startswith(f"Game 1: {FAMILY * 12} ")


def test_a_page_counts_down_by_itself_and_sends_only_changes(party, join):
    phone = join(0)
    phone.slide(0.5)
    party.expect(lambda seats: seats[0].aim_px == 0)
    for _ in range(5):
        phone.page.mouse.move(196, phone.page.locator("#pad").bounding_box()["y"] + 30, steps=3)
    phone.shows("count", "0")  # while the display has stood still at 5
    assert party.match.game.timer > 290
    assert [message["type"] for message in phone.sent] == ["hello", "aim"]


def test_a_second_finger_neither_moves_the_piece_nor_lets_it_go(party, join):
    phone = join(0)
    y = phone.page.locator("#pad").bounding_box()["y"] + 30
    thumb, other, moved = ({"id": finger, "x": x, "y": y} for finger, x in ((0, 195), (1, 360), (0, 30)))
    for kind, points in (
        ("touchStart", [thumb]),
        ("touchStart", [thumb, other]),
        ("touchEnd", [other]),
        ("touchMove", [moved]),
    ):
        phone.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        phone.page.wait_for_timeout(100)  # past the page's limit on how often it sends
    party.expect(lambda seats: seats[0].aim_px == -14)
    phone.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    party.expect(lambda seats: seats[0].aim_px is None)
    phone.shows("state", "Drifting")
    assert [message["px"] for message in phone.sent[1:]] == [0, -14, None]


def test_tilt_steers_once_it_is_switched_on(party, join):
    phone = join(0)
    phone.page.click("#tilt")
    phone.shows("tilt", "on")
    phone.page.evaluate(
        "dispatchEvent(new DeviceOrientationEvent('deviceorientation', {beta: 40, gamma: -12.5}))"
    )
    party.expect(lambda seats: seats[0].aim_px == -7)
    phone.page.click("#tilt")
    party.expect(lambda seats: seats[0].aim_px is None)
