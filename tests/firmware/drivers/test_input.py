"""No press is lost, moved or made up."""

import pytest
from adafruit_lis3dh import LIS3DH_I2C

from bare import CLUE, FEATHER, PI, PICO, PICOSYSTEM, PYBADGE, PYGAMER, Bare

NUMBERS = {"a": 0, "b": 1, "select": 2, "up": 3, "down": 4, "left": 5, "right": 6, "start": 7}
FITTED = {
    PYGAMER: "a b select start",
    PYBADGE: " ".join(NUMBERS),
    PICOSYSTEM: " ".join(NUMBERS),
    CLUE: "a b",
    FEATHER: "a b start",
    PICO: " ".join(NUMBERS),
    PI: "a b start up down left right",
}
UP, DOWN, LEFT, RIGHT = 8, 16, 32, 64
WRAP = 1 << 29


@pytest.fixture(params=[PYGAMER, FEATHER, PICO, PI])
def machine(request):
    """One board for each kind of queue."""
    with Bare(request.param, ticks_ms=0) as machine:
        assert machine.events() == []
        yield machine


@pytest.mark.parametrize("board", FITTED)
def test_every_button_has_its_number(board):
    with Bare(board) as machine:
        assert machine.events() == []
        for name, number in NUMBERS.items():
            machine.press(name, 20)
            machine.run(40)
            wanted = [(number, 1), (number, 0)] if name in FITTED[board].split() else []
            assert [event[:2] for event in machine.events()] == wanted


def assert_events(machine, *wanted):
    """Each is (key, pressed, when the contact moved). Three scans of 2 ms later, it must be known."""
    events = machine.events()
    assert [event[:2] for event in events] == [it[:2] for it in wanted]
    assert all(3 <= event[2] - it[2] <= 7 for event, it in zip(events, wanted, strict=True)), events


def test_a_tap_shorter_than_a_step_is_seen(machine):
    machine.press("a", 8, at_ms=1000)
    machine.run(1100)
    assert_events(machine, (0, 1, 1000), (0, 0, 1008))


def test_taps_during_a_stall_keep_their_order_and_times(machine):
    machine.press("b", 30, at_ms=1000)
    machine.press("a", 30, at_ms=1010)
    machine.press("a", 50, at_ms=1200)
    machine.run(1500)
    assert_events(machine, (1, 1, 1000), (0, 1, 1010), (1, 0, 1030), (0, 0, 1040), (0, 1, 1200), (0, 0, 1250))


def test_a_tap_while_frames_are_being_sent_keeps_its_time(machine):
    start = machine.now_ms + 1
    machine.press("a", 10, at_ms=start)
    for _ in range(5):
        machine.device.show(0xFFFF)
    machine.device.sleep_ms(1)
    assert_events(machine, (0, 1, start), (0, 0, start + 10))


@pytest.mark.parametrize("chatter_ms", [0.3, 1, 1.9, 3])
def test_a_bouncing_switch_is_one_press(machine, chatter_ms):
    for start, down in ((1000, True), (1100, False)):
        for bounce in range(5):
            machine.key("a", down ^ bounce % 2, start + bounce * chatter_ms)
    machine.press("a", 3, at_ms=1200)  # a knock
    machine.run(1300)
    assert [event[:2] for event in machine.events()] == [(0, 1), (0, 0)]


@pytest.mark.parametrize("board", [PYGAMER, FEATHER, PICO, PI])
def test_a_button_held_at_power_on_is_no_press(board):
    with Bare(board, ticks_ms=0) as machine:
        machine.press("a", 800)
        machine.press("a", 50, at_ms=900)
        machine.run(1000)
        assert_events(machine, (0, 1, 900), (0, 0, 950))


def test_a_full_queue_keeps_what_it_has_and_leaves_no_key_down(machine):
    machine.key("b", True, 990)
    for tap in range(40):
        machine.press("a", 10, at_ms=1000 + 20 * tap)
    machine.key("b", False, 1900)
    machine.run(2000)
    events = [event[:2] for event in machine.events()]
    assert events[:63] == [(1, 1)] + [(0, 1), (0, 0)] * 31
    assert len(events) == 66
    assert dict(events) == {0: 0, 1: 0}
    machine.press("a", 20, at_ms=3000)
    machine.run(1100)
    assert_events(machine, (0, 1, 3000), (0, 0, 3020))


@pytest.mark.parametrize("board", [FEATHER, PICO, PI])
def test_times_wrap_at_2_to_the_29_and_keep_their_order(board):
    with Bare(board, ticks_ms=WRAP - 1020) as machine:
        machine.press("b", 40, at_ms=1000)
        machine.press("a", 40, at_ms=1025)
        machine.run(1100)
        events = machine.events()
        assert [event[:2] for event in events] == [(1, 1), (0, 1), (1, 0), (0, 0)]
        assert WRAP - 20 < events[0][2] < WRAP
        assert events[1][2] < events[3][2] < machine.device.ticks_ms() < 100


