"""The console as its owner meets it, with the one button alone."""

import re

import pytest

from deck import PROBE, RESULT, boot
from tapdeck.tape import parse
from tapdeck_tools import tapes


def scan_all_pages(deck):
    scanned = []
    while not deck.shows(RESULT):
        (text,) = deck.scan()
        scanned.append(text)
        deck.tap()
        deck.run(300)
    return scanned


def test_from_power_on_through_date_run_result_qr_restart_and_practice():
    with boot(None) as deck:
        assert deck.shows("Fri 25 Dec")
        deck.pick("Next day")
        deck.hold()
        assert deck.shows("OFFICIAL")
        assert deck.shows("2026-12-26")

        deck.tap()
        deck.mash_to_result()
        *share, tape = deck.shared()
        score = parse(tape).score
        assert share[0] == "Daily Seed Stacker 2026-12-26"
        assert re.fullmatch(f"Height {score} · Perfect [0-9]+", share[1])
        assert tapes.judge(parse(tape)) == tapes.Verdict(score, "", True)
        assert deck.shows("Next tower in about 18 h")

        deck.pick("Share")
        assert scan_all_pages(deck) == ["\n".join(share), tape]

        deck.restart()
        assert deck.shows("Sat 26 Dec")
        deck.pick("Yes", "Stacker")
        assert deck.shows("Best streak")
        deck.pick("Share")
        assert scan_all_pages(deck) == ["\n".join(share), tape]

        deck.run(600)
        deck.tap()
        deck.mash_to_result()
        assert deck.shared()[0] == "Daily Seed Stacker (practice, unofficial)"
        assert deck.shows("UNOFFICIAL")
        first = parse(deck.shared()[-1]).build
        deck.pick("Again")
        deck.mash_to_result()
        assert first.kind == "s"
        assert parse(deck.shared()[-1]).build.value != first.value


def test_with_a_known_clock_one_tap_starts_today_and_the_countdown_runs():
    with boot("2026-10-24T22:58:00") as deck:
        assert deck.shows("2026-10-24")
        deck.tap()
        deck.mash_to_result()
        assert parse(deck.shared()[-1]).build.seed() == 3539700124
        deck.wait_for("Next tower in 01:01:00")
        deck.wait_for("Next tower in 01:00:58", 3)


def test_switching_off_during_the_run_gives_no_second_attempt():
    with boot() as deck:
        deck.tap()
        deck.run(1000)
        deck.restart()
        deck.pick("Yes")
        assert deck.shows("used")
        deck.pick("Stacker")
        assert deck.shows("Today again") and not deck.shows("Today's tower")


def test_today_again_opens_after_the_attempt_and_shows_its_ghost():
    with boot() as deck:
        deck.hold()
        deck.pick("Games", "Daily Stacker")
        assert not deck.shows("Today again")
        deck.pick("Today's tower")
        deck.tap()
        deck.run(600)
        plain = deck.playfield()
        deck.run(900)
        deck.mash_to_result()
        assert parse(deck.shared()[-1]).score > 0
        deck.pick("Today", "Games", "Daily Stacker", "Today again")
        assert deck.shows("UNOFFICIAL")
        deck.tap()
        deck.run(600)
        assert deck.playfield() != plain
        deck.mash_to_result()
        assert deck.shared()[0] == "Daily Seed Stacker 2026-12-25 (again, unofficial)"


def test_a_past_day_and_the_jam_are_played_on_the_board_and_leave_today_open():
    with boot() as deck:
        deck.hold()
        deck.pick("Games", "Daily Stacker", "A past day", *["Earlier"] * 12)
        deck.tap(5)  # past Later and Back, to the third week
        deck.hold()
        deck.pick("Wed 17 Dec")
        deck.tap()
        deck.mash_to_result()
        assert deck.shared()[0] == "Daily Seed Stacker 2025-12-17 (past date, unofficial)"
        deck.pick("Back")
        assert deck.shows("Dec 2025")
        deck.pick("Back", "Back", "Games", "Daily Stacker", "60-second jam")
        deck.tap()
        deck.mash_to_result()
        assert parse(deck.shared()[-1]).setup[1] == 1
        deck.pick("Back")
        assert deck.shows("official")


def test_settings_are_kept_and_mute_is_silent():
    with boot() as deck:
        deck.hold()
        assert deck.take_sounds()
        deck.pick("Settings", "Sound", "Reduced motion", "Lights", "Back")
        deck.restart()
        deck.take_sounds()
        deck.pick("Yes")
        deck.tap()
        deck.mash_to_result()
        assert deck.take_sounds() == []
        deck.press("select")
        deck.run(500)
        assert deck.shows("Sound on")
        deck.hold()
        deck.tap()
        assert deck.take_sounds()


def test_the_title_card_left_alone_shows_a_demo_and_uses_no_attempt():
    with boot() as deck:
        deck.wait_for("DEMO · PRESS THE BUTTON", 15)
        before = deck.playfield()
        deck.run(3000)
        assert deck.playfield() != before
        deck.tap()
        deck.run(500)
        assert deck.shows("OFFICIAL")


def test_pause_stops_the_run_and_can_end_it():
    with boot() as deck:
        deck.tap()
        deck.run(1000)
        deck.press("start")
        deck.run(30000)
        assert deck.shows("Paused")
        deck.pick("Resume")
        assert deck.shows("3") or deck.shows("2")
        deck.run(1600)
        deck.press("start")
        deck.pick("End run")
        tape = parse(deck.shared()[-1])
        assert 30 < tape.steps() < 120
        assert tapes.judge(tape).problem == ""


def test_a_result_ignores_the_first_half_second():
    with boot(games=[PROBE]) as deck:
        deck.ask("play probe")
        deck.tap()
        while "--- end ---" not in deck.serial_log:
            deck.run(50)
        deck.tap()
        deck.run(500)
        assert deck.shows(RESULT)
        deck.tap()
        assert not deck.shows(RESULT)


@pytest.mark.slow
def test_a_long_tape_is_scanned_as_pages_that_verify_joins():
    with boot(settings={"TAPDECK_NAME": "Zoë " * 6}) as deck:
        deck.hold()
        deck.pick("Games", "Daily Stacker", "60-second jam")
        deck.tap()
        deck.mash_to_result()
        deck.pick("Share")
        pages = scan_all_pages(deck)[1:]
        assert len(pages) > 1
        (found,) = tapes.find([("scans", "\n".join(pages))])
        assert found.tape.encode() == deck.shared()[-1]
        assert found.tape.name.startswith("Zoë Zoë")


@pytest.mark.parametrize("version", ["9.0.5", "9.2.8", "10.2.1"])
def test_the_official_run_is_safe_from_auto_reload_on_every_circuitpython(version):
    with boot(circuitpython=version) as deck:
        runtime = deck.load("supervisor").runtime
        deck.tap()
        deck.run(1000)
        assert not runtime.autoreload
        deck.mash_to_result()
        assert runtime.autoreload
        assert deck.ask("share")[1] == "Daily Seed Stacker 2026-12-25"
