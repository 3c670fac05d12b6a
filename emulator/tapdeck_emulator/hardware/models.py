"""How each virtual board is built. Written apart from boards/, so that a wrong fact there shows."""

from dataclasses import dataclass, field, replace
from typing import Literal


@dataclass(frozen=True)
class Glass:
    """A panel: its controller's memory, the part of it that is visible, and how it is mounted."""

    memory: tuple[int, int]  # columns and rows, in the controller's own order
    visible: tuple[int, int, int, int]  # x, y, width and height, in the same order
    upright: int  # the MADCTL value under which the picture is the right way up
    inverted: bool = False  # it looks normal only after INVON


@dataclass(frozen=True)
class Model:
    id: str  # as the board reports it
    name: str
    runtime: Literal["circuitpython", "micropython", "blinka"] = "circuitpython"
    platform: str = "RP2040"
    glass: Glass | None = None
    offset: tuple[int, int] = (0, 0)  # what CircuitPython's own display object adds to a window
    spi_hz: int = 24_000_000
    panel_pins: dict[str, str] = field(default_factory=dict)  # role -> pin, where code drives the panel
    low_keys: dict[str, str] = field(default_factory=dict)  # pin -> button
    high_keys: dict[str, str] = field(default_factory=dict)
    shift_register: tuple[str, ...] = ()  # its clock, data and latch pins
    shifted_keys: tuple[str, ...] = ()
    stick: tuple[str, ...] = ()  # its X and Y pins
    speaker: str = ""
    amplifier: str = ""  # the pin that switches it on
    audio: str = "audiopwmio"
    neopixels: int = 0
    other_pins: tuple[str, ...] = ()
    i2c: bool = True
    accelerometer: int = 0  # the address of a LIS3DH
    nvm: Literal["samd51", "rp2040", "nrf52840", "esp32", ""] = ""
    kept_bytes: int = 256  # of alarm.sleep_memory
    drive_bytes: int = 2 << 20
    lacks: tuple[str, ...] = ()  # modules left out of its build

    @property
    def has_built_in_display(self) -> bool:
        return self.glass is not None and not self.panel_pins


# The usual module with each controller, on its side. An ST7735 has room for 132x162, but few use it.
CONTROLLERS = {
    "ST7735": Glass((132, 162), (0, 0, 128, 160), 0xA0),
    "ST7789": Glass((240, 320), (0, 0, 240, 320), 0x60, inverted=True),
    "ILI9341": Glass((240, 320), (0, 0, 240, 320), 0xE8),
}

_ST7735 = Glass((128, 160), (0, 0, 128, 160), 0xA0)
_PAD = {f"SW_{name.upper()}": name for name in ("a", "b", "up", "down", "left", "right")}
_PAD |= {"SW_X": "start", "SW_Y": "select"}


def _square(upright: int) -> Glass:
    return Glass((240, 320), (0, 0, 240, 240), upright, inverted=True)


_PYBADGE = Model(
    "pybadge",
    "Adafruit PyBadge",
    platform="MicroChip SAMD51",
    glass=_ST7735,
    shift_register=("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
    shifted_keys=("b", "a", "start", "select", "right", "down", "up", "left"),
    speaker="SPEAKER",
    amplifier="SPEAKER_ENABLE",
    audio="audioio",
    neopixels=5,
    other_pins=("A0", "D5"),
    accelerometer=0x19,
    nvm="samd51",
    kept_bytes=8192,
)

MODELS = {
    "pygamer": replace(
        _PYBADGE,
        id="pygamer",
        name="Adafruit PyGamer",
        shifted_keys=("b", "a", "start", "select"),
        stick=("JOYSTICK_X", "JOYSTICK_Y"),
        drive_bytes=8 << 20,
    ),
    "pybadge": _PYBADGE,
    "pybadge_lc": replace(_PYBADGE, name="Adafruit PyBadge LC", neopixels=1, accelerometer=0),
    "edgebadge": replace(_PYBADGE, name="Adafruit EdgeBadge", accelerometer=0x18),
    "pimoroni_picosystem": Model(
        "pimoroni_picosystem",
        "Pimoroni PicoSystem",
        glass=_square(0x04),
        spi_hz=31_250_000,
        low_keys=_PAD,
        speaker="AUDIO",
        i2c=False,
        nvm="rp2040",
        drive_bytes=15 << 20,
    ),
    "clue_nrf52840_express": Model(
        "clue_nrf52840_express",
        "Adafruit CLUE",
        platform="nRF52840",
        glass=_square(0xA0),
        offset=(80, 0),
        spi_hz=32_000_000,
        low_keys={"BUTTON_A": "a", "BUTTON_B": "b"},
        speaker="SPEAKER",
        neopixels=1,
        nvm="nrf52840",
    ),
    "adafruit_feather_esp32s3_reverse_tft": Model(
        "adafruit_feather_esp32s3_reverse_tft",
        "Adafruit Feather ESP32-S3 Reverse TFT",
        platform="Espressif",
        glass=Glass((240, 320), (52, 40, 135, 240), 0x68, inverted=True),
        offset=(40, 53),
        spi_hz=40_000_000,
        low_keys={"D0": "a"},
        high_keys={"D1": "b", "D2": "start"},
        audio="",
        neopixels=1,
        other_pins=("NEOPIXEL_POWER",),
        nvm="esp32",
        kept_bytes=4096,
        drive_bytes=960 << 10,
    ),
    "pico_lcd_13": Model(
        "pico_lcd_13",
        "Raspberry Pi Pico with Pico-LCD-1.3",
        runtime="micropython",
        platform="rp2",
        glass=_square(0x70),
        panel_pins={"sck": "10", "mosi": "11", "cs": "9", "dc": "8", "reset": "12", "light": "13"},
        low_keys={"15": "a", "17": "b", "19": "start", "21": "select"}
        | {"2": "up", "18": "down", "16": "left", "20": "right"},
        other_pins=tuple(str(number) for number in range(30)),
        i2c=False,
        drive_bytes=1408 << 10,
    ),
    "pi_tft_bonnet": Model(
        "pi_tft_bonnet",
        'Raspberry Pi with the 1.3" TFT bonnet',
        runtime="blinka",
        platform="linux",
        glass=_square(0x00),
        panel_pins={"dc": "D25", "reset": "D24", "light": "D26"},
        low_keys={"D5": "a", "D6": "b", "D4": "start"}
        | {"D17": "up", "D22": "down", "D27": "left", "D23": "right"},
        i2c=False,
        drive_bytes=1 << 30,
    ),
    "pajenicko_picopad": Model(
        "pajenicko_picopad",
        "Pajenicko PicoPad",
        glass=Glass((240, 320), (0, 0, 240, 320), 0x60, inverted=True),
        spi_hz=31_250_000,
        low_keys=_PAD,
        speaker="AUDIO",
        nvm="rp2040",
        drive_bytes=508 << 10,
    ),
    "seeeduino_wio_terminal": Model(
        "seeeduino_wio_terminal",
        "Seeed Wio Terminal",
        platform="MicroChip SAMD51",
        glass=Glass((240, 320), (0, 0, 240, 320), 0xE8),
        low_keys={"BUTTON_1": "a", "BUTTON_2": "b", "BUTTON_3": "start", "SWITCH_PRESS": "select"}
        | {f"SWITCH_{name.upper()}": name for name in ("up", "down", "left", "right")},
        audio="audioio",
        other_pins=("BUZZER",),
        nvm="samd51",
        kept_bytes=8192,
        drive_bytes=4 << 20,
    ),
}
