"""The console's heap, garbage and Python stack."""

from dataclasses import dataclass, replace

from tapdeck_tools import games
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench.console import rig, visits
from tapdeck_tools.measure.bench.console.tour import Tour, bot_run

NATIVE_HEAP_BYTES = 180 * 1024

_SLEEP_GARBAGE_BYTES = 48  # three floats, which take no heap on CircuitPython
_ROOMY_HEAP_BYTES = 320 * 1024  # enough never to restart, which would hide a leak
_WARM_ROUNDS = 3  # until every name has been compiled and every table is full


@dataclass(frozen=True)
class InRun:
    """On the 31-bit VM, from the start of a run to a late pause."""

    heap_bytes: int
    name_bytes: int  # the part of it that is interned names
    garbage_bytes: float  # a frame
    stack_bytes: int  # over the whole visit
    restarts: int

    @classmethod
    def of(cls, visit: rig.Visit) -> "InRun":
        empty, *_, start, end = visit.looks
        made = (end.used_bytes - start.live_bytes) / (end.sleeps - start.sleeps) - _SLEEP_GARBAGE_BYTES
        heap_bytes = max(start.live_bytes, end.live_bytes)
        name_bytes = end.name_bytes - empty.name_bytes
        return cls(heap_bytes, name_bytes, round(made, 1), visit.stack_bytes, visit.restarts)


def beside(game_bytes: int) -> InRun:
    """The console's own share, from power-on into the run of a game that only holds this much data."""
    tour = visits.first_run().wait(2000).look("start").wait(600_000).look("end")
    run = InRun.of(rig.on_wasm(tour, rig.blank_game(game_bytes)))
    return replace(run, heap_bytes=run.heap_bytes - game_bytes)


def with_game(name: str) -> InRun:
    """The bot's run, reached by way of the title card and the demo."""
    visit = rig.on_wasm(visits.game(name))
    _require_score(name, visit)
    return InRun.of(visit)


def _require_score(name: str, visit: rig.Visit) -> None:
    if f".{bot_run(name)[1]}-END\n" not in visit.output:
        raise rig.Stopped(f"the bot's presses give {name} another score there:\n{visit.output[-800:]}")


def stack_bytes(name: str) -> int:
    return rig.on_wasm(tours()[name], visits.BROKEN_GAME).stack_bytes


def tours() -> dict[str, Tour]:
    each = {name: visits.game(name) for name in games.shipped()}
    return each | {"island": visits.island(), "screens": visits.screens(), "all games": visits.rounds(2)}


def restarts(name: str) -> int:
    """How often a tour restarts the console in the native heap limit. Raises Stopped if it does not fit."""
    visit = rig.on_native(tours()[name], NATIVE_HEAP_BYTES, visits.BROKEN_GAME)
    if name in games.shipped():
        _require_score(name, visit)
    return visit.restarts


def leak_bytes(rounds: int, extra: vm.Files | None = None) -> int:
    """How far the live heap's lowest point rises from the first rounds through all games to the last."""
    visit = rig.on_native(visits.rounds(_WARM_ROUNDS + rounds), _ROOMY_HEAP_BYTES, extra, looks=True)
    if visit.restarts:
        raise rig.Stopped("the console ran out of memory in a heap that should be ample")
    live = [look.live_bytes for look in visit.looks[_WARM_ROUNDS:]]
    some = max(1, rounds // 5)
    return max(0, min(live[-some:]) - min(live[:some]))
