"""Checks that a board file's facts go together, and that its board can be wired so."""

import re
from pathlib import Path

from tapdeck_emulator.hardware.controls import BUTTONS
from tapdeck_emulator.hardware.models import CONTROLLERS, MODELS, Glass
from tapdeck_emulator.hardware.panel import Panel, extent, mounted
from tapdeck_tools.errors import BadInput
from tapdeck_tools.ownboard import facts, stock
from tapdeck_tools.ownboard.facts import PANEL_PINS, BoardFile, suggestion
from tapdeck_tools.ownboard.stock import Stock

_BONNET = ("NAME", "PANEL", "OFFSET", "ORIENTATION", "SPI_HZ", "DC", "RESET", "BACKLIGHT", "LOW_KEYS")
# The drivers of the other two runtimes need all these facts, and read no others.
_HATS = {"blinka": _BONNET, "micropython": (*_BONNET, "SPI", "SCK", "MOSI", "CS")}
_NEEDS = {
    "CONTROLLER": ("SCK", "MOSI", "CS", "DC"),
    **dict.fromkeys((*PANEL_PINS, "ORIENTATION", "INVERTED", "SPI_HZ", "SPI_MODE"), ("CONTROLLER",)),
    "SHIFT_REGISTER": ("SHIFTED_KEYS",),
    "SHIFTED_KEYS": ("SHIFT_REGISTER",),
}
_MODULES = {
    "CONTROLLER": "fourwire",
    "DAC_SPEAKER": "audioio",
    "PWM_SPEAKER": "audiopwmio",
    "STICK": "analogio",
    "NEOPIXELS": "neopixel_write",
}
_NVM_CHIPS = {"log": ("raspberrypi", "an RP2040 or RP2350"), "pages": ("nordic", "an nRF52840")}
_SAMD_DAC = ("PA02", "PA05")
_PICO_PINS = range(29)


def runtime(board_id: str) -> str:
    return MODELS[board_id].runtime if board_id in MODELS else "circuitpython"


def load(path: Path) -> BoardFile:
    """The file, checked for the board whose id is its name."""
    file = facts.read(path)
    known = stock.find(file.board_id)
    return checked(file.for_board(known.id) if known else file)


def checked(file: BoardFile) -> BoardFile:
    """Raises BadInput for the first mistake."""
    hat = _HATS.get(runtime(file.board_id))
    for fact in hat or ("NAME",):
        if fact not in file.facts:
            raise file.mistake(fact, "it is missing")
    for fact in file.facts:
        if fact not in hat if hat else fact == "SPI":
            raise file.mistake(fact, f"the driver for a {file.board_id} has no use for it")
        for needed in () if hat else _NEEDS.get(fact, ()):
            if needed not in file.facts:
                raise file.mistake(fact, f"it needs {needed} as well")
    if "DAC_SPEAKER" in file.facts and "PWM_SPEAKER" in file.facts:
        raise file.mistake("PWM_SPEAKER", "a board has one speaker, and DAC_SPEAKER gives it already")
    _check_keys(file)
    if hat or "CONTROLLER" in file.facts:
        wired_glass(file)
    known = stock.find(file.board_id)
    if known:
        _check_firmware(file, known)
    _check_pins(file, known)
    return file


def _check_keys(file: BoardFile) -> None:
    seen: dict[str, str] = {}
    for fact, key in file.buttons():
        if key not in BUTTONS:
            raise file.mistake(fact, f'there is no key "{key}"; the keys are {", ".join(BUTTONS)}')
        if key in seen:
            raise file.mistake(fact, f'the key "{key}" is on another pin already')
        seen[key] = fact
    if "a" not in seen:
        raise file.mistake(next(iter(seen.values()), "LOW_KEYS"), 'the one button, key "a", is missing')
    if len(set(seen.values())) > 2:
        raise file.mistake("SHIFTED_KEYS", "it goes with LOW_KEYS or with HIGH_KEYS, but not with both")


