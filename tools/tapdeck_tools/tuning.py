"""How high a person gets in Stacker, from many runs of a bot with noisy timing."""

import statistics
from collections import Counter
from dataclasses import dataclass
from typing import cast

from tapdeck.games.stacker import modes
from tapdeck.games.stacker.bot import Bot
from tapdeck.games.stacker.rules import Tower
from tapdeck.rng import hash_text
from tapdeck_tools import games, players
from tapdeck_tools.progress import progress

NOISE_MS = 40
TARGET = (18, 22)  # for the median height of a classic run at that noise
THEMES = {"plain": modes.PLAIN, "ice": modes.ICE, "jelly": modes.JELLY}
_LIMIT_STEPS = 5 * 60 * 60  # with little noise, a run would never end
_BAR = 40
_ROWS = 16


@dataclass(frozen=True)
class Report:
    runs: int
    noise_ms: int
    theme: str
    jam: bool
    median: float
    mean: float
    p10: int
    p90: int
    perfect_percent: float
    median_seconds: float
    stopped: int  # runs that were still going after five minutes
    on_target: bool | None  # None where the target does not apply
    heights: dict[int, int]  # runs for each height


def measure(runs: int, noise_ms: int, theme: str, jam: bool) -> Report:
    """Each run has a tower and errors of its own, and the same arguments give the same report."""
    setup = bytes((THEMES[theme], modes.JAM if jam else modes.CLASSIC))
    cartridge = games.load("stacker")
    heights, seconds = [], []
    perfects = drops = stopped = 0
    with progress() as tell:
        for number in range(runs):
            game = cast(Tower, cartridge.create(hash_text(f"tune:tower:{number}"), (), setup))
            bot = Bot(game, noise_ms, hash_text(f"tune:player:{number}"))
            seconds.append(sum(1 for _ in players.play(game, bot, _LIMIT_STEPS)) / 60)
            heights.append(game.score)
            perfects += game.perfects
            drops += game.drops
            stopped += not game.over
            tell(f"Played {number + 1} of {runs} runs")
    heights.sort()
    median = statistics.median(heights)
    return Report(
        runs=runs,
        noise_ms=noise_ms,
        theme=theme,
        jam=jam,
        median=median,
        mean=round(statistics.mean(heights), 1),
        p10=heights[runs // 10],
        p90=heights[runs * 9 // 10],
        perfect_percent=round(100 * perfects / drops, 1),
        median_seconds=round(statistics.median(seconds), 1),
        stopped=stopped,
        on_target=TARGET[0] <= median <= TARGET[1] if noise_ms == NOISE_MS and not jam else None,
        heights=dict(Counter(heights)),
    )


def _histogram(heights: dict[int, int]) -> list[str]:
    size = (max(heights) - min(heights)) // _ROWS + 1
    starts = range(min(heights) // size * size, max(heights) + 1, size)
    counts = {start: sum(heights.get(start + i, 0) for i in range(size)) for start in starts}
    lines = [f"{'height':>7} {'runs':>5}"]
    for start, count in counts.items():
        label = f"{start}-{start + size - 1}" if size > 1 else str(start)
        lines.append(f"{label:>7} {count:>5} {'#' * round(_BAR * count / max(counts.values()))}".rstrip())
    return lines


def print_report(report: Report) -> None:
    mode = "jam" if report.jam else "classic"
    print(
        f"Runs: {report.runs}, {report.theme}, {mode}. Timing error: normal, deviation {report.noise_ms} ms."
    )
    print(*_histogram(report.heights), sep="\n")
    print(f"Median height {report.median:g}, mean {report.mean}, middle 80% {report.p10} to {report.p90}.")
    print(f"{report.perfect_percent}% of drops are perfect. The median run lasts {report.median_seconds} s.")
    if report.stopped:
        print(f"Stopped after five minutes: {report.stopped}.")
    if report.on_target is not None:
        verdict = "inside" if report.on_target else "outside"
        print(f"The median is {verdict} the target of {TARGET[0]} to {TARGET[1]}.")
