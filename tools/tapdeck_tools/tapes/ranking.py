"""The rules of a contest: who is one player, which run counts, and who gets what.

Nothing here reads, replays or prints. A contest is one build, or one for each day of a league.
"""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from tapdeck.tape import Tape
from tapdeck_tools.tapes.packing import is_blank

PLACES = 10
NAMELESS = "anonymous"
_CHANCE_RUNS = 3  # of inputs: up, down and up. Two people can make one press alike


def _shows(char: str) -> bool:
    if "VARIATION SELECTOR" in unicodedata.name(char, ""):
        return False
    return unicodedata.category(char) != "Cf" and not is_blank(char)


def player_of(name: str) -> str:
    """What is the same in every spelling of one name: any case, spacing or Unicode form. "" for no name."""
    shown = "".join(filter(_shows, name))
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", shown).casefold()).split())


@dataclass(frozen=True)
class Entry:
    """A tape that has passed `judge` and is of one of the contest's builds."""

    tape: Tape
    where: str = ""
    auto_scan: bool = False

    @cached_property
    def player(self) -> str:
        return player_of(self.tape.name)

    @property
    def name(self) -> str:
        return " ".join(unicodedata.normalize("NFC", self.tape.name).split()) if self.player else NAMELESS

    @cached_property
    def inputs(self) -> tuple[tuple[int, int], ...]:
        """Each (input, steps), however the tape spells them."""
        runs = groupby((run for run in self.tape.runs() if run[1]), key=lambda run: run[0])
        return tuple((keys, sum(steps for _, steps in same)) for keys, same in runs)

    @cached_property
    def steps(self) -> int:
        return sum(steps for _, steps in self.inputs)

    @property
    def run(self) -> tuple[object, ...]:
        """The same for two entries if the later is a copy of the earlier, or is it again."""
        own = "" if len(self.inputs) > _CHANCE_RUNS else self.player
        return self.tape.build.value, self.tape.setup, self.inputs, own


@dataclass(frozen=True)
class Player:
    best: tuple[Entry, ...]  # a run for each build that they played
    runs: int  # the different runs that they sent

    @property
    def name(self) -> str:
        return self.best[0].name

    @property
    def nameless(self) -> bool:
        return not self.best[0].player

    @property
    def score(self) -> int:
        return sum(entry.tape.score for entry in self.best)

    @property
    def steps(self) -> int:
        return sum(entry.steps for entry in self.best)

    @property
    def auto_scan(self) -> bool:
        return any(entry.auto_scan for entry in self.best)


@dataclass(frozen=True)
class Place:
    rank: int
    player: Player
    prize: int


@dataclass(frozen=True)
class Standings:
    """Every entry is in one of these, or is the same player's same run again."""

    places: list[Place]
    below: list[Place]  # the rest of the field
    copies: list[tuple[Entry, Entry]]  # each with the entry that had its inputs first
    beaten: list[tuple[Entry, Entry]]  # each with the same player's run that counts instead


def _originals(entries: Iterable[Entry]) -> tuple[list[Entry], list[tuple[Entry, Entry]]]:
    first: dict[object, Entry] = {}
    sent = set()
    copies = []
    for entry in entries:
        if (entry.run, entry.player) in sent:
            continue
        sent.add((entry.run, entry.player))
        original = first.setdefault(entry.run, entry)
        if original is not entry:
            copies.append((entry, original))
    return list(first.values()), copies


def _players(entries: list[Entry]) -> tuple[list[Player], list[tuple[Entry, Entry]]]:
    sent: dict[str | int, list[Entry]] = {}
    for number, entry in enumerate(entries):
        sent.setdefault(entry.player or number, []).append(entry)  # nothing links two nameless runs
    players, beaten = [], []
    for runs in sent.values():
        best: dict[int, Entry] = {}
        for entry in sorted(runs, key=lambda entry: (entry.tape.build.value, -entry.tape.score, entry.steps)):
            counted = best.setdefault(entry.tape.build.value, entry)
            if counted is not entry:
                beaten.append((entry, counted))
        players.append(Player(tuple(best.values()), len(runs)))
    return players, beaten


def shares(pot: int, winners: int) -> list[int]:
    """Equal, in whole units. What is left over goes to the best, a unit each."""
    each, spare = divmod(pot, winners or 1)
    return [each + (at < spare) for at in range(winners)]


def standings(entries: Iterable[Entry], pot: int = 0, top: int = PLACES, list_all: bool = False) -> Standings:
    """Rank entries, given in the order in which they came, and split the pot among the `top` best names.

    A nameless run has its rank but takes nobody's prize, so a winner may stand below rank `top`.
    """
    originals, copies = _originals(entries)
    players, beaten = _players(originals)
    players.sort(key=lambda player: (-player.score, player.steps, player.best[0].player))
    winners = [rank for rank, player in enumerate(players, 1) if not player.nameless][:top]
    prizes = dict(zip(winners, shares(pot, len(winners)), strict=True))
    places: list[Place] = []
    below: list[Place] = []
    for rank, player in enumerate(players, 1):
        listed = list_all or rank <= top or rank in prizes
        (places if listed else below).append(Place(rank, player, prizes.get(rank, 0)))
    return Standings(places, below, copies, beaten)
