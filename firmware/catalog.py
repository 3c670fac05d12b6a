"""What each game on the drive brings: a title, an emblem, a front, names for its runs.

Titles and emblems are read without importing the game.
"""

import os

import tapdeck.games
from firmware.gestures import AUTO_SCAN
from firmware.memory import load
from firmware.route import Route, Trail
from tapdeck.build import HOUR, card
from tapdeck.schedule import LINE_UP
from tapdeck.ticket import LIVE, Ticket, deal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.hardware import Hardware

_HEADS = (".py", "/__init__.py", ".label")  # a compiled game has the head of its source in a label
_LONGEST_LINE = 128
_FOLDER = 0x4000  # in a file's mode


def folder() -> str:
    return tapdeck.games.__file__.rpartition("/")[0] + "/"


def _first_of(stem: str, endings: "tuple[str, ...]") -> str:
    """The path of the first such file in the games folder, or ""."""
    for ending in endings:
        path = folder() + stem + ending
        try:
            if not os.stat(path)[0] & _FOLDER:
                return path
        except OSError:
            continue
    return ""


def _printable(line: bytes) -> str:
    return "".join([chr(code) for code in line if 32 <= code < 127])  # this also drops a BOM


def title(game: str) -> str:
    """The title of a game, or "" if it is not on the drive."""
    path = _first_of(game, _HEADS)
    if not path:
        return game if _first_of(game, (".mpy", "/__init__.mpy")) else ""
    with open(path, "rb") as file:
        text = _printable(file.readline(_LONGEST_LINE))
    if text[:1] not in ("#", '"', "'"):
        return game
    return text.lstrip("#\"' ").split(":")[0].rstrip("\"'. ") or game


def after(game: str, start: bytes) -> bytes:
    """What follows the start of a line, above a game's first function or class: enough for an emblem."""
    path = _first_of(game, _HEADS)
    if path:
        with open(path, "rb") as file:
            line = file.readline(_LONGEST_LINE)
            while line and not line.startswith(b"def ") and not line.startswith(b"class "):
                if line.startswith(start):
                    return line[len(start) :] + file.read(256)
                line = file.readline(_LONGEST_LINE)
    return b""


def emblem(game: str) -> "list[str]":
    """The rows of a game's EMBLEM."""
    rows = after(game, b'EMBLEM = """').partition(b"\n")[2].split(b'"""')[0]
    return _printable(rows.replace(b"\n", b" ")).split()


def emblem_for(ticket: Ticket) -> "list[str]":
    """The emblem on one run's card."""
    own = part(ticket.game, "labels")
    return str(own.emblem(ticket)).split() if hasattr(own, "emblem") else emblem(ticket.game)


def has(game: str, part: str) -> bool:
    """Whether the game is a package with a module of this name, such as `front`."""
    return bool(_first_of(game + "/" + part, (".py", ".mpy")))


def part(game: str, name: str) -> "Any":
    """That module, or None."""
    return load("tapdeck.games.%s.%s" % (game, name)) if has(game, name) else None


def deal_card(hardware: "Hardware", trail: Trail) -> Route:
    """The card in hand with all that it needs of the game: the mods, any setup, and in `detail` its words.

    Those are the title, pitch and controls, then "bot" if there is one for the demo, then any mod's lines.
    """
    route = trail.here
    asked = route.ticket
    assert asked
    module = load("tapdeck.games." + route.game)
    if not hasattr(module, "create"):
        raise ValueError("this file is not a game: it has no create(seed, mods, setup)")
    module.MODS = getattr(module, "MODS", ())  # a first game names none
    if route.game not in LINE_UP:  # ours have been checked, and a run has no room to do it
        load("tapdeck.recipes").check(getattr(module, "SOUNDS", ()))
    ticket = deal(module, asked.build, asked.standing, asked.setup or None)
    if hasattr(module, "SAVED"):
        load("firmware.store.saved").deal(hardware, trail, ticket)
    follow_settings(hardware, ticket)
    words = list(card(module, ticket.build.seed(), ticket.mods, ticket.setup))
    words.append("bot" if hasattr(module, "Bot") or has(route.game, "bot") else "")
    words += mod_lines(module, ticket.mods)
    return Route("card", route.game, ticket, "\0".join(words).encode())


def mod_lines(module: "Any", mods: "tuple[str, ...]") -> "list[str]":
    """What each of these mods does, if the game says so."""
    lines = getattr(module, "MOD_LINES", ())
    return [lines[module.MODS.index(mod)] for mod in mods if len(lines) == len(module.MODS)]


def note(ticket: Ticket, today: int) -> str:
    """What the share text says of the run's standing."""
    if ticket.standing == LIVE:
        return "live"
    own = part(ticket.game, "labels")
    return str(own.note(ticket, today)) if hasattr(own, "note") and ticket.build.kind != HOUR else "practice"


def badge(ticket: Ticket, today: int) -> str:
    """The note in one word."""
    return note(ticket, today).split(" ")[-1].upper()


def record_name(ticket: Ticket) -> str:
    """The name under which the best score is saved."""
    own = part(ticket.game, "labels")
    return str(own.record(ticket)) if hasattr(own, "record") else ticket.game


def follow_settings(hardware: "Hardware", ticket: Ticket) -> None:
    """A game with a cursor of its own has auto-scan in its setup."""
    own = part(ticket.game, "labels")
    if hasattr(own, "with_auto_scan"):
        ticket.setup = own.with_auto_scan(ticket.setup, bool(hardware.settings & AUTO_SCAN))
