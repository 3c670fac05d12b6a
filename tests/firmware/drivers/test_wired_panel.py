"""The manual's Pico, on a virtual board that is wired from the manual's table and not from its file."""

import re
from dataclasses import replace

import pytest

from bare import FILES, Bare
from ownboards import MANUAL, PICO_FILE, PICO_ID, edited
from strokes import scribble
from tapdeck.surface import MemorySurface
from tapdeck_emulator.hardware.models import Glass, Model
from tapdeck_emulator.picture import from_surface

WIRES = re.findall(r"(?m)^\| (Panel|Button|Buzzer) \| ([\w+]+).* \| (GP\d+) \| (\d+) \|$", MANUAL)
SOLDERED = Model(
    PICO_ID,
    "Pico",
    glass=Glass((128, 160), (0, 0, 128, 160), 0xA0),
    panel_pins={label.lower(): pin for part, label, pin, _ in WIRES if part == "Panel"},
    low_keys={pin: "a" for part, _, pin, _ in WIRES if part == "Button"},
    speaker=next(pin for part, _, pin, _ in WIRES if part == "Buzzer"),
    other_pins=tuple(f"GP{number}" for number in range(23)),
    i2c=False,
    nvm="rp2040",
)


def pico(source=PICO_FILE, model=SOLDERED, **options):
    return Bare(model, {f"boards/{PICO_ID}.py": source.encode()}, **options)


def shows_what_is_drawn(machine, seed=1):
    reference = MemorySurface()
    for surface in (reference, machine.device.surface):
        surface.fill(0x1234)
        scribble(surface, seed, 40)
    machine.device.show(0xFFFF)
    return machine.playfield() == from_surface(reference)


def test_the_table_numbers_the_pins_as_a_pico_does():
    """Down one side and up the other, with a ground at 3, 8, 13 and so on."""
    places = [place for place in range(1, 30) if place % 5 != 3]
    assert len(WIRES) == 7
    assert [int(place) for *_, place in WIRES] == [places[int(pin[2:])] for *_, pin, _ in WIRES]


@pytest.mark.parametrize("version", ["9.0.5", "10.2.1"])
def test_the_file_in_the_manual_gives_a_picture_a_button_and_sound(version):
    with pico(circuitpython=version) as machine:
        device = machine.device
        assert shows_what_is_drawn(machine) and device.refresh is None
        device.mute(False)
        device.play(device.load_sound(bytearray(8), 8000), 8000)
        machine.press()
        machine.run(100)
        assert [event[:2] for event in machine.events()] == [(0, 1), (0, 0)]
        assert len(machine.take_sounds()) == 1 and machine.serial_log == ""


@pytest.mark.parametrize(
    ("controller", "more", "glass"),
    [
        ("ST7735", "OFFSET = (1, 2)", Glass((132, 162), (2, 1, 128, 160), 0xA0)),
        ("ST7735", "ORIENTATION = 0x68\nINVERTED = True", Glass((128, 160), (0, 0, 128, 160), 0x68, True)),
        ("ST7789", "", Glass((240, 320), (0, 0, 240, 320), 0x60, True)),
        ("ST7789", "PANEL = (240, 240)\nSPI_MODE = 3", Glass((240, 320), (0, 0, 240, 240), 0x60, True)),
        (
            "ST7789",
            "PANEL = (240, 135)\nOFFSET = (40, 53)",
            Glass((240, 320), (52, 40, 135, 240), 0x60, True),
        ),
        ("ILI9341", "", Glass((240, 320), (0, 0, 240, 320), 0xE8)),
    ],
)
def test_each_controller_shows_the_playfield_between_black_margins_by_either_path(controller, more, glass):
    with pico(edited(("ST7735", controller), more=more), replace(SOLDERED, glass=glass)) as machine:
        for seed, safe in enumerate((False, True, False)):
            assert machine.system.use_displayio(safe) and shows_what_is_drawn(machine, seed)
        picture = machine.picture()
        left, top = (picture.width - 160) // 2, (picture.height - 128) // 2
        picture.paste(0, (left, top, left + 160, top + 128))
        assert picture.getbbox() is None


@pytest.mark.parametrize("edit", [('DC = "GP20"', 'DC = "GP22"'), ("NVM", "ORIENTATION = 0x60\nNVM")])
def test_a_file_that_differs_from_the_wires_shows(edit):
    with pico(edited(edit)) as machine:
        assert not shows_what_is_drawn(machine)


RESTARTING = """
import alarm, supervisor, time
from firmware.drivers.detect import open_device
opened = open_device()
alarm.sleep_memory[0] += 1
if opened and alarm.sleep_memory[0] < 3:
    opened.restart()
device = opened
time.sleep(1000)
"""


def restarted(model, source, driver=None):
    files = {f"boards/{PICO_ID}.py": source.encode(), "code.py": RESTARTING.encode()}
    machine = Bare(model, files | (driver or {}))
    machine.hardware.kept[0] = 0
    return machine


def test_the_panel_and_its_backlight_come_back_after_each_restart():
    lit = replace(SOLDERED, panel_pins=SOLDERED.panel_pins | {"light": "GP22"})
    with restarted(lit, edited(more='BACKLIGHT = "GP22"')) as machine:
        assert shows_what_is_drawn(machine) and machine.serial_log.count("soft reboot") == 2


def test_a_display_that_is_not_released_keeps_its_pins_across_a_restart():
    path = "firmware/drivers/circuitpython/wired_panel.py"
    forgetful = FILES[path].read_bytes().replace(b"    release_displays()", b"    pass")
    with restarted(SOLDERED, PICO_FILE, {path: forgetful}) as machine:
        assert machine.device is None and "GP18 in use" in machine.serial_log


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (('"GP15"', '"GP99"'), "LOW_KEYS: this board has no pin GP99"),
        (('"GP13"', '"GP20"'), "PWM_SPEAKER: GP20 is already used by DC"),
        (('"GP17"', "17"), "CS: this board has no pin 17"),
        (('"a"),)', '"a"))'), "LOW_KEYS must be pairs"),
        (('"a"', '"fire"'), "LOW_KEYS must be pairs"),
        (("LOW_KEYS", "KEYS"), "LOW_KEYS is missing"),
        (("MOSI", "SDA"), "MOSI is missing"),
        (("ST7735", "SSD1306"), "CONTROLLER must be"),
        (('"GP18"', "GP18"), "NameError"),
        (('"GP18"', '"GP18'), "SyntaxError"),
    ],
)
def test_the_board_names_a_mistake_in_a_file_that_was_written_on_its_drive(edit, cause):
    with pico(edited(edit)) as machine:
        assert machine.device is None
        line = machine.serial_log.splitlines()[0]
        assert line.startswith(f"Tapdeck cannot run on this board: boards/{PICO_ID}.py: {cause}")
