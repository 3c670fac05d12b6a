"""Judges many tapes, on every core once that pays."""

import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from multiprocessing import get_context
from time import monotonic

from tapdeck.tape import Tape
from tapdeck_tools.progress import progress
from tapdeck_tools.tapes.judging import GameFiles, Verdict, judge

ALONE_S = 0.5  # about what it costs to start the other processes


def _judge(game_files: GameFiles, tape: Tape) -> Verdict:
    with redirect_stdout(sys.stderr):  # a game's debugging prints
        return judge(tape, game_files)


def _verdicts(tapes: Sequence[Tape], game_files: GameFiles) -> Iterator[Verdict]:
    work = partial(_judge, game_files)
    done, until = 0, monotonic() + ALONE_S
    while done < len(tapes) and (monotonic() < until or done == len(tapes) - 1):
        yield work(tapes[done])
        done += 1
    if done < len(tapes):
        # Ctrl+C is this process's to handle.
        pool = ProcessPoolExecutor(
            mp_context=get_context("spawn"),
            initializer=signal.signal,
            initargs=(signal.SIGINT, signal.SIG_IGN),
        )
        try:
            yield from pool.map(work, tapes[done:])
        finally:
            pool.shutdown(cancel_futures=True)


def judge_all(tapes: Sequence[Tape], game_files: GameFiles = ()) -> list[Verdict]:
    """A verdict for each tape, in order. A tape that was quoted many times is replayed once."""
    keys = [
        (*vars(tape.build).values(), tape.rules, tape.mods, tape.setup, tape.inputs, tape.score)
        for tape in tapes
    ]
    different = dict(zip(keys, tapes, strict=True))
    verdicts = []
    with progress() as tell:
        for verdict in _verdicts(list(different.values()), game_files):
            verdicts.append(verdict)
            tell(f"Replayed {len(verdicts)} of {len(different)} tapes")
    by_key = dict(zip(different, verdicts, strict=True))
    return [by_key[key] for key in keys]
