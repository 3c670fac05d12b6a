"""Replays a tape on the desktop, and says what is wrong with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tapdeck.game import Game
from tapdeck.tape import Tape, TapeError
from tapdeck.ticket import Ticket
from tapdeck_tools import games
from tapdeck_tools.games import Cartridge
from tapdeck_tools.tapes import dealing

GameFiles = Sequence[str | Path]


@dataclass(frozen=True)
class Verdict:
    replayed: int | None
    problem: str = ""
    standard: bool = False  # its setup is the one that every new player gets on its build
    dealt: bool = True  # False if it is known that nothing deals such a run
    mode: str = ""
    mods: tuple[str, ...] = ()
    auto_scan: bool = False
    outdated: bool = False  # true, but from a console that lacks the line-up of its hour

    def manner(self) -> str:
        """How the run was played, to follow its build in a line: " (jam; mods: ice, turbo)", or nothing."""
        mods = self.mods and "mods: " + ", ".join(self.mods)
        words = (self.mode, "auto-scan" * self.auto_scan, "older line-up" * self.outdated, mods)
        return f" ({'; '.join(word for word in words if word)})" if any(words) else ""

    def fields(self) -> dict[str, object]:
        """For JSON."""
        return {
            "replayed": self.replayed,
            "ok": not self.problem,
            "error": self.problem or None,
            "standard": self.standard,
            "mode": self.mode,
            "mods": self.mods,
            "auto_scan": self.auto_scan,
        }


def cartridge_for(tape: Tape, game_files: GameFiles = ()) -> Cartridge:
    """The tape only names a game: code comes from the files given, or is ours."""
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
    return cartridge


def _open(tape: Tape, game_files: GameFiles) -> tuple[Cartridge, Ticket]:
    cartridge = cartridge_for(tape, game_files)
    try:
        setup = dealing.filled(cartridge, tape.build, tape.setup)
    except Exception as error:
        raise TapeError(f"the game cannot be dealt: {games.describe(error, cartridge.path)}") from error
    return cartridge, Ticket(tape.build, tape.mod_names(cartridge.rules), setup)


def _create(cartridge: Cartridge, ticket: Ticket) -> Game:
    try:
        return cartridge.create(ticket.build.seed(), ticket.mods, ticket.setup)
    except Exception as error:
        raise TapeError(f"the tape's setup does not fit {cartridge.id}: {error}") from error


def game_for(tape: Tape, game_files: GameFiles = ()) -> tuple[Cartridge, Game]:
    """A fresh game for a tape. Raises TapeError."""
    cartridge, ticket = _open(tape, game_files)
    return cartridge, _create(cartridge, ticket)


def judge(tape: Tape, game_files: GameFiles = ()) -> Verdict:
    """A tape passes if its run is one that is really dealt, and its inputs give the score that it claims."""
    try:
        cartridge, ticket = _open(tape, game_files)
    except TapeError as error:
        return Verdict(None, str(error))
    try:
        outdated = dealing.is_outdated(cartridge, ticket)
        if not outdated and (objection := dealing.objection(cartridge, ticket)):
            return Verdict(None, f"not that build: {objection}", dealt=False, mods=ticket.mods)
        score = tape.replay(_create(cartridge, ticket))
    except TapeError as error:
        return Verdict(None, str(error))
    except Exception as error:
        return Verdict(None, f"the game failed during the replay: {games.describe(error, cartridge.path)}")
    return Verdict(
        score,
        "" if score == tape.score else f"false score: the tape claims {tape.score} but replays to {score}",
        standard=not outdated and dealing.is_standard(cartridge, ticket),
        mode=dealing.mode(cartridge, ticket),
        mods=ticket.mods,
        auto_scan=dealing.auto_scans(cartridge, ticket),
        outdated=outdated,
    )
