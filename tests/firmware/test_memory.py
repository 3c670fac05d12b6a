"""What a player sees when the heap is short: at most a restart, with nothing lost."""

from contextlib import contextmanager

import pytest

from deck import PROBE, RESULT, boot, utc
from tapdeck_emulator import drive

pytestmark = pytest.mark.slow

# Added to a module: it runs out of memory as often as a byte in the middle of the nvm says.
STARVE = b"""
from microcontroller import nvm as _nvm
if 0 < _nvm[4095] < 255:
    _nvm[4095] -= 1
    raise MemoryError
"""
CLUE = "clue_nrf52840_express"  # which keeps only 256 bytes through a restart


@contextmanager
def starved(module, times, **options):
    """A console on its first screen, whose module will fail to load the next few times."""
    files = drive.shipped()
    path = f"firmware/{module}.py"
    with boot(drive=files | {path: files[path].read_bytes() + STARVE}, **options) as deck:
        deck.hardware.nvm.cells[4095] = times
        yield deck


def leave_free(deck, size):
    """Until the next restart, the VM says that so many bytes are free."""
    deck.load("gc").mem_free = lambda: size


@pytest.mark.parametrize("board", ["pygamer", CLUE, "adafruit_feather_esp32s3_reverse_tft"])
def test_an_official_run_that_does_not_fit_at_first_ends_the_same(board):
    ends = []
    for times in (0, 1):
        with starved("player/loop", times, board=board) as deck:
            deck.tap()
            deck.wait_for(RESULT)
            assert deck.restarts() == (times if "esp32" not in board else 0)
            ends.append((deck.shared(), deck.sections() | {"c": b""}))
    assert ends[0] == ends[1]


def test_an_hourly_ticket_crosses_a_restart_whole():
    tapes = []
    for times in (0, 1):
        with starved("player/loop", times, board=CLUE) as deck:
            deck.ask("play tsla")
            deck.tap()
            deck.wait_for(RESULT)
            assert deck.restarts() == times
            tapes.append(deck.shared())
    assert tapes[0] == tapes[1]


def test_a_restart_keeps_a_rough_date_the_settings_and_the_way_back():
    with starved("player/loop", 0, now=None, board=CLUE, games=[PROBE]) as deck:
        deck.pick("Later today")
        deck.hold()
        said = deck.ask("time")[0]
        deck.hold()
        deck.pick("Settings", "Sound", "Back", "Games", "Probe", "Free play")
        deck.hardware.nvm.cells[4095] = 1
        deck.take_sounds()
        deck.tap()
        deck.wait_for(RESULT)
        assert deck.restarts() == 1
        assert deck.ask("time")[0][:18] == said[:18]
        assert deck.ask("time")[0].endswith("(minutes unknown)")
        deck.pick("Back")
        assert deck.shows("Probe") and deck.shows("Free play")
        assert deck.take_sounds() == []


@pytest.mark.parametrize(("free", "restarts"), [(30_000, 1), (500_000, 0)])
def test_changing_game_restarts_once_if_the_heap_is_short_and_another_go_never(free, restarts):
    with boot(games=[PROBE]) as deck:
        leave_free(deck, free)
        deck.ask("play probe")
        deck.wait_for("Counts presses.", 2)
        leave_free(deck, free)
        deck.tap()
        for label in ("Again", "Again", "Share"):
            deck.wait_for(RESULT)
            deck.pick(label)
        assert deck.scan()[0].startswith("Probe")
        assert deck.restarts() == restarts


def test_the_screensaver_returns_to_its_screen_through_a_restart():
    with boot() as deck:
        deck.hold()
        deck.pick("Settings")
        leave_free(deck, 30_000)
        deck.run(65_000)
        assert deck.restarts() == 1 and not deck.shows("Settings")
        deck.tap()
        deck.wait_for("Reduced motion", 1)


def test_the_screensaver_does_not_cost_a_result_that_has_yet_to_be_shared():
    with boot(games=[PROBE]) as deck:
        deck.ask("play probe")
        deck.tap()
        deck.wait_for(RESULT)
        leave_free(deck, 30_000)
        deck.run(65_000)
        assert not deck.shows(RESULT)
        deck.tap()
        deck.pick("Share")
        assert deck.scan()[0].startswith("Probe")


