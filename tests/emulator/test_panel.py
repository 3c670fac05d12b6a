"""The panel model, against the controllers' rules and against Blinka's display stack."""

import json
import struct
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bare import CLUE, FEATHER, PICOSYSTEM, PYGAMER
from tapdeck_emulator.hardware.models import MODELS
from tapdeck_emulator.hardware.panel import Panel
from tapdeck_emulator.machine import Machine

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
RGB = b"\xf8\x00\x07\xe0\x00\x1f"


def send(panel, code, data=b""):
    panel.command(code)
    panel.data(data)


def window(panel, left, top, right, bottom):
    send(panel, 0x2A, struct.pack(">HH", left, right))
    send(panel, 0x2B, struct.pack(">HH", top, bottom))


def started(board=PYGAMER):
    glass = MODELS[board].glass
    panel = Panel(glass)
    for code, data in ((0x11, b""), (0x3A, b"\x55"), (0x29, b""), (0x20 + glass.inverted, b"")):
        send(panel, code, data)
    send(panel, 0x2C, bytes(2 * glass.memory[0] * glass.memory[1]))
    send(panel, 0x36, bytes([glass.upright]))
    return panel


def lit(panel):
    picture = panel.picture()
    x1, y1, x2, y2 = picture.getbbox() or (0, 0, 0, 0)
    pixels = {(x, y): picture.getpixel((x, y)) for y in range(y1, y2) for x in range(x1, x2)}
    return {place: colour for place, colour in pixels.items() if colour != BLACK}


def test_pixels_fill_the_window_row_by_row_high_byte_first_however_they_are_cut_up():
    panel = started()
    window(panel, 10, 20, 11, 21)
    panel.command(0x2C)
    for byte in RGB:
        panel.data(bytes([byte]))
    assert lit(panel) == {(10, 20): RED, (11, 20): GREEN, (10, 21): BLUE}


def test_each_write_and_a_full_window_start_again_at_its_corner():
    panel = started()
    window(panel, 0, 0, 1, 0)
    send(panel, 0x2C, RGB)
    assert lit(panel) == {(0, 0): BLUE, (1, 0): GREEN}
    send(panel, 0x2C, RGB[:2])
    assert lit(panel) == {(0, 0): RED, (1, 0): GREEN}


@pytest.mark.parametrize(
    ("order", "first", "second"),
    [
        (0x00, (0, 0), (1, 0)),
        (0x40, (239, 0), (238, 0)),
        (0x20, (0, 0), (0, 1)),
        (0x60, (239, 0), (239, 1)),
    ],
)
def test_the_memory_order_mirrors_and_exchanges(order, first, second):
    panel = started(PICOSYSTEM)
    send(panel, 0x36, bytes([order]))
    window(panel, 0, 0, 9, 9)
    send(panel, 0x2C, RGB[:4])
    assert lit(panel) == {first: RED, second: GREEN}


@pytest.mark.parametrize(("order", "corner"), [(0xC0, (0, 80)), (0xA0, (80, 0))])
def test_a_square_glass_on_a_long_memory_needs_an_offset_of_80_when_mirrored(order, corner):
    panel = started(PICOSYSTEM)
    send(panel, 0x36, bytes([order]))
    for place, seen in (((0, 0), 0), (corner, 1)):
        window(panel, *place, *place)
        send(panel, 0x2C, RGB[:2])
        assert len(lit(panel)) == seen


@pytest.mark.parametrize(
    ("code", "data", "colour"),
    [
        (0x21, b"", (0, 255, 255)),
        (0x36, b"\xa8", BLUE),
        (0x10, b"", BLACK),
        (0x28, b"", BLACK),
        (1, b"", BLACK),
    ],
)
def test_inversion_colour_order_sleep_and_reset_show(code, data, colour):
    panel = started()
    window(panel, 0, 0, 0, 0)
    send(panel, 0x2C, RGB[:2])
    send(panel, code, data)
    assert panel.picture().getpixel((0, 0)) == colour


@given(st.lists(st.tuples(st.sampled_from([0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0x99]), st.binary(max_size=40))))
def test_no_stream_of_bytes_breaks_it(commands):
    panel = Panel(MODELS[PYGAMER].glass)
    for code, data in [(0x11, b""), (0x29, b""), (0x3A, b"\x05"), *commands]:
        send(panel, code, data)
    assert panel.picture().size == (160, 128)


# Start-up values as in each board's board.c: MADCTL, inversion, size, offsets; then displayio's rotation.
BLINKA = [
    (PYGAMER, 0xA0, 0x20, 160, 128, 0, 0, 0),
    (CLUE, 0xA0, 0x21, 240, 240, 80, 0, 0),
    (FEATHER, 0x68, 0x21, 240, 135, 40, 53, 0),
    (PYGAMER, 0xA0, 0x20, 128, 160, 0, 0, 90),
    (PYGAMER, 0xA0, 0x20, 160, 128, 0, 0, 180),
    (PYGAMER, 0xA0, 0x20, 128, 160, 0, 0, 270),
]
SAME_SCENE = """
import board, displayio, time
bitmap = displayio.Bitmap(3, 2, 65536)
for index, colour in enumerate((0xF800, 0x07E0, 0x001F, 0xFFE0, 0x07FF, 0xFFFF)):
    bitmap[index] = colour
group = displayio.Group(x=5, y=2)
shader = displayio.ColorConverter(input_colorspace=displayio.Colorspace.RGB565)
group.append(displayio.TileGrid(bitmap, pixel_shader=shader))
board.DISPLAY.rotation = %d
board.DISPLAY.root_group = group
time.sleep(9)
"""


@pytest.mark.slow
def test_blinkas_display_stack_and_our_displayio_draw_the_same_known_picture():
    cases = [
        [f"1100 3601{order:02x} 3a0155 {invert:02x}00 2900", *rest] for _, order, invert, *rest in BLINKA
    ]
    script = Path(__file__).parents[1] / "data/blinka_draws.py"
    printed = subprocess.run(
        [sys.executable, script, json.dumps(cases)], capture_output=True, check=True, timeout=120
    ).stdout
    for (board, _, _, width, height, _, _, rotation), wires in zip(BLINKA, json.loads(printed), strict=True):
        panel = Panel(MODELS[board].glass)
        for is_data, data in wires:
            if is_data:
                panel.data(bytes.fromhex(data))
            else:
                panel.command(int(data, 16))
        known = Image.new("RGB", (width, height))
        colours = bytes.fromhex("ff0000 00ff00 0000ff ffff00 00ffff ffffff")
        known.paste(Image.frombytes("RGB", (3, 2), colours), (5, 2))
        assert panel.picture() == known.rotate(-rotation, expand=True), (board, rotation)
        with Machine(board, {"code.py": (SAME_SCENE % rotation).encode()}) as machine:
            machine.run(500)
            assert machine.picture() == panel.picture()
