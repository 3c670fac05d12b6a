"""Presses go to the step in which they happened, whatever the frames do."""

import pytest

from bare import Bare
from deck import PROBE, boot, utc
from tapdeck.tape import parse

START_MS = 3000  # the tap on the title card is seen to end 66 ms later; the run starts a beat after that
FIRST_STEP_MS = START_MS + 666


def probe(source=None, tmp_path=None, **options):
    game = PROBE
    if source:
        game = tmp_path / PROBE.name
        game.write_text(source)
    deck = boot(games=[game], settings={"TAPDECK_START": "play probe"}, **options)
    deck.press(at_ms=START_MS)
    return deck


def finish(deck, ms=9000):
    deck.run(ms)
    return parse(deck.shared()[-1])


def press_steps(tape):
    steps, at = [], 0
    for keys, count in tape.runs():
        steps += [at] * keys
        at += count
    return steps


def test_the_same_presses_give_the_same_tape_at_any_frame_time_and_across_the_wrap():
    tapes = set()
    for cost_ms, wrap_ms in ((10, 60000), (35, 60000), (90, 60000), (0, 3900), (35, 5100), (90, 7013)):
        with boot(frame_cost_ms=cost_ms, ticks_ms=2**29 - wrap_ms) as deck:
            deck.restore()  # the first save makes its folders, and a run waits for that
            deck.press(at_ms=START_MS)
            for at_ms in range(5130, 30000, 1437):
                deck.press(held_ms=45, at_ms=at_ms)
            while "--- end ---" not in deck.serial_log:
                deck.run(500)
            tapes.add(deck.shared()[-1])
    assert len(tapes) == 1
    assert parse(tapes.pop()).score >= 2


@pytest.mark.parametrize("cost_ms", [0, 90])
def test_a_press_lands_in_the_step_of_its_timestamp(cost_ms):
    with probe(frame_cost_ms=cost_ms) as deck:
        for second in (1, 2, 3):
            deck.press(at_ms=FIRST_STEP_MS + 1000 * second + 2)
        assert press_steps(finish(deck)) == [60, 120, 180]


def test_a_tap_inside_one_step_counts():
    with probe() as deck:
        deck.press(held_ms=8, at_ms=FIRST_STEP_MS + 996)
        assert list(finish(deck).runs()) == [(0, 60), (1, 1), (0, 239)]


def test_two_taps_during_a_stall_both_count_and_game_time_pauses():
    with probe() as deck:
        deck.run(FIRST_STEP_MS + 1000 - deck.now_ms)
        deck.press(at_ms=deck.now_ms + 200)
        deck.press(at_ms=deck.now_ms + 900)
        deck.hardware.clock.now_us += 2_000_000
        first, second = press_steps(finish(deck))
        assert 58 <= first < second <= 66


def test_a_bouncing_switch_is_one_press():
    with probe() as deck:
        for edge_ms, final in ((FIRST_STEP_MS + 1000, True), (FIRST_STEP_MS + 1100, False)):
            for i in range(7):
                deck.key("a", final == (i % 2 == 0), edge_ms + 0.7 * i)
        assert finish(deck).score == 1


def test_a_full_event_queue_leaves_no_key_stuck_and_later_presses_count():
    with probe() as deck:
        deck.run(FIRST_STEP_MS + 100 - deck.now_ms)
        deck.key("b", True, deck.now_ms + 10)
        for i in range(80):
            deck.press(held_ms=20, at_ms=deck.now_ms + 50 + 40 * i)
        deck.hardware.clock.now_us += 4_000_000
        deck.press(at_ms=deck.now_ms + 4000)
        *_, last_press, rest = finish(deck).runs()
        assert last_press in ((1, 3), (1, 4))
        assert rest[0] == 0


def test_a_button_held_at_boot_does_nothing_until_it_is_pressed_afresh():
    with boot() as deck:
        deck.key("a", True)
        deck.restart(None)
        deck.run(2000)
        deck.key("a", False)
        deck.run(300)
        assert deck.lit("Yes")
        deck.tap()
        assert deck.lit("Next day")


def test_a_press_just_short_of_a_hold_shows_the_bar_and_is_a_tap():
    with boot(None) as deck:
        idle = deck.playfield()
        deck.press(held_ms=500)
        deck.run(450)
        assert deck.playfield().getpixel((60, 127)) != idle.getpixel((60, 127))
        assert deck.playfield().getpixel((150, 127)) == idle.getpixel((150, 127))
        deck.run(500)
        assert deck.lit("Next day")


def test_the_stick_and_b_are_shortcuts():
    with boot() as deck:
        for name in ("b", "down", "right", "right", "left", "start"):
            deck.press(name, 100)
            deck.run(400)
        assert deck.shows("Hourly arcade")
        for name in ("right", "start", "down", "down", "up", "right"):
            deck.press(name, 100)
            deck.run(400)
        assert deck.shows("08:00") and deck.shows("PRACTICE")


def test_the_shells_pause_stops_a_run_and_does_nothing_elsewhere():
    with boot() as deck:
        assert deck.ask("pause") == ["ok"]
        assert deck.shows("OFFICIAL")
        deck.tap()
        deck.run(1000)
        for _ in range(2):
            assert deck.ask("pause") == ["ok"]
            assert deck.shows("Paused")


def test_a_host_that_never_sleeps_can_drive_the_console_as_a_generator():
    with Bare(now=utc("2026-12-25T10:00")) as board:
        device = board.device
        device.sleep_ms = None
        board.press(at_ms=board.now_ms + 1000)
        for wait_ms in board.load("firmware.main").console(device):
            assert 0 <= wait_ms <= 600
            board.hardware.clock.spend(1000 * wait_ms)
            if "--- end ---" in board.serial_log:
                break
        assert "Daily Seed Stacker 2026-12-25" in board.serial_log


def test_when_the_recorder_fills_play_goes_on_and_the_result_says_so(tmp_path):
    with probe(PROBE.read_text() + "TAPE_BYTES = 32\n", tmp_path) as deck:
        for i in range(20):
            deck.press(at_ms=FIRST_STEP_MS + 100 + 200 * i)
        deck.run(9000)
        assert deck.shared()[-1] == "Score 20"
        deck.wait_for("Too long for a tape", 2)


@pytest.mark.parametrize(
    ("old", "new", "said", "printed"),
    [
        ("self.steps += 1", "self.steps //= 0", "ZeroDivisionError:", "ZeroDivisionError"),
        ("canvas.fill(self.steps)", "raise MemoryError", "It ran out of memory.", "MemoryError"),
        ("SOUNDS = ()", "SOUNDS = (", "SyntaxError:", "SyntaxError"),
        ("self.steps += 1", "self.play('moo')", "ValueError:", "not in SOUNDS"),
    ],
)
def test_a_game_that_fails_gives_a_screen_a_traceback_and_a_way_back(tmp_path, old, new, said, printed):
    game = tmp_path / "broken.py"
    game.write_text(PROBE.read_text().replace(old, new))
    with boot(games=[game]) as deck:
        deck.hold()
        before = (bytes(deck.hardware.nvm.cells), deck.flash_writes)
        deck.ask("play broken")
        deck.tap()
        deck.run(1500)
        assert deck.shows("broken stopped")
        assert deck.shows(said)
        assert "Traceback" in deck.serial_log
        assert printed in deck.serial_log
        deck.tap()
        assert deck.shows("Games")
        assert (bytes(deck.hardware.nvm.cells), deck.flash_writes) == before
