import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deck import PROBE, RESULT, boot, utc
from tapdeck import schedule


@pytest.fixture(scope="module")
def deck():
    with boot() as deck:
        yield deck


def test_help_names_every_command(deck):
    reply = "\n".join(deck.ask("HELP"))
    assert all(word in reply for word in ("play", "time", "share", "save", "selftest", "ls", "cd", "show"))
    assert reply.endswith("\nok")


def test_time_answers_the_date_question_and_makes_the_minutes_known():
    with boot(None) as deck:
        assert deck.ask("time") == ["time not set", "ok"]
        assert "not known yet" in deck.ask("play")[0]
        assert deck.ask("time 2027-03-01T23:30:00Z +05:30")[0] == "time 2027-03-01T23:30:00Z +05:30"
        deck.run(500)
        assert deck.shows("2027-03-01")
        deck.hold()
        assert deck.shows("05:00")


@pytest.mark.parametrize(
    "typed",
    [
        "2026-12-25T10:20:30Z",
        "2026-12-25 10:20:30",
        "2026-12-25T11:20:30.5+01:00",
        "2026-12-25t10:20:3X\x7f0",
    ],
)
def test_time_is_read_as_people_type_it(deck, typed):
    assert deck.ask("time " + typed)[0].startswith("time 2026-12-25T10:20:30Z")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "no command 'dance'"),
        ("time 2026-02-30T10:00Z", "no 2026-02-30"),
        ("time 2026-12-25T25:00Z", "a time looks like"),
        ("time 1999-12-25T10:00Z", "2022 to 2099"),
        ("time 2026-12-25T10:00Z +15", "UTC offset"),
        ("play chess", "no game or ticker 'chess'"),
        ("play stacker 2030-01-01", "has not come yet"),
        ("share", "no run to share"),
        ("save xyz", "hex digits"),
        ("save 00ff", "not a Tapdeck save"),
        ("save " + "54" * 3000, ""),
        ("show /lib", "is a folder"),
        ("cd code.py", "not a folder"),
        ("ls nowhere", "cannot be found"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_line_names_its_cause(deck, line, cause):
    (reply,) = deck.ask(line)
    assert reply.startswith("error: ")
    assert cause in reply


def test_the_drive_can_be_looked_round_but_not_left(deck):
    assert deck.ask("cd lib/tapdeck/games") == ["/lib/tapdeck/games", "ok"]
    assert "stacker/" in deck.ask("ls")
    assert deck.ask("show lanes/rules.py")[0].startswith('"""Lanes')
    assert deck.ask("cd ../../../../..")[0] == "/"
    assert {"firmware/", "lib/", "boards/"} <= set(deck.ask("ls"))
    assert all(
        line.replace("\t", "").isprintable() for line in deck.ask("show /lib/tapdeck/games/cups/campaign.bin")
    )


def test_play_lists_and_starts_games_by_ticker_id_or_title():
    with boot() as deck:
        listing = deck.ask("play list")
        hours = [schedule.live(499498 + ahead).ticker for ahead in range(4)]
        assert [line.split()[:2] for line in listing[-5:-1]] == [
            [start, ticker] for start, ticker in zip(("live", "11:00", "12:00", "13:00"), hours, strict=True)
        ]
        assert len(listing) == 12 + 4 + 1
        for line, sign in [
            ("play", "LIVE"),
            ("play AMZN", "Orbit"),
            ("play lanes", "MSFT 10:00"),
            ("play Daily Stacker", "OFFICIAL"),
            ("play arcade", "Hourly arcade"),
            ("play stacker 2026-10-24", "UNOFFICIAL"),
        ]:
            assert deck.ask(line) == ["ok"]
            assert deck.shows(sign), line


def test_the_shell_never_holds_up_a_run_and_share_survives_a_restart():
    tapes = []
    for typed in ("", "help\rhalf a li"):
        with boot() as deck:
            deck.press(at_ms=2000)
            deck.run(3000)
            deck.serial_write(typed)
            while "--- end ---" not in deck.serial_log:
                deck.run(1000)
            assert ("error: busy" in deck.serial_log) == bool(typed)
            tapes.append(deck.shared())
            deck.restart()
            assert deck.ask("share")[1:-2] == tapes[0]
    assert tapes[0] == tapes[1]


def test_a_save_moves_to_another_board():
    with boot() as deck:
        deck.tap()
        deck.mash_to_result()
        line = deck.ask("save")[0]
    with boot(board="pimoroni_picosystem") as deck:
        assert deck.ask(line) == ["ok"]
        deck.tap()
        deck.run(1000)
        assert deck.shows("1 day in a row")
        deck.restart(utc("2026-12-26T01:00"))
        assert deck.shows("Streak")


WORDS = [
    "play",
    "time",
    "save",
    "ls",
    "cd",
    "show",
    "list",
    "..",
    "/",
    "tsla",
    "2026-12-25",
    "T10:00",
    "+1",
    " ",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=5), st.sampled_from(["", " "]))
