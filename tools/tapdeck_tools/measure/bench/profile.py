"""Shares out the cost of chosen frames among a game's functions and lines."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack

from tapdeck_tools.measure.bench.frames import Frame, frames
from tapdeck_tools.measure.meter.ledger import Ledger, Share
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.runs import Playthrough
from tapdeck_tools.measure.meter.sandbox import Source

__all__ = ["Share", "profile"]


def profile(
    source: Source, played: Sequence[Playthrough], groups: Mapping[str, Sequence[Frame]]
) -> dict[str, list[Share]]:
    """The mean of each group of frames, which came from pricing these runs in this order.

    A fresh copy plays them all again, so that it bakes each sprite in the same frame.
    """
    rig = Rig(source, by_line=True)
    ledgers = {
        (frame.run, frame.first, frame.repaint): Ledger(rig.tally)
        for group in groups.values()
        for frame in group
    }
    for run in played:
        _watch(rig, run, ledgers)
    tables = {}
    for title, group in groups.items():
        whole = Ledger(rig.tally)
        for frame in group:
            whole.add(ledgers[frame.run, frame.first, frame.repaint])
        tables[title] = whole.shares(len(group))
    return tables


def _watch(rig: Rig, run: Playthrough, ledgers: Mapping[tuple[Playthrough, int, bool], Ledger]) -> None:
    with ExitStack() as watching:

        def announce(first: int, repaint: bool) -> None:
            if ledger := ledgers.get((run, first, repaint)):
                watching.enter_context(ledger.watching())

        for _ in frames(rig, run, announce):
            watching.close()
