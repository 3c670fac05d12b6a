"""Reads and replays tapes in worker processes. Long ones have a lane of their own, and hold up no others."""

import hashlib
import os
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import anyio
import anyio.to_process

from tapdeck.share import PAGE_PREFIX
from tapdeck.tape import MAX_CHARS, Tape
from tapdeck_tools.league import names
from tapdeck_tools.league.refusal import Reason, Refusal
from tapdeck_tools.league.rounds import Round, round_of
from tapdeck_tools.tapes import find, judge
from tapdeck_tools.tapes.contest import why_unranked
from tapdeck_tools.tapes.packing import Packed
from tapdeck_tools.tapes.ranking import Entry

QUICK_CHARS = 8192
QUICK_STEPS = 9000  # two and a half minutes of play
MOST_QUICK = 2000  # tapes that may wait
MOST_LONG = 50
PATIENCE_S = 60  # for one replay, since a game of the host's may never end a step
_QUICK_NICENESS = 5
_LONG_NICENESS = 15


@dataclass(frozen=True)
class Offer:
    text: str  # a tape, or a link or a share text that holds one
    name: str  # "" for the tape's own
    arrived_s: float


@dataclass(frozen=True)
class Run:
    """A tape that replays to its score, under the name that it is to count for."""

    round: Round
    name: str
    tape: str
    run_hash: bytes
    score: int
    steps: int
    auto_scan: bool
    arrived_s: float


class Long(Exception):
    """This offer is too much work for the quick lane."""


def hash_of(entry: Entry) -> bytes:
    """The same for a copy. It is stored, and so is part of the schema."""
    return hashlib.sha256(ascii(entry.run).encode()).digest()


def _only_tape(text: str) -> Tape:
    found = find([("", text)])
    tapes = {item.tape.encode(): item.tape for item in found if item.tape}
    if len(tapes) > 1:
        raise Refusal(Reason.TAPE, f"there are {len(tapes)} tapes in that: send one at a time")
    if not tapes:
        raise Refusal(Reason.TAPE, found[0].problem if found else "there is no tape in that")
    return tapes.popitem()[1]


def examine(offer: Offer, game_files: Sequence[Path], quick: bool = False) -> Run:
    """Raises Refusal, or Long if `quick`. Whether the run came in time is not decided here."""
    if quick and PAGE_PREFIX in Packed(offer.text).text.upper():  # which may take a search to join
        raise Long
    tape = _only_tape(offer.text)
    wanted = round_of(tape.build, [file.stem for file in game_files], offer.arrived_s)
    tape.name = offer.name or names.tidy(tape.name)
    entry = Entry(tape)
    if quick and entry.steps > QUICK_STEPS:
        raise Long
    signed = tape.encode()
    if len(signed) > MAX_CHARS:
        raise Refusal(Reason.SIZE, f"with that name the tape is over the limit of {MAX_CHARS} characters")
    verdict = judge(tape, game_files)
    if cause := why_unranked(tape.build, verdict):
        for file in game_files:  # where the host keeps things is not for players
            cause = cause.replace(str(file), file.name)
        raise Refusal(Reason.TAPE, cause)
    return Run(
        wanted, tape.name, signed, hash_of(entry), tape.score, entry.steps, verdict.auto_scan, offer.arrived_s
    )


def _give_way(niceness: int) -> None:
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, 0, max(niceness, os.getpriority(os.PRIO_PROCESS, 0)))


def _work(offer: Offer, game_files: Sequence[Path], quick: bool) -> Run:
    """The tables come first, then quick tapes, then long ones."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    _give_way(_QUICK_NICENESS)
    if quick:
        return examine(offer, game_files, quick)
    # A priority cannot be raised again, and both lanes use this process. On Linux a thread has its own.
    with ThreadPoolExecutor(1, initializer=_give_way, initargs=(_LONG_NICENESS,)) as thread:
        return thread.submit(examine, offer, game_files).result()


class Lane:
    """First come, first served. A worker that dies or hangs costs only the tape that it had."""

    def __init__(self, game_files: Sequence[Path], quick: bool) -> None:
        self._game_files = game_files
        self._quick = quick
        workers = (os.cpu_count() or 1) if quick else 1
        self._turns = anyio.Semaphore(workers)  # waiting for one does not count as replaying
        self._workers = anyio.CapacityLimiter(workers)

    async def examine(self, offer: Offer) -> Run:
        if self._turns.statistics().tasks_waiting >= (MOST_QUICK if self._quick else MOST_LONG):
            raise Refusal(Reason.BUSY, "too many tapes are waiting to be replayed; send it again soon", 5)
        async with self._turns:
            try:
                with anyio.fail_after(PATIENCE_S):
                    return await anyio.to_process.run_sync(
                        _work, offer, self._game_files, self._quick, cancellable=True, limiter=self._workers
                    )
            except TimeoutError:
                raise Refusal(Reason.TAPE, f"the replay did not end within {PATIENCE_S} s") from None
            except anyio.BrokenWorkerProcess:
                raise Refusal(Reason.BUSY, "the replay was cut off; send it again soon", 5) from None
