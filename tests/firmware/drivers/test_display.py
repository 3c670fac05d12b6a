"""What a driver draws and sends is what the reference surface holds, on every board."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bare import CLUE, FEATHER, PICO, PYGAMER, SHIPPED, UNKNOWN, Bare
from strokes import scribble
from tapdeck.surface import MemorySurface
from tapdeck_emulator.hardware.models import Glass
from tapdeck_emulator.picture import from_surface

ALL = 0xFFFF
BUTTON = {"TAPDECK_BUTTON": "SW_A"}
SETUPS = {board: (board, {}) for board in SHIPPED} | {
    "circuitpython 9": (PYGAMER, {"circuitpython": "9.2.8"}),
    "displayio by setting": (FEATHER, {"settings": {"TAPDECK_DISPLAY": "displayio"}}),
    "unknown board": (UNKNOWN, {"settings": BUTTON, "circuitpython": "9.2.8"}),
}


@pytest.fixture(scope="module", params=SETUPS.values(), ids=SETUPS)
def machine(request):
    with Bare(request.param[0], **request.param[1]) as machine:
        yield machine


def expected(seed, count=12):
    reference = MemorySurface()
    scribble(reference, seed, count)
    return from_surface(reference)


def show(machine, seed, count=12):
    scribble(machine.device.surface, seed, count)
    machine.device.show(ALL)


def margins(machine):
    picture = machine.picture()
    left, top = (picture.width - 160) // 2, (picture.height - 128) // 2
    picture.paste((0, 0, 0), (left, top, left + 160, top + 128))
    return picture.getbbox()


@settings(max_examples=25)
@given(seed=st.integers(0, 2**32 - 1), count=st.integers(0, 40))
def test_any_drawing_gives_the_reference_pixels_centred_on_black(machine, seed, count):
    show(machine, seed, count)
    assert machine.playfield() == expected(seed, count)
    assert margins(machine) is None


@pytest.mark.parametrize("version", ["9.2.8", "10.1.0", "10.2.1"])
def test_a_rectangle_of_every_width_at_odd_and_even_places(version):
    with Bare(circuitpython=version) as machine:
        reference, surface = MemorySurface(), machine.device.surface
        for width in range(1, 161):
            for x in {0, min(1, 160 - width), 160 - width}:
                for height in (3, 30):
                    for target in (reference, surface):
                        target.rect(x, 5, x + width, 5 + height, width * 400 + x + height)
                    assert memoryview(surface.frame) == reference.pixels
        assert (surface.cuts is None) == (version == "10.2.1")
        assert len(surface.cuts or ()) <= 23


@pytest.fixture(scope="module", params=[FEATHER, PICO])
def direct(request):
    with Bare(request.param) as machine:
        yield machine


@settings(max_examples=40)
@given(dirty=st.integers(0, ALL) | st.sampled_from([ALL, ALL - 1, ALL >> 1, 0x0FF0]))
def test_exactly_the_dirty_bands_are_sent(direct, dirty):
    show(direct, 1)
    scribble(direct.device.surface, 2, 12)
    before = direct.hardware.panel.pixels_received
    direct.device.show(dirty)
    wanted, new = expected(1), expected(2)
    for band in range(16):
        if dirty >> band & 1:
            wanted.paste(new.crop((0, 8 * band, 160, 8 * band + 8)), (0, 8 * band))
    assert direct.playfield() == wanted
    assert direct.hardware.panel.pixels_received - before == dirty.bit_count() * 8 * 160


@pytest.mark.parametrize(("board", "wire_ms"), [(PYGAMER, 13.7), (PICO, 5.2)])
def test_a_whole_frame_takes_its_time_on_the_wire(board, wire_ms):
    with Bare(board) as machine:
        device = machine.device
        start = device.ticks_ms()
        for _ in range(10):
            device.show(ALL)
        assert device.ticks_ms() - start == pytest.approx(10 * wire_ms, abs=1.5)


def test_displayio_can_be_switched_on_and_off_and_sees_stores_through_row_views():
    with Bare(CLUE) as machine:
        for seed, wanted in enumerate((True, True, False, True, False)):
            assert machine.system.use_displayio(wanted)
            start = machine.device.ticks_ms()
            show(machine, seed)
            assert (machine.device.ticks_ms() - start > 40) == wanted
            machine.device.surface.scroll(0, 8, 8)
            machine.device.show(2)
            picture = expected(seed)
            picture.paste(picture.crop((0, 0, 160, 8)), (0, 8))
            assert machine.playfield() == picture
            assert margins(machine) is None


@pytest.mark.parametrize("board", [UNKNOWN, PICO])
def test_some_boards_have_no_choice_of_path(board):
    with Bare(board, settings=BUTTON) as machine:
        assert not machine.system.use_displayio(False)
        show(machine, 3)
        assert machine.playfield() == expected(3)


def test_printing_does_not_bring_the_serial_console_back():
    with Bare() as machine:
        show(machine, 4)
        machine.system.print_error(ValueError("look"))
        machine.run(100)
        assert machine.playfield() == expected(4)


def test_a_wrong_offset_in_a_board_file_shows():
    facts = b'NAME = "CLUE"\nOFFSET = (0, 0)\nLOW_KEYS = (("BUTTON_A", "a"),)'
    with Bare(CLUE, {f"boards/{CLUE}.py": facts}) as machine:
        show(machine, 5)
        assert machine.playfield() != expected(5)


def test_an_upright_display_is_turned_on_its_side():
    portrait = replace(UNKNOWN, glass=Glass((128, 160), (0, 0, 128, 160), 0))
    with Bare(portrait, settings=BUTTON) as machine:
        show(machine, 6)
        assert machine.picture().transpose(Image.Transpose.ROTATE_90) == expected(6)