def wired_glass(file: BoardFile) -> Glass:
    """The panel that the file describes, which must lie inside its controller's memory."""
    controller = file.facts.get("CONTROLLER", "ST7789")
    usual = CONTROLLERS[controller]
    order = file.facts.get("ORIENTATION", usual.upright)
    left, top = file.facts.get("OFFSET", (0, 0))
    width, height = file.facts.get("PANEL") or Panel(usual).size
    columns, rows = extent(usual.memory, order)
    if left + width > columns or top + height > rows:
        if width <= columns and height <= rows:
            fact = "OFFSET"
        else:
            fact = "ORIENTATION" if width <= rows and height <= columns else "PANEL"
        raise file.mistake(
            fact,
            f"{width}x{height} at ({left}, {top}) does not fit the {columns}x{rows} pixels "
            f"that an {controller} has with ORIENTATION = 0x{order:02X}",
        )
    inverted = file.facts.get("INVERTED", usual.inverted)
    return mounted(usual.memory, order, (left, top), (width, height), inverted)


def _check_firmware(file: BoardFile, board: Stock) -> None:
    if lacking := sorted({"bitmaptools", "displayio", "keypad"} - board.modules):
        raise BadInput(f"{file.name}: Tapdeck needs {lacking[0]}, which a {board.id} does not have")
    if not board.has_display and "CONTROLLER" not in file.facts:
        raise file.mistake("CONTROLLER", f"it is missing, and a {board.id} has no built-in display")
    for fact, module in _MODULES.items():
        if file.facts.get(fact) and module not in board.modules:
            raise file.mistake(fact, f"it needs {module}, which a {board.id} does not have")
    if "NVM" in file.facts:
        port, chip = _NVM_CHIPS[file.facts["NVM"]]
        if port != board.port:
            raise file.mistake("NVM", f'"{file.facts["NVM"]}" is only for {chip}; leave it out')


def _check_pins(file: BoardFile, board: Stock | None) -> None:
    numbered = runtime(file.board_id) == "micropython"
    lights = [("NEOPIXELS", "NEOPIXEL")] if file.facts.get("NEOPIXELS") else []
    users: dict[str, str] = {}
    for fact, pin in (*lights, *file.pins()):
        if numbered and pin not in _PICO_PINS:
            raise file.mistake(fact, f"under MicroPython a pin is a number from 0 to 28, not {pin!r}")
        if not numbered and not (isinstance(pin, str) and re.fullmatch(r"[A-Z_]\w*", pin, re.ASCII)):
            raise file.mistake(fact, f'a pin is a name from `board`, like "GP2" or "D5", not {pin!r}')
        name = str(pin)
        if board and name not in board.pins:
            raise file.mistake(fact, f"a {board.id} has no pin {name}{suggestion(name, list(board.pins))}")
        on_chip = board.pins[name] if board else name  # a pin can have several names
        if on_chip in users:
            raise file.mistake(fact, f"{name} is already used by {users[on_chip]}")
        users[on_chip] = fact
    on_chip_for = {fact: pin for pin, fact in users.items()}
    port = board.port if board else ""
    if "SCK" in file.facts and (numbered or port == "raspberrypi"):
        _check_rp2_spi(file, *(int(on_chip_for[fact].removeprefix("GPIO")) for fact in ("SCK", "MOSI")))
    if port == "atmel-samd" and on_chip_for.get("DAC_SPEAKER", _SAMD_DAC[0]) not in _SAMD_DAC:
        raise file.mistake("DAC_SPEAKER", f"{file.facts['DAC_SPEAKER']} is not on the chip's DAC")


def _check_rp2_spi(file: BoardFile, clock: int, data: int) -> None:
    """Its two SPI ports take turns every eight pins, and each signal is on every fourth pin."""
    port = clock // 8 % 2
    if clock % 4 != 2:
        raise file.mistake("SCK", "this chip has an SPI clock only on GP2, GP6, GP10 and every fourth pin on")
    if data % 4 != 3 or data // 8 % 2 != port:
        raise file.mistake("MOSI", f"GP{data} cannot go with a clock on GP{clock}; GP{clock + 1} can")
    if file.facts.get("SPI", port) != port:
        raise file.mistake("SPI", f"GP{clock} belongs to SPI {port}")
