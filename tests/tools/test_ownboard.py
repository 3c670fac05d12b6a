"""A user's board file: its mistakes, and `play --board FILE.py`."""

import ast
import wave
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bare import CLUE, FILES, PICO, SHIPPED, WIO
from command import tapdeck
from ownboards import MANUAL, PICO_FILE, PICO_ID, edited, write_board
from tapdeck_emulator.hardware.models import MODELS
from tapdeck_tools.errors import BadInput
from tapdeck_tools.ownboard import facts, wiring
from tapdeck_tools.ownboard.model import model
from tapdeck_tools.play.sources import Sources

NOW = "--now", "2026-10-24T09:00Z"
BUILT_IN = 'NAME = "Mine"\nLOW_KEYS = (("D3", "a"),)\n'


def shipped_text(board):
    return FILES[f"boards/{board}.py"].read_text("utf-8")


def first_screen(folder, board):
    done = tapdeck("play", *NOW, "--board", board, "--seconds", 1.6, "--png", folder / "out.png")
    assert (done.code, done.err) == (0, "")
    with Image.open(folder / "out.png") as picture:
        left, top = (picture.width - 160) // 2, (picture.height - 128) // 2
        return picture.size, picture.convert("RGB").crop((left, top, left + 160, top + 128)).tobytes()


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    return first_screen(tmp_path_factory.mktemp("card"), "pimoroni_picosystem")[1]


def test_the_manuals_pico_plays_a_run_with_sound_to_a_tape_that_verifies(tmp_path):
    presses = ",".join(str(at) for at in range(1500, 9000, 450))
    words = "--board", write_board(tmp_path), "--press", presses, "--wav", tmp_path / "out.wav", "--json"
    done = tapdeck("play", *NOW, *words)
    assert done.code == 0 and done.json["board"] == PICO_ID
    (tmp_path / "tape").write_text(done.json["shares"][0]["tape"])
    assert tapdeck("verify", tmp_path / "tape").code == 0
    with wave.open(str(tmp_path / "out.wav")) as sound:
        assert len(set(sound.readframes(sound.getnframes()))) > 10


@pytest.mark.parametrize(
    ("name", "source", "size"),
    [
        (PICO_ID, PICO_FILE, (160, 128)),
        ("my-handheld", edited(("ST7735", "ILI9341"), more='BACKLIGHT = "GP22"'), (320, 240)),
        ("raspberry_pi_pico2", edited(("ST7735", "ST7789")), (320, 240)),
        ("raspberry_pi_pico_w", edited(("7735", "7789"), more="PANEL=(240,135)\nOFFSET=(40,53)"), (240, 135)),
        ("pyportal", BUILT_IN + "PANEL = (320, 240)\nOFFSET = (2, 1)\nCRYSTAL = True", (320, 240)),
        ("newer_1.5", BUILT_IN + 'STICK = ("P1", "P2")\nCRYSTAL = True', (160, 128)),
        (
            PICO,
            shipped_text(PICO).replace("= 10", "= 6").replace("11", "7").replace("I = 1", "I = 0"),
            (240, 240),
        ),
    ],
    ids=lambda value: str(value)[:19],
)
def test_a_board_file_is_emulated_with_its_own_panel(tmp_path, card, name, source, size):
    assert first_screen(tmp_path, write_board(tmp_path, source, name)) == (size, card)


@pytest.mark.parametrize("board", SHIPPED)
def test_each_shipped_file_passes_the_checks_and_describes_the_emulators_board(board):
    made, real = model(wiring.load(FILES[f"boards/{board}.py"])), MODELS[board]
    for part in (
        "glass",
        "panel_pins",
        "low_keys",
        "high_keys",
        "shifted_keys",
        "stick",
        "speaker",
        "amplifier",
    ):
        assert getattr(made, part) == getattr(real, part)


def test_a_known_board_keeps_its_own_display_so_a_wrong_offset_shows(tmp_path):
    wrong = write_board(tmp_path, shipped_text(CLUE).replace("(80, 0)", "(0, 0)"), CLUE)
    assert first_screen(tmp_path, wrong) != first_screen(tmp_path, CLUE)


