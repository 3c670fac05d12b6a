"""Reads a board file without running it, and checks each fact's form."""

import ast
import difflib
import re
import reprlib
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from tapdeck_emulator.hardware.models import CONTROLLERS
from tapdeck_tools import text
from tapdeck_tools.errors import BadInput

PANEL_PINS = ("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT")
_ONE_PIN = (*PANEL_PINS, "AMPLIFIER", "DAC_SPEAKER", "PWM_SPEAKER")
_SOME_PINS = ("SHIFT_REGISTER", "STICK", "SWITCH_ON")
_PAIRS = ("LOW_KEYS", "HIGH_KEYS")
_MOST_CHARS = 16_000  # a board compiles the file at every start

Test = Callable[[Any], bool]


def file_name(board_id: str) -> str:
    """A board imports its file, and a module's name has no dots."""
    return board_id.replace(".", "_") + ".py"


def drive_path(board_id: str) -> str:
    return "boards/" + file_name(board_id)


def is_file(option: str) -> bool:
    """Whether --board names a file rather than an id."""
    return option.lower().endswith(".py")


@dataclass(frozen=True)
class BoardFile:
    name: str  # for messages
    board_id: str  # of the board that it is for
    source: bytes  # as a board can read it
    facts: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    def mistake(self, fact: str, cause: str) -> BadInput:
        line = f":{self.lines[fact]}" if fact in self.lines else ""
        return BadInput(f"{self.name}{line}: {fact}: {cause}")

    def for_board(self, board_id: str) -> "BoardFile":
        return replace(self, board_id=board_id)

    def pins(self) -> Iterator[tuple[str, str | int]]:
        """Each fact that names a pin, with that pin, in the file's order."""
        for fact, value in self.facts.items():
            if fact in _ONE_PIN:
                yield fact, value
            elif fact in _SOME_PINS:
                yield from ((fact, pin) for pin in value)
            elif fact in _PAIRS:
                yield from ((fact, pin) for pin, _ in value)

    def buttons(self) -> Iterator[tuple[str, str]]:
        """Likewise for keys."""
        yield from ((fact, key) for fact in _PAIRS for _, key in self.facts.get(fact, ()))
        yield from (("SHIFTED_KEYS", key) for key in self.facts.get("SHIFTED_KEYS", ()))


class _Form(NamedTuple):
    fits: Test
    wanted: str


def _whole(low: int, high: int) -> Test:
    return lambda value: type(value) is int and low <= value <= high


def _among(*choices: object) -> Test:
    return lambda value: any(type(value) is type(it) and value == it for it in choices)


def _row(*parts: Test) -> Test:
    return lambda value: (
        isinstance(value, tuple | list)
        and len(value) == len(parts)
        and all(fits(part) for fits, part in zip(parts, value, strict=True))
    )


def _each(fits: Test) -> Test:
    return lambda value: isinstance(value, tuple | list) and all(map(fits, value))


def _word(value: object) -> bool:
    return isinstance(value, str) and value.isprintable() and bool(value.strip())


def _pin(value: object) -> bool:
    return _word(value) or _whole(0, 99)(value)


_YES_OR_NO = _Form(_among(True, False), "True or False")
_FORMS = {
    "NAME": _Form(_word, 'a name in quotes, like "My Pico"'),
    "CONTROLLER": _Form(_among(*CONTROLLERS), "one of " + ", ".join(f'"{it}"' for it in CONTROLLERS)),
    "PANEL": _Form(_row(_whole(160, 1024), _whole(128, 1024)), "a width and height of (160, 128) or more"),
    "OFFSET": _Form(_row(_whole(0, 1024), _whole(0, 1024)), "a column and a row, like (0, 0)"),
    "ORIENTATION": _Form(_whole(0, 255), "a byte, like 0x60"),
    "INVERTED": _YES_OR_NO,
    "SPI": _Form(_among(0, 1), "0 or 1"),
    "SPI_HZ": _Form(_whole(1_000_000, 100_000_000), "a whole number from 1_000_000 to 100_000_000"),
    "SPI_MODE": _Form(_whole(0, 3), "0, 1, 2 or 3"),
    **dict.fromkeys(_ONE_PIN, _Form(_pin, 'a pin, like "GP2"')),
    **dict.fromkeys(_PAIRS, _Form(_each(_row(_pin, _word)), 'pairs of pin and key, like (("GP2", "a"),)')),
    "SHIFT_REGISTER": _Form(_row(_pin, _pin, _pin), "three pins: clock, data and latch"),
    "SHIFTED_KEYS": _Form(_each(_word), 'keys, like ("b", "a")'),
    "STICK": _Form(_row(_pin, _pin), 'an X and a Y pin, like ("A0", "A1")'),
    "SWITCH_ON": _Form(_each(_pin), 'pins, like ("GP2",)'),
    "TILT": _Form(_among(1, -1), "1 or -1"),
    "NEOPIXELS": _Form(_whole(0, 64), "a count from 0 to 64"),
    "NVM": _Form(_among("log", "pages"), '"log" or "pages"'),
    "CRYSTAL": _YES_OR_NO,
}


def suggestion(word: str, choices: list[str]) -> str:
    close = difflib.get_close_matches(word.upper(), choices, 1)
    return f"; did you mean {close[0]}?" if close else ""


def read(path: Path) -> BoardFile:
    """The file, for the board whose id is its name."""
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]*", path.stem, re.ASCII):
        raise BadInput(f"{path}: name a board file after its board's id, such as raspberry_pi_pico.py")
    return parse(text.read(path), str(path), path.stem)


def parse(source: str, name: str, board_id: str) -> BoardFile:
    if len(source) > _MOST_CHARS:
        raise BadInput(f"{name}: a board file may have {_MOST_CHARS:,} characters at most")
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(source).body
    except SyntaxError as error:
        raise BadInput(f"{name}:{error.lineno or 1}: SyntaxError: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError):
        raise BadInput(f"{name}: this is not Python that a board can read") from None
    file = BoardFile(name, board_id, source.encode())
    for statement in statements:
        match statement:
            case ast.Expr(ast.Constant(str())):
                pass
            case ast.Assign([ast.Name(fact)], value) | ast.AnnAssign(ast.Name(fact), _, ast.expr() as value):
                _add(file, fact, value, statement.lineno)
            case _:
                raise BadInput(f"{name}:{statement.lineno}: a board file holds only lines of FACT = value")
    return file


def _add(file: BoardFile, fact: str, node: ast.expr, line: int) -> None:
    earlier, file.lines[fact] = file.lines.get(fact), line
    if fact not in _FORMS:
        raise file.mistake(fact, "there is no such fact" + suggestion(fact, list(_FORMS)))
    if earlier:
        raise file.mistake(fact, f"line {earlier} gives it already")
    form = _FORMS[fact]
    try:
        value = ast.literal_eval(node)
    except (ValueError, TypeError, RecursionError):
        raise file.mistake(fact, f"write it out, with any names in quotes, as {form.wanted}") from None
    if not form.fits(value):
        hint = "; one alone needs a comma after it" if form.fits((value,)) else ""
        raise file.mistake(fact, f"must be {form.wanted}, not {_shown(value)}{hint}")
    file.facts[fact] = value


def _shown(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # more digits than Python will print
        return "such a number"