def test_a_save_that_is_only_in_the_heap_is_not_restarted_away():
    with boot() as deck:
        deck.hardware.nvm.worn_out = deck.hardware.volume.full = True
        deck.tap()
        deck.wait_for("NOT SAVING")
        leave_free(deck, 30_000)
        deck.ask("play lanes")
        deck.ask("play stacker")
        assert deck.restarts() == 0 and deck.shows(RESULT)


@pytest.mark.parametrize(
    ("times", "reply"), [(1, "/boards"), (2, "error: there was no room for that: send it again")]
)
def test_a_line_that_finds_no_room_is_answered_once(times, reply):
    with starved("shell/files", times) as deck:
        deck.ask("cd boards")
        deck.run(1000)
        assert deck.serial_log.splitlines().count(reply) == 1
        assert deck.restarts() and deck.shows("OFFICIAL")


@pytest.mark.parametrize("module", ["store/results", "menus/result", "player/qr"])
def test_a_restart_after_a_run_loses_neither_its_best_nor_its_tape(module):
    with starved(module, 1, games=[PROBE]) as deck:
        deck.ask("play probe")
        deck.tap()
        deck.run(1000)
        deck.tap(7)
        deck.wait_for("New best!")
        deck.pick("Share")
        deck.tap()
        assert deck.restarts() == 1
        assert deck.scan() == deck.shared()[-1:] and deck.scan()[0].endswith(".7-END")


@pytest.mark.parametrize(("board", "restarts"), [("pygamer", 1), ("adafruit_feather_esp32s3_reverse_tft", 0)])
def test_what_never_fits_gets_one_restart_and_then_the_crash_screen(board, restarts):
    with boot(drive=drive.shipped() | {"firmware/player/loop.py": b"raise MemoryError"}, board=board) as deck:
        deck.tap()
        deck.wait_for("It ran out of memory.")
        assert deck.restarts() == restarts and deck.hardware.autoreload
        deck.run(600)
        deck.tap()
        assert deck.shows("Games")


def test_a_run_that_has_started_is_never_started_again():
    with boot(games=[PROBE]) as deck:
        deck.ask("play probe")
        deck.tap()
        deck.run(1000)

        def full(game, keys):
            raise MemoryError

        deck.modules["tapdeck.games.probe_game"].Probe.step = full
        deck.wait_for("It ran out of memory.", 1)
        assert deck.restarts() == 0


def test_an_official_run_that_is_cut_short_after_a_restart_does_not_start_again():
    with starved("player/loop", 1) as deck:
        deck.tap()
        deck.run(3000)
        assert deck.restarts() == 1 and not deck.hardware.autoreload
        kept = bytes(deck.hardware.kept)
        deck.serial_write("\x03")
        deck.run(100)
        assert deck.stopped and deck.hardware.autoreload
        deck.power_cycle(utc("2026-12-25T10:05"))
        deck.hardware.kept[:] = kept  # as after Ctrl+D
        deck.run(3000)
        assert deck.shows("used")


def test_the_splash_says_why_it_is_back():
    with starved("player/loop", 1) as deck:
        deck.press()
        while not deck.shows("TAPDECK") or not deck.shows("making room, one moment"):
            assert deck.now_ms < 3000
            deck.run(1)


def test_restarts_end_when_no_screen_ever_loads():
    with boot(drive=drive.shipped() | {"firmware/menus/ui.py": b"raise MemoryError"}) as deck:
        deck.run(30000)
        assert (deck.restarts(), type(deck.error)) == (2, MemoryError)


def test_a_line_answered_at_the_boot_message_keeps_its_effect():
    with boot(None, settings={"TAPDECK_UTC_OFFSET": "CET"}) as deck:
        deck.ask("cd boards")
        deck.ask("time 2040-03-01T08:00:00Z")
        assert deck.ask("time")[0].startswith("time 2040-03-01T08:00")
        assert any(line.startswith("pygamer.py") for line in deck.ask("ls"))


