"""What the checks of one game share: its copies, its builds and the runs that were played."""

from collections.abc import Callable
from typing import Any, TypeVar

from tapdeck_tools.measure.meter import budgets, runs
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.runs import Deal, Fault, Playthrough, guarded
from tapdeck_tools.measure.meter.sandbox import NO_BOT, Source

T = TypeVar("T")

FEW = 5  # builds that are drawn after every step, and all that a hopelessly slow game gets
_OTHER_BUILDS = 10  # on which a player who stands second is sampled
_HOPELESS_MS = budgets.FRAME_WORST_MS
_SECOND = 60
_GLIMPSE_STEPS = 20 * _SECOND  # for each build after a run that does not end


class Unjudged(Exception):
    """A check lacks something that it needs, so the game has neither passed nor failed it."""


def is_drawn(number: int, step: int, steps: int) -> bool:
    """Whether a check that need not see every frame draws after a step, on the build `number`.

    The first builds are drawn throughout; the others for one second in eight, and for their last.
    """
    return number < FEW or (step // _SECOND + number) % 8 == 0 or step > steps - _SECOND


class Trial:
    """Each thing is worked out when a check first asks, and once only, even if it fails."""

    def __init__(self, source: Source, as_source: bool = False) -> None:
        self.source = source
        self.as_source = as_source  # a board is to compile it
        self.no_bot = Fault(NO_BOT)
        self.told: dict[BaseException, str] = {}  # the check that reported each fault
        self.replayed: dict[Playthrough, list[object]] = {}  # each run that its inputs gave again: its tunes
        self._known: dict[str, Any] = {}

    def _once(self, name: str, make: Callable[[], T]) -> T:
        if name not in self._known:
            try:
                self._known[name] = make()
            except Fault as fault:
                self._known[name] = fault
        found: T | Fault = self._known[name]
        if isinstance(found, Fault):
            raise found
        return found

    @property
    def plain(self) -> Rig:
        return self._once("plain", lambda: Rig(self.source, metered=False))

    @property
    def metered(self) -> Rig:
        return self._once("metered", lambda: Rig(self.source))

    @property
    def deals(self) -> list[Deal]:
        return self._once("deals", lambda: runs.hourly(self.plain.sandbox))

    @property
    def has_bot(self) -> bool:
        return self._once("has_bot", self._find_bot)

    def _find_bot(self) -> bool:
        sandbox = self.plain.sandbox
        with guarded(self.source):  # a package's bot is loaded here
            return sandbox.has_bot

    def builds(self) -> list[Deal]:
        """The builds that are played."""
        return self.deals[: FEW if self._once("hopeless", self._is_hopeless) else None]

    def require_every_build(self) -> None:
        if len(self.builds()) < len(self.deals):
            raise Unjudged(f"the game is so slow that only {FEW} builds were played; mend `perf` first")

    def runs(self, player: str) -> list[Playthrough]:
        """A run on every build. The monkey stands in for a bot that the game lacks."""
        who = "monkey" if player == "bot" and not self.has_bot else player
        return self._once(who, lambda: self._play(who))

    def sample(self) -> list[Playthrough]:
        """The best player's runs, and a few of each other player's."""
        others = ("idle", "monkey") if self.has_bot else ("idle",)
        return self.runs("bot") + [run for player in others for run in self.runs(player)[:_OTHER_BUILDS]]

    def _play(self, player: str) -> list[Playthrough]:
        played: list[Playthrough] = []
        for deal in self.builds():
            steps = None if all(run.over for run in played) else _GLIMPSE_STEPS
            played.append(runs.play(self.plain.sandbox, deal, player, steps))
        return played

    def _is_hopeless(self) -> bool:
        """Is the first second so far over budget that fifty builds would keep the maker waiting?"""
        rig, deal = self.metered, self.deals[0]
        with guarded(self.source, deal, "idle") as cursor:
            game = deal.create(rig.sandbox)
            rig.draw(game, stale=True)
            total_ms = 0.0
            while cursor.step < _SECOND and not game.over and total_ms <= _HOPELESS_MS * _SECOND:
                total_ms += rig.step(game, 0) + rig.draw(game).python_ms
                cursor.step += 1
        return total_ms > _HOPELESS_MS * _SECOND
