"""Finds out which CircuitPython board this is and sets it up."""

import os
import sys
import time

import board
import keypad
import supervisor
from digitalio import DigitalInOut
from displayio import Bitmap
from microcontroller import nvm

from firmware.drivers.board_setup import attach_keys, place_playfield, read_facts
from firmware.drivers.circuitpython.handheld import Handheld, positions
from firmware.drivers.circuitpython.surface import BitmapSurface
from firmware.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from microcontroller import Pin

    from firmware.drivers.protocols import Facts

SCAN_S = 0.002
DEBOUNCE_SCANS = 3


def open_board(frame: Bitmap) -> Handheld:
    try:
        return _open(frame)
    except (AttributeError, LookupError, NameError, SyntaxError, TypeError, ValueError) as error:
        raise ValueError(load("firmware.drivers.circuitpython.mistakes").check(error))


def _open(frame: Bitmap) -> Handheld:
    device = Handheld()
    device.surface = _surface(frame)
    facts = read_facts(board.board_id)
    if "CONTROLLER" in facts:
        display = load("firmware.drivers.circuitpython.wired_panel").start(facts)
    else:
        display = getattr(board, "DISPLAY", None)
    if display is None:
        raise NotImplementedError("it has no built-in display, and no board file that gives a CONTROLLER")
    facts = facts or load("firmware.drivers.circuitpython.guessed").read_facts(_setting("TAPDECK_BUTTON"))
    facts["DISPLAY"] = display
    if display.width < 160 <= display.height:
        display.rotation = (display.rotation + 90) % 360
    if display.width < 160 or display.height < 128:
        raise NotImplementedError("its display is smaller than 160x128")
    if display.rotation:  # displayio turns the picture; the panel does not
        facts.pop("OFFSET", None)
    _keys(device, facts)
    _sound(device, facts)
    _extras(device, facts)
    place_playfield(device, _pixels(frame), (display.width, display.height), facts)
    display.auto_refresh = False
    display.root_group = None
    if "OFFSET" in facts:
        device.send = display.bus.send
        if display.width > 160 or display.height > 128:
            display.refresh()  # clears the margins
    if "OFFSET" not in facts or _setting("TAPDECK_DISPLAY") == "displayio":
        output = load("firmware.drivers.circuitpython.displayio_output")
        device.refresh = output.through_displayio(frame, display)
    return device


def _setting(name: str) -> str:
    """As the System's, which a run from source has no room to have compiled."""
    try:
        return str(os.getenv(name) or "")
    except ValueError:
        return ""


def _pin(name: str) -> "Pin":
    pin: "Pin" = getattr(board, name)
    return pin


def _output(name: str, value: bool) -> DigitalInOut:
    pin = DigitalInOut(_pin(name))
    pin.switch_to_output(value)
    return pin


def _pixels(bitmap: Bitmap) -> memoryview:
    return memoryview(bitmap)  # type: ignore[arg-type]  # the published stub leaves the buffer out


def _surface(frame: Bitmap) -> BitmapSurface:
    surface = BitmapSurface()
    surface.frame = frame
    surface.fill = frame.fill
    surface.ink = Bitmap(160, 1, 65536)
    surface.view = pixels = _pixels(frame)
    surface.rows = [pixels] * 128  # at its full size at once: a list that grows takes twice the room
    for y in range(128):
        surface.rows[y] = pixels[160 * y : 160 * y + 160]
    pixels = _pixels(surface.ink)
    surface.inks = [pixels] * 21
    for i in range(4, 20):
        surface.inks[i] = pixels[: 8 * i]
    surface.whole = surface[:]
    surface.cuts = {} if (9, 0) <= sys.implementation.version[:2] < (10, 2) else None
    return surface


def _keys(device: Handheld, facts: "Facts") -> None:
    names = list(facts.get("SHIFTED_KEYS", ()))
    queues = []
    scan: "dict[str, Any]" = {"interval": SCAN_S, "debounce_threshold": DEBOUNCE_SCANS}
    if (9, 0) <= sys.implementation.version[:2] < (9, 1):  # there, a slower scan is the only debouncing
        scan = {"interval": 0.008}
    if names:
        clock, data, latch = [_pin(name) for name in facts["SHIFT_REGISTER"]]
        queues.append(
            keypad.ShiftRegisterKeys(
                clock=clock,
                data=data,
                latch=latch,
                key_count=len(names),
                value_when_pressed=True,
                **scan,
            ).events
        )
    first = len(names)
    for high in (False, True):
        keys = facts.get("HIGH_KEYS" if high else "LOW_KEYS")
        if keys:
            first = len(names)
            names += [key[1] for key in keys]
            pins = [_pin(key[0]) for key in keys]
            queues.append(keypad.Keys(pins, value_when_pressed=high, **scan).events)
    time.sleep(0.01)
    if len(queues) == 1:
        attach_keys(device, queues[0], keypad.Event(), names)
    else:
        merged = load("firmware.drivers.circuitpython.merged_keys").MergedKeys(queues[0], queues[1], first)
        attach_keys(device, merged, merged, names)


def _sound(device: Handheld, facts: "Facts") -> None:
    device.amplifier = _output(facts["AMPLIFIER"], False) if "AMPLIFIER" in facts else None
    device.muted = True
    device.speaker = device.voice = None
    try:
        if "DAC_SPEAKER" in facts:
            from audioio import AudioOut

            device.speaker = AudioOut(_pin(facts["DAC_SPEAKER"]))
        elif "PWM_SPEAKER" in facts:
            from audiopwmio import PWMAudioOut

            device.speaker = PWMAudioOut(_pin(facts["PWM_SPEAKER"]))
        else:
            return
        from audiocore import RawSample
    except ImportError as error:
        print("Tapdeck has no sound on this board:", error)
        device.speaker = None
        return
    device.silence = RawSample(bytearray(b"\x80\x80"))


def _extras(device: Handheld, facts: "Facts") -> None:
    device.facts = {name: facts.get(name) for name in ("NVM", "CRYSTAL", "TILT", "DISPLAY")}
    device.ticks_ms = supervisor.ticks_ms
    device.restart = supervisor.reload
    device.tilt = None
    device.has_clock_chip = False
    device.aim = device.lit = device.chip_asked_s = 0
    try:
        from alarm import sleep_memory

        # From CircuitPython 10.3 a restart clears it on Espressif's chips, which have heap enough.
        device.kept = None if sys.platform == "Espressif" else sleep_memory
    except ImportError:
        device.kept = None
    device.overflow = nvm if facts.get("NVM") == "pages" else None  # a save fills at most half a page
    device.axes = []
    for name in facts.get("STICK", ()):
        from analogio import AnalogIn

        axis = positions(AnalogIn(_pin(name)))
        next(axis)  # measures the centre
        device.axes.append(axis)
    device.switches = [_output(name, True) for name in facts.get("SWITCH_ON", ())]
    device.leds = bytearray(3 * facts.get("NEOPIXELS", 0))
    if device.leds:
        from neopixel_write import neopixel_write

        device.neopixel_write = neopixel_write
        device.led_pin = _output("NEOPIXEL", False)
