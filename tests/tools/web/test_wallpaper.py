"""`?island`: the living island with no interface."""

from datetime import UTC, datetime, timedelta

import pytest

from tapdeck_tools.island.panorama import make, seed_for
from web_pages import NOON

pytestmark = pytest.mark.slow

TOKYO = "Asia/Tokyo"
MIDNIGHT = datetime(2027, 6, 1, 15, tzinfo=UTC)  # there
HOUR_MS = 3_600_000


def shows_island_of(tab, day):
    """The console draws the island's name above the part that the window shows."""
    return tab.shows(make(seed_for(day, None)).world.name)


def test_it_fills_the_window_takes_no_input_and_leaves_a_playing_tab_alone(visit):
    player = visit()
    player.press(then_ms=1000)
    stored = player.page.evaluate("JSON.stringify(localStorage)")
    tab = visit("?island", beside=player)
    for width, height in ((1366, 768), (400, 800), (2000, 500)):
        tab.page.set_viewport_size({"width": width, "height": height})
        box = tab.box("#screen")
        bar = box["height"] * 24 / 128 - 0.1
        assert box["left"] <= 0 and box["right"] >= width and box["top"] <= -bar
        assert box["bottom"] >= height + bar and box["width"] == pytest.approx(1.25 * box["height"], abs=0.1)
    shown = "all => all.filter(it => it.checkVisibility({visibilityProperty: true})).map(it => it.id)"
    assert tab.page.eval_on_selector_all("body :not(textarea)", shown) == ["screen"]
    tab.press()
    tab.page.mouse.click(100, 100)
    tab.wait(500)
    assert shows_island_of(tab, NOON)
    assert tab.page.evaluate("JSON.stringify(localStorage)") == stored and player.in_run()


def test_it_moves_but_wakes_only_ten_times_a_second_and_never_while_hidden(visit):
    tab = visit("?island")
    before = tab.frame()
    tab.page.evaluate("probe.timers = probe.paints = 0")
    tab.wait(5000, 10)
    assert tab.page.evaluate("[probe.timers, probe.paints]") == pytest.approx([50, 50], abs=1)
    assert tab.frame() != before
    tab.hide()
    tab.page.evaluate("probe.timers = 0")
    tab.wait(5000, 10)
    assert tab.page.evaluate("probe.timers") <= 1
    before = tab.frame()
    tab.hide(False)
    tab.wait(500)
    assert tab.frame() != before


def test_it_rolls_over_at_local_midnight_and_after_the_computer_has_slept(visit):
    tab = visit("?island", now=MIDNIGHT - timedelta(seconds=3), timezone_id=TOKYO)
    assert shows_island_of(tab, datetime(2027, 6, 1))
    tab.wait(4000, 100)
    assert shows_island_of(tab, datetime(2027, 6, 2))
    tab.page.evaluate(f"probe.shiftMs += {24 * HOUR_MS}")  # the date moves on, and the ticks do not
    tab.wait(500, 100)
    assert shows_island_of(tab, datetime(2027, 6, 3))
