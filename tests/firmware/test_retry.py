"""A screen that runs out of memory is tried again, and then after a restart that loses nothing."""

from contextlib import contextmanager

import pytest

from deck import PROBE, boot, utc
from tapdeck_emulator import drive

# Added to a module: it runs out of memory as often as the last byte of the kept memory says.
STARVE = b"""
from alarm import sleep_memory as _kept
_end = len(_kept)
if _kept[_end - 3 : _end - 1] == b"ok" and _kept[_end - 1]:
    _kept[_end - 1] -= 1
    raise MemoryError
"""


@contextmanager
def starved(module, times, **options):
    """A console on today's title card, whose module will fail to load the next few times."""
    files = drive.shipped()
    path = f"firmware/{module}.py"
    with boot(drive=files | {path: files[path].read_bytes() + STARVE}, **options) as deck:
        deck.hardware.kept[-3:] = b"ok" + bytes([times])
        yield deck


def restarts(deck):
    return deck.serial_log.count("soft reboot")


def sections(deck, nvm):
    """All of the stored save but its time."""
    return deck.load("firmware.record").decode(bytes(nvm[10:]))[1] | {"c": b""}


@pytest.mark.parametrize(
    ("module", "times", "expected"),
    [
        ("screens/begin", 1, 0),
        ("screens/begin", 2, 1),
        ("handover", 1, 0),
        ("launch", 1, 1),
        ("play", 1, 1),
        ("flow", 1, 1),
        ("screens/result", 3, 2),
    ],
)
def test_an_official_run_ends_the_same_after_retries_and_restarts(module, times, expected):
    with boot() as deck:
        deck.tap()
        deck.wait_for("Share")
        plain = deck.shared(), deck.picture().crop((0, 0, 160, 86)), bytes(deck.hardware.nvm.cells)
    with starved(module, times) as deck:
        deck.tap()
        deck.wait_for("Share")
        assert restarts(deck) == expected
        assert (deck.shared(), deck.picture().crop((0, 0, 160, 86))) == plain[:2]
        assert sections(deck, deck.hardware.nvm.cells) == sections(deck, plain[2])


def test_an_attempt_is_not_lost_when_saving_it_runs_out_of_memory():
    with starved("drivers/circuitpython/saves", 2) as deck:
        deck.tap()
        deck.wait_for("Share")
        assert restarts(deck) == 1
        assert deck.shared()[0] == "Daily Seed Stacker 2026-12-25"


def test_a_restart_keeps_what_was_never_saved():
    with starved("screens/arcade", 2, now=None) as deck:
        deck.pick("Next hour", "Yes")
        said = deck.ask("time")[0]
        deck.ask("cd boards")
        deck.serial_write("play arcade\n")
        deck.wait_for("Play live")
        assert restarts(deck) == 1
        assert deck.ask("time")[0][:18] == said[:18]
        assert deck.ask("time")[0].endswith("(minutes unknown)")
        assert any(line.startswith("pygamer.py") for line in deck.ask("ls"))


@pytest.mark.parametrize("times", [1, 2])
def test_a_line_of_the_shell_is_answered_once_in_spite_of_it(times):
    with starved("shell/files", times) as deck:
        deck.ask("cd boards")
        deck.run(1500)
        assert deck.serial_log.splitlines().count("/boards") == 1
        assert deck.shows("OFFICIAL")


@pytest.mark.parametrize(("module", "times"), [("screens/begin", 2), ("play", 1), ("screens/finish", 2)])
def test_a_line_typed_during_a_restart_does_not_cost_the_official_run(module, times):
    with starved(module, times) as deck:
        deck.press()
        while not restarts(deck) and deck.now_ms < 60000:
            deck.run(5)
        deck.serial_write("play arcade\n")
        deck.run(30000)
        assert deck.shared()[0] == "Daily Seed Stacker 2026-12-25"
        assert "t" in sections(deck, deck.hardware.nvm.cells)