@pytest.mark.parametrize(
    ("position", "bits", "aim"),
    [
        ((0, 0), 0, 0),
        ((0.1, -0.1), 0, 0),
        ((-1, 0), LEFT, 1),
        ((1, 1), RIGHT | DOWN, 63),
        ((0, -1), UP, 0),
        ((0.25, 0), 0, 40),
    ],
)
def test_the_stick_gives_directions_and_an_aim(position, bits, aim):
    with Bare() as machine:
        assert machine.device.stick() == 0
        machine.stick = position
        assert machine.device.stick() == bits | aim << 8


def test_a_stick_that_trembles_at_the_threshold_is_one_push():
    with Bare() as machine:
        assert machine.device.stick() == 0
        seen = []
        for x in (0.47, 0.5, 0.47, 0.51, 0.45, 0.3):
            machine.stick = (x, 0)
            seen.append(machine.device.stick() & 255)
        assert seen == [0, RIGHT, RIGHT, RIGHT, RIGHT, 0]


def reads(machine, x, count=1):
    machine.stick = (x, 0)
    return [machine.device.stick() for _ in range(count)]


@pytest.mark.parametrize("rest", [-0.28, -0.14, 0.14, 0.28])
def test_a_stick_that_rests_off_centre_does_not_steer_and_still_reaches_both_ends(rest):
    with Bare() as machine:
        assert reads(machine, rest) == [0]
        assert reads(machine, 1) + reads(machine, rest) == [RIGHT | 63 << 8, 0]
        assert reads(machine, -1) + reads(machine, rest) == [LEFT | 1 << 8, 0]


@pytest.mark.parametrize("held", [-1, -0.6, 0.6])
def test_a_stick_held_at_power_on_is_not_taken_for_its_centre(held):
    with Bare() as machine:
        assert all(bits & 255 == (LEFT if held < 0 else RIGHT) for bits in reads(machine, held, 400))
        assert reads(machine, 0) == [0]


@pytest.mark.parametrize("held", [-1, -0.3])
def test_the_true_centre_is_found_a_second_after_such_a_stick_is_let_go(held):
    with Bare() as machine:
        reads(machine, held, 10)
        assert reads(machine, 0.25, 32)[-1] == 0


def test_a_gentle_steady_push_does_not_become_the_centre():
    with Bare() as machine:
        reads(machine, 0, 300)
        assert set(reads(machine, 0.25, 290)) == {40 << 8}


def test_the_pico_scans_only_while_a_key_is_settling(monkeypatch):
    """So nearly no Ctrl+C can land in a callback, where MicroPython would throw it away."""
    with Bare(PICO, ticks_ms=0) as machine:
        scanner, scans = machine.device.events, []
        scan = scanner.scan
        monkeypatch.setattr(scanner, "scan", lambda: scans.append(1) or scan())
        machine.run(5000)
        assert scans == []
        for tap in range(10):
            machine.press("a", 50, at_ms=machine.now_ms + 100 * tap)
        machine.run(2000)
        assert (len(machine.events()), len(scans)) == (20, 60)


def settled_aim(machine):
    return [machine.device.stick() for _ in range(40)][-1] >> 8


@pytest.mark.parametrize("board", [PYGAMER, PYBADGE, "edgebadge"])
def test_tilt_gives_the_aim_when_wanted(board):
    with Bare(board) as machine:
        assert machine.system.use_tilt(True)
        for machine.tilt, aim in ((0, 32), (0.25, 48), (-0.25, 16), (0.9, 63), (-1, 1)):
            assert settled_aim(machine) == aim
        assert machine.system.use_tilt(False)
        assert settled_aim(machine) == 0


def test_adafruits_driver_sets_the_accelerometer_up_as_ours_does():
    with Bare() as machine:
        assert machine.system.use_tilt(True)
        registers = machine.hardware.chips()[0x19].registers
        ours = registers[0x20], registers[0x23]
        registers[0x20] = registers[0x23] = 0
        LIS3DH_I2C(machine.load("board").I2C(), address=0x19)
        assert (registers[0x20], registers[0x23]) == ours


def test_the_stick_wins_over_tilt():
    with Bare() as machine:
        machine.system.use_tilt(True)
        machine.tilt = 0.5
        machine.key("left", True)
        assert settled_aim(machine) == 1


@pytest.mark.parametrize("board", ["pybadge_lc", CLUE, PICOSYSTEM, PICO])
def test_without_the_chip_there_is_no_tilt(board):
    with Bare(board) as machine:
        machine.tilt = 0.5
        assert not machine.system.use_tilt(True)
        assert machine.device.stick() == 0


def test_serial_input_never_waits_and_is_always_plain_text(machine):
    assert machine.device.read_serial() == ""
    machine.serial_write(b"caf\xc3\xa9\r" + b"x" * 1000 + b"\xe2")
    start = machine.now_ms
    assert "".join(iter(machine.device.read_serial, "")) == "caf??\n" + "x" * 1000 + "?"
    assert machine.now_ms - start < 20
