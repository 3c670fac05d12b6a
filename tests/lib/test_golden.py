"""Released tapes replay to their scores everywhere. A failure means that a game's rules changed."""

from pathlib import Path

import pytest

from tapdeck_tools import tapes
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.board.on_vm import replay
from vms import needs_native, needs_wasm

GOLDEN = sorted((Path(__file__).parents[1] / "data/golden").glob("*.txt"))
each_file = pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)

# The VM parses the tape and works out the seed itself. Only `step` runs with the heap locked.
REPLAY = """
from replay import create, load
from micropython import heap_lock, heap_unlock
from tapdeck.tape import parse

def replay(text):
    tape = parse(text)
    rules = load(tape.build.game)
    game = create(rules, tape.build.seed(), tape.mod_names(rules), tape.setup)
    for keys, count in tape.runs():
        heap_lock()
        try:
            for _ in range(count):
                game.step(keys)
        finally:
            heap_unlock()
    print(game.score)
"""
FILES = {"replay.py": Path(replay.__file__)}


def tapes_in(path):
    found = tapes.find([(path.name, path.read_text("utf-8"))])
    assert found and [item.problem for item in found if not item.tape] == []
    return [item.tape for item in found]


def script(golden):
    return REPLAY + "".join(f"replay({tape.encode()!r})\n" for tape in golden)


def scores(golden):
    return "".join(f"{tape.score}\n" for tape in golden)


def test_there_are_golden_tapes():
    assert GOLDEN


@each_file
def test_on_cpython(path):
    for tape in tapes_in(path):
        verdict = tapes.judge(tape)
        assert (verdict.problem, verdict.replayed) == ("", tape.score)


@needs_native
@each_file
def test_on_native_micropython(path):
    golden = tapes_in(path)
    assert vm.Native.find().run(script(golden), FILES) == scores(golden)


@pytest.mark.slow
@needs_wasm
@each_file
def test_on_31_bit_micropython_with_the_heap_locked(path):
    golden = tapes_in(path)
    assert vm.Wasm.find().run(script(golden), files=FILES)[0].output == scores(golden)