def test_at_the_last_try_a_run_goes_without_sound():
    with starved("play", 2) as deck:
        deck.tap()
        deck.take_sounds()
        deck.run(11500)
        assert "There is no room for this game's sounds." in deck.serial_log
        assert deck.take_sounds() == []
        deck.wait_for("Share")


@pytest.mark.parametrize(
    ("board", "expected"),
    [("pygamer", 2), ("pimoroni_picosystem", 0), ("adafruit_feather_esp32s3_reverse_tft", 0)],
)
def test_a_screen_that_never_fits_ends_in_the_crash_screen(board, expected):
    with boot(drive=drive.shipped() | {"firmware/play.py": b"raise MemoryError"}, board=board) as deck:
        deck.tap()
        deck.wait_for("It ran out of memory.")
        assert restarts(deck) == expected  # the RP2040 keeps too few bytes
        deck.run(600)
        deck.tap()
        assert deck.shows("All games")


def test_the_kept_state_is_used_only_once():
    with starved("screens/arcade", 2) as deck:
        deck.serial_write("play arcade\n")
        deck.wait_for("Play live")
        assert restarts(deck) == 1
        kept = bytes(deck.hardware.kept)
        deck.power_cycle()
        deck.hardware.kept[:] = kept  # as after Ctrl+D
        deck.run(1000)
        assert deck.shows("Is this right?")


def test_an_official_run_that_is_cut_short_after_a_restart_does_not_start_again():
    with starved("play", 1) as deck:
        deck.tap()
        deck.run(3000)
        assert restarts(deck) == 1 and "firmware.play" in deck.modules
        assert not deck.hardware.autoreload
        kept = bytes(deck.hardware.kept)
        deck.serial_write("\x03")
        deck.run(100)
        assert deck.stopped and deck.hardware.autoreload
        deck.power_cycle(utc("2026-12-25T10:05"))
        deck.hardware.kept[:] = kept  # as after Ctrl+D
        deck.run(3000)
        assert "firmware.screens.stacker" in deck.modules


def test_with_no_room_for_a_traceback_the_cause_is_still_printed_and_shown():
    with starved("drivers/circuitpython/system", 0, games=[PROBE]) as deck:
        deck.ask("play probe")
        deck.tap()
        deck.run(1000)
        deck.hardware.kept[-1] = 1
        deck.modules["tapdeck.games.probe_game"].Probe.step = lambda game, keys: 1 // 0
        deck.wait_for("probe_game stopped")
        assert "ZeroDivisionError" in deck.serial_log and "Traceback" not in deck.serial_log


def test_the_splash_says_why_it_is_back():
    with starved("play", 1) as deck:
        deck.press()
        while not deck.shows("TAPDECK") or not deck.shows("making room, one moment"):
            assert deck.now_ms < 3000
            deck.run(1)


def test_an_official_run_is_played_although_both_it_and_the_screens_ran_out_of_memory():
    files = drive.shipped()
    short = {path: files[path].read_bytes() + STARVE for path in ("firmware/play.py", "firmware/flow.py")}
    with boot(drive=files | short) as deck:
        deck.hardware.kept[-3:] = b"ok\2"
        deck.tap()
        deck.wait_for("Share")
        assert restarts(deck) == 2
        assert deck.shared()[0] == "Daily Seed Stacker 2026-12-25"


def test_restarts_end_when_the_screens_never_load_again():
    with starved("flow", 40) as deck:
        deck.tap()
        deck.run(30000)
        assert (restarts(deck), type(deck.error)) == (1, MemoryError)


def test_a_line_answered_at_the_boot_message_keeps_its_effect():
    with boot(None, settings={"TAPDECK_UTC_OFFSET": "CET"}) as deck:
        deck.ask("cd boards")
        deck.ask("time 2040-03-01T08:00:00Z")
        assert deck.ask("time")[0].startswith("time 2040-03-01T08:00")
        assert any(line.startswith("pygamer.py") for line in deck.ask("ls"))
