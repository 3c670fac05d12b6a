"""Finds what is wrong in a board file that was written on the drive, once the board has failed to start.

`tapdeck deploy` checks far more, and beforehand.
"""

import board

from firmware.drivers.board_setup import KEYS, read_facts, stem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.drivers.protocols import Facts

_ONE_PIN = ("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT", "AMPLIFIER", "DAC_SPEAKER", "PWM_SPEAKER")
_SOME_PINS = ("SHIFT_REGISTER", "STICK", "SWITCH_ON")
_PAIRS = ("LOW_KEYS", "HIGH_KEYS")


def check(error: Exception) -> str:
    """One line on the cause of `error`."""
    cause = "%s: %s" % (type(error).__name__, error)
    try:
        facts = read_facts(board.board_id)
        if not facts:
            return cause
        for mistake in _mistakes(facts):
            cause = mistake
            break
    except Exception:  # the file does not load, or a fact has the wrong form: `error` says so already
        pass
    return "boards/%s.py: %s" % (stem(board.board_id), cause)


def _mistakes(facts: "Facts") -> "Iterator[str]":
    wired = "CONTROLLER" in facts
    for name in ("NAME", "SCK", "MOSI", "CS", "DC") if wired else ("NAME",):
        if name not in facts:
            yield name + " is missing"
    if wired and facts["CONTROLLER"] not in ("ST7735", "ST7789", "ILI9341"):
        yield 'CONTROLLER must be "ST7735", "ST7789" or "ILI9341"'
    if not any(facts.get(name) for name in _PAIRS + ("SHIFTED_KEYS",)):
        yield "LOW_KEYS is missing"

    pins = [(name, facts[name]) for name in _ONE_PIN if name in facts]
    for name in _SOME_PINS:
        pins += [(name, pin) for pin in facts.get(name, ())]
    for name in _PAIRS:
        for pair in facts.get(name, ()):
            if not isinstance(pair, (tuple, list)) or len(pair) != 2 or pair[1] not in KEYS:
                yield name + ' must be pairs of a pin and a key, like (("D5", "a"),)'
            pins.append((name, pair[0]))
    users: "dict[int, str]" = {}
    for name, pin in pins:
        found = getattr(board, str(pin), None)
        if type(found).__name__ != "Pin":
            yield "%s: this board has no pin %s" % (name, pin)
        if id(found) in users:
            yield "%s: %s is already used by %s" % (name, pin, users[id(found)])
        users[id(found)] = name