@pytest.mark.parametrize("module", ["store/results", "menus/result", "player/qr"])
@pytest.mark.parametrize(("board", "restarts"), [(CLUE, 1), ("pimoroni_picosystem", 0)])
def test_a_chip_that_keeps_too_little_for_a_run_carries_it_in_nvm_or_tries_in_place(module, board, restarts):
    with starved(module, 1, board=board) as deck:
        deck.tap()
        deck.wait_for(RESULT)
        deck.pick("Share")
        deck.wait_for("1/2")
        deck.tap()
        assert deck.restarts() == restarts
        assert deck.scan() == deck.shared()[-1:] and "t" in deck.sections()


def test_a_run_in_nvm_leaves_the_saves_there_whole():
    with starved("menus/result", 1, board=CLUE) as deck:
        deck.hardware.volume.held_by_computer = True
        deck.tap()
        deck.wait_for(RESULT)
        tape = deck.shared()[-1]
        assert deck.restarts() == 1
        deck.restart(utc("2026-12-25T10:05"))
        assert deck.shows("1 day in a row") and tape in deck.ask("share")


@pytest.mark.parametrize(("times", "then"), [(1, RESULT), (2, "It ran out of memory.")])
def test_the_press_that_starts_the_official_run_crosses_one_restart_for_its_save(times, then):
    files = drive.shipped()
    path = "firmware/drivers/circuitpython/saves.py"
    starve = b"""
_write = write_save
def write_save(parts, kind):
    from microcontroller import nvm
    if 0 < nvm[4095] < 255:
        nvm[4095] -= 1
        raise MemoryError
    return _write(parts, kind)
"""
    with boot(drive=files | {path: files[path].read_bytes() + starve}) as deck:
        deck.hardware.nvm.cells[4095] = times
        deck.tap()
        deck.wait_for(then)
        assert deck.restarts() == 1
        assert ("o" in deck.sections()) == (times == 1)  # the attempt is used only if it was played


def test_on_such_a_chip_the_screensaver_keeps_the_result_too():
    with boot(board=CLUE) as deck:
        deck.ask("play lanes")
        deck.tap()
        deck.mash_to_result()
        leave_free(deck, 30_000)
        deck.run(65_000)
        assert not deck.shows(RESULT)
        deck.tap()
        deck.pick("Share")
        assert deck.scan()[0].startswith("Lanes")


def test_a_card_whose_words_do_not_fit_the_note_is_dealt_again():
    with starved("menus/card", 0, board=CLUE) as deck:
        deck.hold()
        deck.hardware.nvm.cells[4095] = 1
        deck.ask("play remix")
        deck.wait_for("Tap: play", 3)
        assert deck.restarts() == 1


def test_no_room_to_write_the_note_means_another_try_in_place():
    files = drive.shipped()
    note, results = "firmware/restart_note.py", "firmware/store/results.py"
    files[note] = files[note].read_bytes() + b"def write(*_): raise MemoryError"
    files[results] = files[results].read_bytes() + STARVE
    with boot(drive=files) as deck:
        deck.hardware.nvm.cells[4095] = 1
        deck.tap()
        deck.wait_for(RESULT)
        assert deck.restarts() == 0


def test_a_line_that_is_waiting_when_the_board_restarts_is_answered():
    with starved("menus/result", 0) as deck:
        deck.tap()
        deck.wait_for(RESULT)
        deck.pick("Share")
        deck.hardware.nvm.cells[4095] = 1
        assert deck.ask("help")[0] == "error: there was no room for that: send it again"
        assert deck.restarts() == 1


def test_a_line_that_crashes_is_not_run_again_by_the_crash_screen():
    with boot(drive=drive.shipped() | {"firmware/shell/files.py": b"raise KeyError"}) as deck:
        deck.serial_write("ls\r\n")
        deck.wait_for("stacker stopped", 2)


def test_a_game_may_keep_what_it_first_imported_in_its_demo():
    late = b"""
class Bot:
    def __init__(self, game): pass
    def step(self): return 0
fit = None
def create(seed, mods, setup):
    global fit
    if not fit:
        from tapdeck.layout import fit
    fit("abc")
    return Probe()
"""
    with boot(drive=drive.shipped() | {"lib/tapdeck/games/probe.py": PROBE.read_bytes() + late}) as deck:
        deck.ask("play probe")
        deck.wait_for("DEMO", 14)
        deck.tap()
        deck.run(1000)
        deck.tap()
        deck.wait_for(RESULT)
