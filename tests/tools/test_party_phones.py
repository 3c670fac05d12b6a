"""Real Chromium pages as phones, on loopback."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from party_guests import Party
from tapdeck.games.stackfall.lane import DRIFT, OUT
from tapdeck.tape import parse
from tapdeck_tools import tapes
from tapdeck_tools.party import display

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")]
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def party():
    with Party().served() as party:
        yield party


class Phone:
    def __init__(self, browser, party):
        self.context = browser.new_context(viewport={"width": 390, "height": 760}, has_touch=True)
        self.party = party
        self.requests, self.sent, self.errors = [], [], []
        self.scan()

    def scan(self):
        self.page = page = self.context.new_page()
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: self.errors.append(line.text))
        page.on(
            "websocket", lambda link: link.on("framesent", lambda text: self.sent.append(json.loads(text)))
        )
        page.goto(self.party.url)

    def shows(self, part, text):
        expect(self.page.locator("#" + part)).to_contain_text(text)

    def slide(self, fraction):
        """Put a finger on the slider, or move it, to a fraction of the way across."""
        box = self.page.locator("#pad").bounding_box()
        self.page.mouse.move(box["x"] + box["width"] * fraction, box["y"] + box["height"] / 2)
        self.page.mouse.down()


@pytest.fixture
def join(browser, party):
    phones = []

    def join(lane=None):
        phones.append(Phone(browser, party))
        if lane is not None:
            party.expect(lambda seats: seats[lane] and seats[lane].phone)
        return phones[-1]

    yield join
    for phone in phones:
        phone.context.close()
        assert phone.errors == []
        assert all(url.startswith(party.url) for url in phone.requests)


def test_three_phones_join_steer_drop_out_rejoin_lose_and_restart(party, join):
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

    green.page.close()
    party.expect(lambda seats: seats[1].away)
    assert display.connections(party.match)[1] == ("GREEN", "away 15 s")
    fourth = join()
    fourth.shows("state", "The lanes are full")
    green.scan()
    party.expect(lambda seats: not seats[1].away)
    green.shows("lane", "Green")
    fourth.page.close()

    party.run_until(lambda: any(lane.state == OUT for lane in lanes))
    next(phone for phone, lane in zip(phones, lanes, strict=True) if lane.state == OUT).shows("state", "Out")
    party.run_until(lambda: party.match.game.over)
    for phone, lane in zip(phones, lanes, strict=True):
        phone.shows("state", "New game soon")
        phone.shows("tally", f"{lane.placed} piece{'s' * (lane.placed != 1)} {lane.score} points")
    assert party.said[0].startswith("Game 1: <b>Ana</b> ")
    assert tapes.judge(parse(party.said[1])).replayed == max(lane.score for lane in lanes)

    for count, phone in enumerate(phones[:2], 1):
        phone.page.click("#restart")
        party.expect(lambda seats, lane=count - 1: seats[lane].wants_restart)
        blue.shows("restart", f"{count} of 3")
    blue.page.mouse.up()
    blue.page.click("#restart")
    party.expect(lambda seats: seats[2].wants_restart)
    assert party.match.number == 2
    for phone in phones:
        phone.shows("tally", "0 pieces 0 points")
        expect(phone.page.locator("#restart")).to_be_enabled()


def test_a_page_counts_down_by_itself_and_sends_only_changes(party, join):
    phone = join(0)
    phone.slide(0.5)
    party.expect(lambda seats: seats[0].aim_px == 0)
    for _ in range(5):
        phone.page.mouse.move(196, phone.page.locator("#pad").bounding_box()["y"] + 30, steps=3)
    phone.shows("count", "0")  # while the display has stood still at 5
    assert party.match.game.timer > 290
    assert [message["type"] for message in phone.sent] == ["hello", "aim"]


def test_a_page_reconnects_by_itself_and_a_waiting_one_gets_the_next_free_lane(party, join):
    party.match.tap(1)
    party.match.tap(2)
    first = join(0)
    first.shows("lane", "Red")
    before = party.room.seats()[0]
    first.page.evaluate("socket.close()")
    party.expect(lambda seats: seats[0].phone not in (None, before.phone))
    assert party.room.seats()[0].token == before.token
    waiting = join()
    waiting.shows("state", "The lanes are full")
    first.page.close()
    party.expect(lambda seats: seats[0].away)
    party.now_s += 15
    party.expect(lambda seats: seats[0] and seats[0].phone)
    waiting.shows("lane", "Red")


def test_a_second_finger_neither_moves_the_piece_nor_lets_it_go(party, join):
    phone = join(0)
    touch = phone.context.new_cdp_session(phone.page)
    y = phone.page.locator("#pad").bounding_box()["y"] + 30
    thumb, other, moved = ({"id": finger, "x": x, "y": y} for finger, x in ((0, 195), (1, 360), (0, 30)))
    for kind, points in (
        ("touchStart", [thumb]),
        ("touchStart", [thumb, other]),
        ("touchEnd", [other]),
        ("touchMove", [moved]),
    ):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        phone.page.wait_for_timeout(100)  # past the page's limit on how often it sends
    party.expect(lambda seats: seats[0].aim_px == -14)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    party.expect(lambda seats: seats[0].aim_px is None)
    phone.shows("state", "Drifting")
    assert [message["px"] for message in phone.sent[1:]] == [0, -14, None]


def test_scanning_again_with_the_old_tab_in_the_background_keeps_one_lane(party, join):
    def hide(page, hidden):  # a headless page is always visible
        page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    phone = join(0)
    phone.shows("lane", "Red")
    old = phone.page
    hide(old, True)
    party.expect(lambda seats: seats[0].away)
    phone.scan()
    party.expect(lambda seats: seats[0].phone)
    phone.shows("lane", "Red")
    hide(old, False)
    phone.shows("state", "Your lane is open on another page")
    phone.shows("lane", "Stack Fall")
    assert party.room.seats()[1:] == [None, None]


def test_a_page_says_when_the_party_is_over(browser):
    with Party().served() as party:
        phone = Phone(browser, party)
        party.expect(lambda seats: seats[0])
    phone.shows("state", "The party is over")
    phone.context.close()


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
