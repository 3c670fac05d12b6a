"""Shares out the cost of some frames among the functions that spent it."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType

from tapdeck_tools.measure.bench.frames import Frame, frames
from tapdeck_tools.measure.meter.prices import TICKS_PER_MS
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.sandbox import CORE
from tapdeck_tools.measure.meter.surface import PricedSurface


@dataclass
class Share:
    """A function's part of a mean frame."""

    function: str = ""
    calls: float = 0
    own_ms: float = 0
    total_ms: float = 0  # with all that it calls


class _Profiler:
    def __init__(self, rig: Rig) -> None:
        self.shares: dict[CodeType, Share] = defaultdict(Share)
        self._tally = rig.tally
        self._homes = (rig.tally.home, str(CORE), PricedSurface.fill.__code__.co_filename)
        self._open: list[list[float]] = []  # for each call: the tally at its start, and its callees' cost

    def __call__(self, frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        if event not in ("call", "return") or not code.co_filename.startswith(self._homes):
            return
        now_ms = (self._tally.python + self._tally.native) / TICKS_PER_MS
        if event == "call":
            self._open.append([now_ms, 0])
        elif self._open:
            start_ms, inner_ms = self._open.pop()
            share = self.shares[code]
            share.calls += 1
            share.total_ms += now_ms - start_ms
            share.own_ms += now_ms - start_ms - inner_ms
            if self._open:
                self._open[-1][1] += now_ms - start_ms


def profile(rig: Rig, chosen: Sequence[Frame]) -> list[Share]:
    """Play the runs again and watch the chosen frames. The dearest function comes first."""
    profiler = _Profiler(rig)
    wanted: set[tuple[int, bool]] = set()

    def announce(first: int, repaint: bool) -> None:
        sys.setprofile(profiler if (first, repaint) in wanted else None)

    for run in dict.fromkeys(frame.run for frame in chosen):
        wanted = {(frame.first, frame.repaint) for frame in chosen if frame.run is run}
        for _ in frames(rig, run, announce):
            sys.setprofile(None)
    count = len(chosen)
    shares = [
        Share(_name(code), share.calls / count, share.own_ms / count, share.total_ms / count)
        for code, share in profiler.shares.items()
    ]
    return sorted(shares, key=lambda share: -share.total_ms)


def _name(code: CodeType) -> str:
    if code.co_qualname.startswith(PricedSurface.__name__):
        return f"driver: {code.co_name}"
    return f"{Path(code.co_filename).name}:{code.co_firstlineno} {code.co_qualname}"
