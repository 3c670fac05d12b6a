"""The virtual board that is wired as a board file says."""

from dataclasses import replace
from typing import Literal

from tapdeck_emulator.hardware.models import MODELS, Glass, Model
from tapdeck_tools.ownboard import stock, wiring
from tapdeck_tools.ownboard.facts import PANEL_PINS, BoardFile

_ROLES = dict(zip(PANEL_PINS, ("sck", "mosi", "cs", "dc", "reset", "light"), strict=True))
_CHIPS: dict[str, tuple[str, Literal["samd51", "rp2040", "nrf52840", "esp32"]]] = {
    "raspberrypi": ("RP2040", "rp2040"),
    "atmel-samd": ("MicroChip SAMD51", "samd51"),
    "nordic": ("nRF52840", "nrf52840"),
    "espressif": ("Espressif", "esp32"),
}
_FASTEST_SPI_HZ = 62_500_000
_LIS3DH = 0x19


def model(file: BoardFile) -> Model:
    """A board that the emulator knows keeps its own built-in display, so a wrong OFFSET shows."""
    facts = file.facts
    made = MODELS.get(file.board_id) or _unknown(file)
    if "DC" in facts:
        roles = {role: str(facts[fact]) for fact, role in _ROLES.items() if fact in facts}
        made = replace(made, glass=wiring.wired_glass(file), panel_pins=roles, spi_hz=_FASTEST_SPI_HZ)
    return replace(
        made,
        name=facts["NAME"],
        low_keys={str(pin): key for pin, key in facts.get("LOW_KEYS", ())},
        high_keys={str(pin): key for pin, key in facts.get("HIGH_KEYS", ())},
        shift_register=tuple(facts.get("SHIFT_REGISTER", ())),
        shifted_keys=tuple(facts.get("SHIFTED_KEYS", ())),
        stick=tuple(facts.get("STICK", ())),
        speaker=facts.get("DAC_SPEAKER") or facts.get("PWM_SPEAKER", ""),
        amplifier=facts.get("AMPLIFIER", ""),
        audio="audioio" if "DAC_SPEAKER" in facts else "audiopwmio",
        neopixels=facts.get("NEOPIXELS", 0),
        other_pins=(*made.other_pins, *facts.get("SWITCH_ON", ())),
        accelerometer=made.accelerometer or _LIS3DH * ("TILT" in facts),
    )


def _unknown(file: BoardFile) -> Model:
    """Its chip is the one in CircuitPython's build, or else the one that the file suggests."""
    facts, known = file.facts, stock.find(file.board_id)
    suggested = {"log": "raspberrypi", "pages": "nordic"}.get(facts.get("NVM", ""), "atmel-samd")
    platform, nvm = _CHIPS.get(known.port if known else "", _CHIPS[suggested])
    left, top = facts.get("OFFSET", (0, 0))
    width, height = facts.get("PANEL", (160, 128))
    return Model(
        file.board_id,
        facts["NAME"],
        platform=platform,
        glass=Glass((left + width, top + height), (left, top, width, height), 0),
        offset=(left, top),
        i2c=known.has_i2c if known else True,
        nvm=nvm,
    )
