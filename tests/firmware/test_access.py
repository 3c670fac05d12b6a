"""Auto-scan, with which no press need be long, and share marks that differ in shape."""

import pytest

from deck import boot
from tapdeck.tape import parse
from tapdeck_tools import tapes


def scan_to(deck, *labels):
    """Wait until each is lit, or is what the hint offers, and tap."""
    for label in labels:
        for _ in range(150):
            if deck.lit(label) or deck.shows("Tap: " + label):
                break
            deck.run(300)
        else:
            raise AssertionError(f"'{label}' was never offered")
        deck.tap()
        deck.run(600)


@pytest.fixture
def deck():
    with boot("2026-12-31T07:00") as deck:
        deck.hold()
        deck.pick("Settings", "Auto-scan")
        yield deck


@pytest.mark.slow
def test_taps_alone_work_the_whole_console_from_power_on(deck):
    deck.restart()
    scan_to(deck, "Later today")
    deck.wait_for("10:00", 5)
    deck.tap()
    scan_to(deck, "menu", "History", "Calendar", "Earlier", "Back", "Back", "Daily", "play")
    assert deck.ask("pause") == ["ok"]
    scan_to(deck, "End run", "more", "Share")
    assert deck.scan()[0].startswith("Daily Seed Stacker 2026-12-31")
    deck.tap()
    deck.tap()
    scan_to(deck, "more", "Today", "Games", "Stack Fall", "Three lanes", "back", "Back", "Back", "Settings")
    scan_to(deck, "Auto-scan")
    assert deck.shows("Hold: choose") and deck.ask("time")[0].startswith("time 2026-12-31T10:")


def test_a_long_press_chooses_too_and_the_cursor_waits_for_it(deck):
    deck.wait_for("Tap: choose", 1)
    while not deck.lit("Reduced motion"):
        deck.run(100)
    deck.press("a", 3000)
    deck.run(3100)
    assert deck.sections()["f"] == bytes([64 | 2])


def test_the_live_cup_jam_follows_the_setting(deck):
    deck.ask("play nvda")
    assert deck.shows("Tap pours the lit group")
    scan_to(deck, "play")
    deck.run(900)
    deck.ask("pause")
    scan_to(deck, "End run")
    verdict = tapes.judge(parse(deck.shared()[-1]))
    assert (verdict.auto_scan, verdict.problem) == (True, "")


def test_shapes_take_the_place_of_the_squares():
    with boot() as deck:
        deck.restore(t=b"20812\nDaily Seed Stacker 2026-12-25\n012\n\nHeight=3")
        assert deck.ask("share")[3] == "🟩🟨🟥"
        deck.hold()
        deck.pick("Settings", "Shapes in shares")
        assert deck.ask("share")[3] == "🟩🔶❌"