@pytest.mark.parametrize(
    ("name", "source", "told"),
    [
        (
            PICO_ID,
            edited(('"GP19"', '"GP11"')),
            MANUAL.split("tapdeck: raspberry_pi_pico.py")[1].split("\n")[0],
        ),
        (PICO_ID, edited(('"GP18"', '"GP16"')), ":6: SCK: this chip has an SPI clock only on"),
        (PICO_ID, edited(('"GP15"', '"GP51"')), ":12: LOW_KEYS: a raspberry_pi_pico has no pin GP51; did"),
        (PICO_ID, edited(('"GP15"', "15")), ":12: LOW_KEYS: a pin is a name from `board`"),
        (
            PICO_ID,
            edited(('"GP15"', '"A0"'), ('"GP13"', '"GP26"')),
            ":13: PWM_SPEAKER: GP26 is already used by",
        ),
        (PICO_ID, edited(('"GP18"', "board.GP18")), ":6: SCK: write it out, with any names in quotes"),
        (PICO_ID, edited(('"a"),)', '"a"))')), "one alone needs a comma after it"),
        (PICO_ID, edited(('"a"', '"fire"')), ':12: LOW_KEYS: there is no key "fire"'),
        (PICO_ID, edited(('"a"', '"b"')), ':12: LOW_KEYS: the one button, key "a", is missing'),
        (PICO_ID, edited(("RESET", "RESETT")), ":10: RESETT: there is no such fact; did you mean RESET?"),
        (PICO_ID, edited(('DC = "GP20"', "")), ":5: CONTROLLER: it needs DC as well"),
        (PICO_ID, edited(("ST7735", "SSD1306")), ':5: CONTROLLER: must be one of "ST7735"'),
        (PICO_ID, edited(('NAME = "My Pico"', "")), ": NAME: it is missing"),
        (PICO_ID, edited(('"log"', '"pages"')), ':2: NVM: "pages" is only for an nRF52840'),
        (PICO_ID, edited(("PWM_", "DAC_")), ":13: DAC_SPEAKER: it needs audioio"),
        (PICO_ID, edited(more='CS = "GP5"'), ":14: CS: line 8 gives it already"),
        (PICO_ID, edited(more="PANEL = (128, 160)"), ":14: PANEL: must be a width and height of"),
        (PICO_ID, edited(more="PANEL = (320, 240)"), ":14: PANEL: 320x240 at (0, 0) does not fit"),
        (PICO_ID, edited(more="ORIENTATION = 0xC0"), ":14: ORIENTATION: 160x128 at (0, 0) does not fit"),
        (PICO_ID, edited(more="OFFSET = (40, 0)"), ":14: OFFSET: 160x128 at (40, 0) does not fit"),
        (PICO_ID, edited(more="NEOPIXELS = 1"), ":14: NEOPIXELS: a raspberry_pi_pico has no pin NEOPIXEL"),
        (PICO_ID, "import board\n" + PICO_FILE, ":1: a board file holds only lines of FACT = value"),
        (PICO_ID, edited(('"GP18"', "\u201cGP18\u201d")), ":6: SyntaxError"),
        (PICO_ID, PICO_FILE + "#" * 20_000, ": a board file may have 16,000 characters at most"),
        (PICO_ID, BUILT_IN, ": CONTROLLER: it is missing, and a raspberry_pi_pico has no built-in display"),
        (WIO, shipped_text(WIO) + 'DAC_SPEAKER = "BUZZER"', "DAC_SPEAKER: BUZZER is not on the chip's DAC"),
        (
            PICO,
            shipped_text(PICO) + "PWM_SPEAKER = 4",
            "PWM_SPEAKER: the driver for a pico_lcd_13 has no use",
        ),
        ("meowbit_v121", BUILT_IN, ": Tapdeck needs bitmaptools"),
        ("my board", PICO_FILE, ": name a board file after its board's id"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_mistake_gets_one_line_with_the_file_the_fact_and_the_cause(tmp_path, name, source, told):
    path = write_board(tmp_path, source, name)
    for words in (["play", "--seconds", 1], ["deploy", tmp_path / "D"], ["pack", tmp_path / "out.zip"]):
        done = tapdeck(*words, "--board", path)
        assert done.code == 2 and done.err.startswith(f"tapdeck: {path}") and done.err.count("\n") == 1
        assert told in done.err
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reaches_the_board_as_plain_utf_8(tmp_path, encoding):
    source = edited(("My Pico", "Zo\u00eb's Pico"))
    path = write_board(tmp_path, source.replace("\n", "\r\n"), encoding=encoding)
    assert wiring.load(path).source == source.encode()


def test_a_saved_board_file_is_staged_again_and_a_broken_one_is_not(tmp_path):
    with closing(Sources(None, None, write_board(tmp_path))) as sources:
        write_board(tmp_path, edited(("GP15", "GP14")))
        sources.stage()
        write_board(tmp_path, edited(("GP15", "GP99")))
        with pytest.raises(BadInput, match="GP99"):
            sources.stage()
        assert sources.model.low_keys == {"GP14": "a"} and b"GP14" in sources.files[f"boards/{PICO_ID}.py"]


WORDS = st.sampled_from(["GP2", "GP3", "A0", "a", "b", "log", "ST7789", "", "\x1b[2J"])
VALUES = st.recursive(
    WORDS | st.integers(-1, 400) | st.booleans() | st.none(),
    lambda part: st.lists(part, max_size=3).map(tuple),
)
NAMES = sorted({word for word in MANUAL.split("`") if word.isidentifier() and word.isupper()})
GIVEN = {line.targets[0].id: ast.literal_eval(line.value) for line in ast.parse(PICO_FILE).body}


@given(st.dictionaries(st.sampled_from(NAMES), VALUES, max_size=2), st.sampled_from([PICO_ID, PICO, "new"]))
def test_any_facts_are_refused_or_give_a_virtual_board(changes, board):
    source = "".join(f"{name} = {value!r}\n" for name, value in (GIVEN | changes).items())
    with suppress(BadInput):
        file = wiring.checked(facts.parse(source, "f.py", board))
        assert file.facts == GIVEN | changes and "a" in model(file).low_keys.values()


@given(st.integers(0, len(PICO_FILE)), st.text(max_size=4))
def test_any_text_is_read_as_python_reads_it_or_refused(at, typed):
    source = PICO_FILE[:at] + typed + PICO_FILE[at:]
    with suppress(BadInput):
        read, run = facts.parse(source, "f.py", PICO_ID).facts, {}
        exec("from __future__ import annotations\n" + source, {}, run)
        assert read.items() <= run.items()
