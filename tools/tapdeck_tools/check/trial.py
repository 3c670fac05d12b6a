"""What the checks of one game share: its copies, its builds and the runs that were played."""

from collections.abc import Callable
from typing import Any, TypeVar

from tapdeck_tools.measure.meter import budgets, runs
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.runs import Deal, Fault, Playthrough, guarded
from tapdeck_tools.measure.meter.sandbox import Source

T = TypeVar("T")

_FEW = 5  # builds that are drawn after every step, and all that a hopelessly slow game gets
_HOPELESS_MS = budgets.FRAME_WORST_MS
_SECOND = 60


def is_drawn(number: int, step: int, steps: int) -> bool:
    """Whether a check that need not see every frame draws after a step, on the build `number`.

    The first builds are drawn throughout; the others for one second in eight, and for their last.
    """
    return number < _FEW or (step // _SECOND + number) % 8 == 0 or step > steps - _SECOND


class Trial:
    """Each thing is worked out when a check first asks, and once only, even if it fails."""

    def __init__(self, source: Source) -> None:
        self.source = source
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

    def runs(self, player: str) -> list[Playthrough]:
        """A run on every build, up to the first that does not end."""
        return self._once(player, lambda: self._play(player))

    def _play(self, player: str) -> list[Playthrough]:
        played = []
        for deal in self.deals[: _FEW if self._once("hopeless", self._is_hopeless) else None]:
            played.append(runs.play(self.plain.sandbox, deal, player))
            if not played[-1].over:
                break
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