def test_any_line_gets_an_answer_and_leaves_the_console_running(deck, words, gap):
    deck.serial_read()
    deck.serial_write(gap.join(words) + "\rhelp\r")
    deck.run(700)
    reply = deck.serial_read()
    assert "Traceback" not in reply
    assert "\x1b" not in reply
    assert reply.rstrip().endswith("ok")


@given(st.text("0123456789:-+.TZ UTC", max_size=12), st.sampled_from(["", "2026-12-25T", "2026-12-25T10:"]))
def test_the_time_parsers_give_a_sane_value_or_a_cause(deck, text, start):
    clock = deck.load("tapdeck.time_text")
    with contextlib.suppress(ValueError):
        assert -720 <= clock.parse_offset(text) <= 840
    try:
        assert abs(clock.parse_time(start + text) - 20812 * 86400) < 2 * 86400 or not start
    except ValueError as error:
        assert re.search("looks like|calendar has no|year must", str(error))


def test_the_self_test_prints_a_report_of_what_it_measured_and_was_told():
    with boot() as deck:
        deck.hold()
        deck.pick("Settings", "Self-test")
        deck.wait_for("Green")
        picture = deck.playfield()
        assert [picture.getpixel(at) for at in ((20, 20), (0, 64), (159, 127))] == [
            (255, 0, 0),
            (255, 255, 255),
            (255, 255, 255),
        ]
        deck.tap()
        for name in ("a", "start", "left"):
            deck.press(name)
            deck.run(300)
        deck.wait_for("Sound and lights")
        assert deck.take_sounds()
        deck.hold()
        report = deck.serial_log.replace("\r", "").split("--- self-test ---\n")[1]
        for line in (
            "random numbers: ok",
            "golden tape: ok",
            "display: ok",
            "buttons: A Left Start",
            "sound: WRONG",
        ):
            assert line + "\n" in report
        assert 13.6 <= float(re.search(r"full frame: ([0-9.]+) ms", report)[1]) < 15
        assert deck.shows("golden tape: ok")


@pytest.mark.parametrize(
    ("board", "named"),
    [
        ("pygamer", "PyGamer, circuitpython 10.2.1"),
        ("pico_lcd_13", "Pico LCD 1.3, micropython 1.29.0"),
        ("pi_tft_bonnet", "Pi TFT bonnet, cpython 3.11.2"),
    ],
)
def test_the_self_test_names_the_board_and_its_runtime(board, named):
    with boot(board=board) as deck:
        deck.ask("time 2026-12-25T10:00:00Z")
        deck.ask("selftest")
        deck.run(2000)
        assert f"board: {named}\n" in deck.serial_log
        assert "free heap: unknown\n" in deck.serial_log  # the emulator has no heap of its own


def test_the_self_test_notices_a_game_that_plays_differently(tmp_path):
    game = tmp_path / "stacker"
    game.mkdir()
    (game / "__init__.py").write_text(PROBE.read_text())
    with boot(games=[game]) as deck:
        deck.ask("selftest")
        deck.run(2000)
        assert "golden tape: WRONG" in deck.serial_log


@pytest.mark.parametrize("now", [utc("2026-12-26T11:00"), None])
@pytest.mark.slow
def test_restoring_a_backup_keeps_todays_attempt_and_joins_it_to_the_streak(now):
    with boot() as deck:
        deck.tap()
        deck.wait_for(RESULT)
        backup = deck.ask("save")[0]
    with boot("2026-12-26T10:00") as deck:
        deck.tap()
        deck.wait_for(RESULT)
        deck.restart(now)
        assert deck.ask(backup) == ["ok"]
        deck.restart(utc("2026-12-26T12:00"))
        assert deck.shows("Share")
        assert deck.ask("share")[1] == "Daily Seed Stacker 2026-12-26"
        assert deck.sections()["o"][-4:] == (20813 << 16 | 2).to_bytes(4, "big")
