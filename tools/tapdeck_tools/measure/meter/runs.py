"""The builds on which games are tried, and runs of them that report where they went wrong."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tapdeck import schedule
from tapdeck.build import Build
from tapdeck.game import Game
from tapdeck_tools import players
from tapdeck_tools.measure.meter.instrument import instrument
from tapdeck_tools.measure.meter.sandbox import Sandbox, Source
from tapdeck_tools.measure.meter.tally import Tally
from tapdeck_tools.measure.meter.watchdog import EndlessLoop, watchdog

if TYPE_CHECKING:
    from tapdeck.protocols import Player

FIRST_DAY = 20750  # 2026-10-24. Fixed, so that a verdict does not depend on when it is asked for
FIRST_HOUR = schedule.SECOND_LINE_UP_HOUR
BUILDS = 50
LIMIT_STEPS = 5 * 60 * 60


class Fault(Exception):
    """Something is wrong with a game. The message is one line, and says how to mend it if it can."""


@dataclass(frozen=True)
class Deal:
    """A build and what it gives to `create`."""

    build: Build
    seed: int
    mods: tuple[str, ...]
    setup: bytes

    def label(self, player: str = "bot") -> str:
        """The options that make `tapdeck run` play this build."""
        build = self.build
        which = f"--hour {build.value}" if build.ticker else f"--date {build.label()}"
        return which if player == "bot" else f"{which} --player {player}"

    def create(self, sandbox: Sandbox) -> Game:
        return sandbox.create(self.seed, self.mods, self.setup)


@dataclass(eq=False)
class Playthrough:
    """A run that was played: every step's input, and how it stood after the last."""

    deal: Deal
    player: str
    inputs: list[int] = field(default_factory=list)
    score: int = 0
    over: bool = False
    trace: bytes = b""
    summary: list[tuple[str, int]] = field(default_factory=list)
    marks: bytes = b""
    sounds: set[str] = field(default_factory=set)  # all that it asked for, and ""

    @property
    def label(self) -> str:
        return self.deal.label(self.player)


@dataclass
class Cursor:
    """How far a run has come. Moving it tells the watchdog that all is well."""

    step: int = 0


@contextmanager
def guarded(source: Source, deal: Deal | None = None, player: str = "bot") -> Iterator[Cursor]:
    """Turn whatever a game raises, or its never returning, into a Fault that says where."""
    cursor = Cursor()

    def where() -> str:
        return f" [{deal.label(player)}, step {cursor.step}]" if deal else ""

    try:
        with watchdog(lambda: (cursor.step, instrument.cache_info().misses)):  # compiling is progress too
            yield cursor
    except Fault as fault:
        raise Fault(f"{fault}{where()}") from None
    except (Exception, EndlessLoop, SystemExit) as error:
        raise Fault(source.describe(error) + where()) from error


def load(source: Source, tally: Tally | None = None) -> Sandbox:
    with guarded(source):
        return Sandbox(source, tally)


def deal(sandbox: Sandbox, build: Build) -> Deal:
    return Deal(build, build.seed(), build.mods(sandbox.rules), build.setup(sandbox.rules))


def hourly(sandbox: Sandbox) -> list[Deal]:
    """The game's builds for the first fifty hours of the line-up."""
    with guarded(sandbox.source):
        hours = range(FIRST_HOUR, FIRST_HOUR + BUILDS)
        return [deal(sandbox, schedule.build_for(sandbox.source.id, hour)) for hour in hours]


def play(sandbox: Sandbox, deal: Deal, player: str = "bot", steps: int | None = None) -> Playthrough:
    """Let the bot, or the idle or monkey player, play for at most five minutes, or so many steps.

    The monkey stands in for a bot that the game lacks.
    """
    with guarded(sandbox.source):  # a package's bot is loaded here
        if player == "bot" and not sandbox.has_bot:
            player = "monkey"
    run = Playthrough(deal, player)
    with guarded(sandbox.source, deal, player) as cursor:
        game = deal.create(sandbox)
        other: Player = players.Idle() if player == "idle" else players.Monkey(deal.seed)
        for keys in players.play(game, sandbox.bot(game) if player == "bot" else other, steps or LIMIT_STEPS):
            run.inputs.append(keys)
            run.sounds.add(game.sound)
            cursor.step += 1
        run.score, run.over, run.trace = game.score, bool(game.over), game.trace()
        run.summary, run.marks = list(game.summary()), game.marks()
    return run
