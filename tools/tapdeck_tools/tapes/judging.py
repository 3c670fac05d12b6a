"""Replays tapes on the desktop, and says what is wrong with one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tapdeck.game import Game
from tapdeck.tape import PREFIX, Tape, TapeError
from tapdeck_tools import games
from tapdeck_tools.errors import BadInput
from tapdeck_tools.games import Cartridge
from tapdeck_tools.tapes import finder


@dataclass(frozen=True)
class Verdict:
    replayed: int | None
    problem: str = ""
    standard: bool = False  # its mods and setup are those that everyone gets on its build


def no_tape(paths: Sequence[str]) -> BadInput:
    return BadInput(f"{', '.join(paths)}: no tape found (a tape starts with {PREFIX})")


def first_tape(path: str) -> Tape:
    found = finder.find([(path, finder.read(path))])
    if not found:
        raise no_tape([path])
    for item in found:
        if item.tape:
            return item.tape
    raise TapeError(found[0].problem)


def game_for(tape: Tape, game_files: Sequence[str | Path] = ()) -> tuple[Cartridge, Game]:
    """A fresh game for a tape. The tape only names one: code comes from the files given, or is ours."""
    name = tape.build.game
    own = [str(path) for path in game_files if Path(path).stem == name]
    if not own and name not in games.shipped():
        raise TapeError(f"the tape is of an unknown game, '{name[:40]}': give its file with --game")
    cartridge = games.load(own[0] if own else name)
    if tape.rules != cartridge.rules.RULES:
        age = "a newer version" if tape.rules > cartridge.rules.RULES else "another version"
        raise TapeError(
            f"the tape is from {age} of {name} (rules {tape.rules}; these are {cartridge.rules.RULES})"
        )
    mods = tape.mod_names(cartridge.rules)
    try:
        return cartridge, cartridge.create(tape.build.seed(), mods, tape.setup)
    except Exception as error:
        raise TapeError(f"the tape's setup does not fit {name}: {error}") from error


def judge(tape: Tape, game_files: Sequence[str | Path] = ()) -> Verdict:
    try:
        cartridge, game = game_for(tape, game_files)
    except TapeError as error:
        return Verdict(None, str(error))
    rules = cartridge.rules
    try:
        score = tape.replay(game)
        standard = tape.mod_names(rules) == tape.build.mods(rules) and tape.setup == tape.build.setup(rules)
    except TapeError as error:
        return Verdict(None, str(error))
    except Exception as error:
        return Verdict(None, f"the game failed during the replay: {games.describe(error, cartridge.path)}")
    if score != tape.score:
        return Verdict(score, f"false score: the tape claims {tape.score} but replays to {score}", standard)
    return Verdict(score, "", standard)
