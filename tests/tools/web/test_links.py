"""Addresses, pasted tapes, and a tape that comes as several QR codes."""

from pathlib import Path

import pytest
import zxingcpp

import web_game
from tapdeck import schedule
from tapdeck.build import DATE, SEED, Build
from tapdeck.share import pages
from tapdeck.tape import MAX_CHARS, parse
from tapdeck_tools import games
from tapdeck_tools.web import site, vm
from web_pages import BLOCKED, DAY, HOUR, bot_run, tape_in

pytestmark = pytest.mark.slow

TAPE = schedule.SELF_TEST_TAPE
TRUE = "replayed: 11, true"
LONG = (Path(__file__).parents[2] / "data/golden/beat.txt").read_text().split()[0]


def started(tab):
    """The share of the run on offer, ended at once."""
    tab.wait(1000, 200)  # a screen may be deaf at first
    tab.keys("Enter", then_ms=1000)
    return tab.end_run()


def test_a_date_a_ticker_and_an_id_open_their_builds(visit, hosted):
    tab = visit("?date=2026-10-24")
    assert started(tab)[0] == "Daily Seed Stacker 2026-10-24 (past date, unofficial)"
    for name, game, ticker in [("MSFT", "lanes", "msft"), ("web_game", "web_game", "own")]:
        share = started(tab.open(f"{hosted}?g={name}&utm_source=chat"))
        build = parse(tape_in(share)).build
        assert (build.game, build.ticker, build.value) == (game, ticker, HOUR)
        assert share[-1].startswith(hosted + "#")


def test_an_address_given_to_the_builder_is_in_the_share_text_and_the_qr_code(
    visit, package, tmp_path, monkeypatch
):
    monkeypatch.setenv(vm.CHOSEN, str(package))
    home = "https://example.org/play?a=1&copy=2"
    (tmp_path / site.PAGE).write_bytes(site.page(vm.find(), {}, home))
    tab = visit((tmp_path / site.PAGE).as_uri())
    share = started(tab)
    assert share[-1] == f"{home}#{tape_in(share)}"
    tab.wait(1000, 100)
    tab.press(ms=700)
    tab.keys("ArrowRight", "Enter", then_ms=500)
    assert [code.text for code in zxingcpp.read_barcodes(tab.frame())] == share[-1:]


def test_a_bad_address_gets_a_plain_message_and_the_console_goes_on(visit, hosted):
    tab = visit("?g=lanes%0Asave")
    assert tab.notice() == "Cannot open that link: ?g= takes a ticker or a game's id, such as tsla."
    assert not [line for line in tab.serial if "save" in line]
    tab.page.click("#notice")
    tab.wait(200)
    assert tab.notice() == "" and not tab.in_run()
    assert "that day has not come yet" in tab.open(hosted + "?date=2027-01-15").notice()
    for fragment, cause in [
        ("hello", "there is no tape in it"),
        ("%E0%A4%A", "there is no tape in it"),
        ("x%0Asave", "there is no tape in it"),
        (TAPE[:-20], "cut off"),
        (TAPE.replace("o25", "o35"), "damaged"),
        (TAPE.replace(".i", ".i" + "1" * MAX_CHARS), "too long"),
        ("x" * 300_000, "too long"),
        ("TAPPAGE-0000-9-2.x-EOP", "page"),
    ]:
        tab.follow(fragment)
        assert tab.notice().startswith("Cannot watch that: ") and cause in tab.notice(), fragment[:40]
    assert "save" not in tab.serial
    assert started(tab)[0] == "Daily Seed Stacker 2027-01-14" and tab.notice() == ""


def test_a_false_score_is_called_false_even_in_a_tape_too_long_for_a_line_of_the_shell(visit):
    cartridge = games.load(web_game.__file__)
    tape = parse(TAPE)
    tape.build, tape.inputs, tape.score = Build(cartridge.id, SEED, 1), "1" * 4400, 9999
    tab = visit("#" + tape.encode())
    assert tab.skip_replay() == "replayed: 2200, not 9999"


def test_names_stay_text(visit):
    name = "<img src=x onerror=y()>"
    tab = visit("#" + bot_run(Build(schedule.DAILY, DATE, DAY - 1), 200)[1].result().tape(name))
    pictures = tab.page.locator("img").count()
    assert tab.skip_replay().endswith(", true")
    tab.page.click("#open-menu")
    tab.page.fill("#name", name)
    tab.page.keyboard.press("Escape")
    assert parse(tape_in(started(tab))).name == name
    assert tab.page.locator("img").count() == pictures
    assert tab.reload().page.input_value("#name") == name


def test_a_pasted_share_text_is_watched_from_the_page_or_its_menu_but_not_during_a_run(visit):
    tab = visit(permissions=["clipboard-read", "clipboard-write"])
    chat = f"Beat this!\nHeight 11 \U0001f7e9\n{TAPE[:40]}\n{TAPE[40:]} :)"
    tab.page.evaluate("text => navigator.clipboard.writeText(text)", chat)
    tab.page.keyboard.press("Control+V")
    tab.wait(200)
    assert tab.skip_replay() == TRUE
    since = len(tab.serial)
    tab.page.click("#open-menu")
    tab.page.focus("#tape")
    tab.page.keyboard.press("Control+V")
    tab.page.click("#watch")
    tab.wait(200)
    assert tab.skip_replay(since) == TRUE
    tab.wait(1000, 200)
    tab.keys("Enter", then_ms=1000)
    tab.page.keyboard.press("Control+V")
    tab.wait(200)
    assert "a run is in progress" in tab.notice() and tab.in_run()


def test_pages_are_gathered_over_visits_and_the_missing_ones_are_named(visit):
    first, second, third = pages(LONG)
    tab = visit("#" + third)
    assert tab.notice() == "This tape has 3 pages. Still missing: 1, 2. Scan those too."
    tab.follow("TAPPAGE-0000-2-3.of.another.tape-EOP")
    assert "Still missing: 1, 3." in tab.notice()
    tab.follow(first.replace(".", "%2E"))
    assert "Still missing: 2." in tab.notice()
    last = visit("#" + second, beside=tab)
    assert last.notice() == "" and last.skip_replay() == f"replayed: {parse(LONG).score}, true"


def test_without_storage_pages_are_gathered_in_one_tab(visit):
    first, *rest = pages(LONG)
    tab = visit("#" + first, before=BLOCKED)
    assert tab.page.is_visible("#not-saving")  # before there is anything to save
    assert tab.notice().endswith("Still missing: 2, 3. This browser stores nothing, so paste them here.")
    assert tab.skip_replay(tab.follow("+".join(rest))).endswith(", true")
