"""Measures a built page in Chromium: `python tests/support/web_bench.py DIR`, or `make web-bench`."""

import argparse
import gzip
import os
import statistics
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil
from playwright.sync_api import Browser

from tapdeck import schedule
from web_pages import DESKTOP, FRAME_MS, HOUR, PHONE, SLOW_FRAME_MS, Tab, bot_run, chromium

MOST_BYTES = 1_500_000
MOST_START_MS = 1000
LEAST_FPS = 59.5  # which rounds to 60
SLOWDOWN = 4
STARTS = 7
TIMED_STEPS = 1200
LAP_STEPS = 3000  # of each game
MOST_GROWTH = 1.1  # from the second lap to the last
IDLE_MS = 30_000  # the whole island and one close-up
LEAD_MS = 700  # from `script` to the first step


@cache
def inputs_for(ticker: str, steps: int) -> list[int]:
    return bot_run(schedule.build_for(ticker, HOUR), steps)[0]


def begin(tab: Tab, ticker: str, steps: int) -> float:
    """Starts a channel's game with its bot's presses. Returns the ms for which those last."""
    assert tab.shell(f"play {ticker}") == ["ok"]
    tab.wait(600, SLOW_FRAME_MS)
    inputs = inputs_for(ticker, steps)
    tab.script(inputs)
    return len(inputs) * FRAME_MS


def finish(tab: Tab, since: int) -> None:
    if tab.in_run():
        tab.end_run()
    tab.share(since)


def lap(tab: Tab, tickers: Sequence[str], steps: int, frame_ms: float) -> float:
    """Plays each channel's game once, to its result. Returns the ms of play."""
    played_ms = 0.0
    for ticker in tickers:
        length_ms = begin(tab, ticker, steps)
        since = len(tab.serial)
        tab.wait(LEAD_MS + length_ms + 100, frame_ms)
        finish(tab, since)
        played_ms += length_ms
    return played_ms


@contextmanager
def opened(
    browser: Browser, url: str, real_time: bool, slowdown: int = 1, kind: dict = PHONE
) -> Iterator[Tab]:
    with browser.new_context(**kind) as context:
        context.add_init_script("localStorage['tapdeck.name'] = 'Bench'")
        tab = Tab(context, real_time=real_time)
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield tab.open(url)
        assert not tab.errors, tab.errors


def size(page: Path) -> bool:
    data = page.read_bytes()
    print(f"Size: {len(data):,} B, or {len(gzip.compress(data)):,} B from a host that gzips")
    return len(data) < MOST_BYTES


def start(browser: Browser, url: str) -> bool:
    medians = []
    for slowdown in (1, SLOWDOWN):
        times = []
        for _ in range(STARTS):
            with opened(browser, url, True, slowdown) as tab:
                times.append(tab.page.evaluate("probe.started"))
        medians.append(statistics.median(times))
        print(f"Playable at {slowdown}x: median {medians[-1]:.0f} ms, worst {max(times):.0f} ms")
    return medians[0] < MOST_START_MS


def others_s() -> float:
    """The processor time so far of everything but this program and its browser."""
    machine = psutil.cpu_times()
    ours = 0.0
    for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            ours += sum(process.cpu_times()[:4])
    return machine.user + machine.nice + machine.system - ours


def frame_rate(browser: Browser, url: str, ticker: str) -> float:
    with opened(browser, url, True, SLOWDOWN) as tab:
        tab.page.evaluate("probe.countCalls()")
        length_ms = begin(tab, ticker, TIMED_STEPS)
        first_ms = tab.page.evaluate("performance.now()") + LEAD_MS + 100
        last_ms = first_ms + length_ms - 300
        before_s = others_s()
        tab.wait(LEAD_MS + length_ms)
        others = max(0, 1000 * (others_s() - before_s) / (LEAD_MS + length_ms))
        shown = tab.page.evaluate("probe.frames")
    costs = sorted(cost for at_ms, cost, ran in shown if ran and first_ms <= at_ms < last_ms)
    rate = 1000 * len(costs) / (last_ms - first_ms)
    figures = (rate, statistics.mean(costs), costs[len(costs) * 99 // 100], others)
    print(f"  {schedule.game_of(ticker):10}", *(f"{figure:5.1f}" for figure in figures))
    return rate


def frames(browser: Browser, url: str) -> bool:
    """The slowdown also multiplies any wait for a core, so this needs an idle machine."""
    print(f"At {SLOWDOWN}x: frames/s; script ms a frame, mean and 99th percentile; cores busy with others")
    return min(frame_rate(browser, url, ticker) for ticker in schedule.TICKERS) >= LEAST_FPS


def memory(browser: Browser, url: str) -> bool:
    print("Memory in KB after each round of the games: live in the VM, WebAssembly's, live in JavaScript")
    rounds = []
    played_ms = 0.0
    with opened(browser, url, False) as tab:
        while played_ms < 3_600_000:
            tab.page.evaluate(
                "ms => probe.shiftMs = ms - performance.now()", HOUR * 3_600_000
            )  # the same builds
            played_ms += lap(tab, schedule.TICKERS, LAP_STEPS, FRAME_MS)
            rounds.append(tab.memory())
            print(f"  {played_ms / 60_000:3.0f} min", *(f"{used // 1000:7,}" for used in rounds[-1].values()))
    return all(rounds[-1][part] <= MOST_GROWTH * used for part, used in rounds[1].items())


def island(browser: Browser, url: str) -> bool:
    with opened(browser, url + "?island", True, kind=DESKTOP) as tab:
        tab.wait(3000)
        tab.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        tab.wait(IDLE_MS)
        metrics = {it["name"]: it["value"] for it in tab.devtools.send("Performance.getMetrics")["metrics"]}
    print(f"The wallpaper keeps the page's thread {100_000 * metrics['TaskDuration'] / IDLE_MS:.1f}% busy")
    return True  # it has no target


def main() -> int:
    parts = {part.__name__: part for part in (start, frames, memory, island)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR", help="what `tapdeck web` wrote")
    parser.add_argument("--only", choices=parts, action="append", help="measure only this; repeatable")
    args = parser.parse_args()
    page = args.folder.resolve() / "index.html"
    if not page.is_file():
        parser.error(f"{page} is missing: run `make web`")
    missed = [] if size(page) else ["size"]
    with chromium() as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}")
        missed += [name for name in args.only or parts if not parts[name](browser, page.as_uri())]
    print("Missed: " + ", ".join(missed) if missed else "Every target is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
