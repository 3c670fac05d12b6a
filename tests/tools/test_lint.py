from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck_tools.errors import BadInput
from tapdeck_tools.lint import BOARDS, EXACT, GAME, SOURCE, lint
from tapdeck_tools.measure import vm
from vms import needs_native

ROOT = Path(__file__).parents[2]
ARRAY = "from array import array\na = array('h', [1])\n"

# Each is fine on CPython and fails on MicroPython. The last line is the one at fault.
FAIL_ON_MICROPYTHON = {
    "match 1:\n case 1: pass": "`match`",
    "try: pass\nexcept* ValueError: pass": "`except*`",
    "def f(a, /): pass": "positional-only",
    "a = [1]\nb = [*a, 2]": "`*` inside",
    "a = {}\nb = {**a}": "`**` inside",
    "import io\nwith (io.StringIO() as a, io.StringIO() as b): pass": "in brackets",
    "a = 1\nb = f'{a}' '{'": "f-string",
    "from __future__ import annotations": "no `__future__`",
    "import dataclasses": "no `dataclasses`",
    "from typing import Any": "no `typing`",
    "Row = list[int]": "`list[int]` fails",
    "Maybe = int | None": "`int | None` fails",
    "a = 'abc'[::-1]": "slice with a step",
    "a = 'a'.ljust(3)": ".ljust()",
    "a = '1'.zfill(3)": ".zfill()",
    "a = 'a b'.title()": ".title()",
    "a = (5).bit_length()": ".bit_length()",
    "a = bytearray(2)\nb = a.copy()": "bytearray has no `.copy()`",
    ARRAY + "a.index(1)": "array has no `.index()`",
    ARRAY + "b = 1 in a": "`in` fails on an array",
    ARRAY + "b = a * 2": "multiply an array",
    "a = FileNotFoundError": "catch OSError",
    "breakpoint()": "the boards have no `breakpoint`",
    "a = list(zip([], [], strict=True))": "no `strict`",
    "a = int.from_bytes(b'a', 'big', signed=True)": "no keywords",
}
DIFFER_ON_A_BOARD = {
    "a = next(iter([]), 0)": "no default",
    "from micropython import const\n_A: int = const(3)": "annotated",
    "from tapdeck.fixed import _SINE": "without the underscore",
    "class A:\n def f(self):\n  self.__x = 1": "one underscore",
}
INEXACT = {
    "a = 0.5": "is a float",
    "a = 1e3": "is a float",
    "a = 1 / 2": "true division",
    "a = 4\na /= 2": "true division",
    "a = 2**-1": "negative power",
    "a = float('1')": "`float`",
    "a = hash('a')": "hash_text",
    "a = id(1)": "`id`",
    "import math": "tapdeck.fixed",
    "from random import choice": "Rng(seed)",
    "def f():\n import time": "count steps",
    "a = sorted([], key=abs)": "not stable",
    "a = []\na.sort(key=abs)": "not stable",
    "for a in {1, 2}: pass": "a set has another order",
    "A = {1: 2}\ndef f():\n return [k for k in A]": "a dict has another order",
    "def f(a):\n for k, v in a.items(): pass": "a dict has another order",
    "def f(a: 'set[int]'):\n return list(a)": "a set has another order",
    "class A:\n def f(self):\n  self.s = set()\n def g(self):\n  return self.s.pop()": "pop() depends",
    "a = {1: 2}\nb = max(a, key=abs)": "a dict has another order",
    "a = {1}\nb = tuple(a - {2})": "a set has another order",
}
NOT_FOR_GAMES = {
    "import os": "`os` is a banned import",
    "from firmware import clock": "`firmware` is a banned import",
    "from micropython import heap_lock": "only `const`",
    "a = open('x')": "reaches outside",
}
FINE = [
    "TYPE_CHECKING = False\nif TYPE_CHECKING:\n from typing import Any\n Row = list[float]",
    "def f(a: list[int] | None) -> dict[str, int]: pass",
    "a, *b = 1, 2\nprint(*b)",
    "a = 'x y'.split()\nb = a[::-1]",
    "a = {1: 2}\nfor k in sorted(a): print(a[k], 1 in a, len(a), sum(v for v in a.values()))",
    "def f():\n a = {1}\ndef g(a):\n for b in a: pass",
    "a = [2, 1]\na.sort()\nb = a.pop()\nc = a.copy()",
    "with (open) as a: pass",
    "def f(id, hash):\n return id // 2 + hash",
    "from array import array\nfrom micropython import const\nfrom tapdeck.rng import Rng\n_A = const(1)",
    '"""Words."""\n# More.\n' + "a = 1\n\n" * 300,
]


@pytest.fixture
def findings(tmp_path):
    def run(source, *rules):
        path = tmp_path / "game.py"
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return lint(path, *rules)

    return run


@pytest.mark.parametrize(
    ("rules", "source", "words"),
    [
        pytest.param(rules, source, words, id=source[-40:])
        for rules, cases in (
            (BOARDS, FAIL_ON_MICROPYTHON | DIFFER_ON_A_BOARD),
            (EXACT, INEXACT),
            (GAME, NOT_FOR_GAMES),
            (SOURCE, {"a = 1\n" * 301: "301 lines"}),
        )
        for source, words in cases.items()
    ],
)
def test_a_fault_is_named_with_its_file_and_line(findings, rules, source, words):
    (found,) = findings(source, rules)
    line = 1 if source.startswith(("match", "try")) or "301" in words else source.count("\n") + 1
    assert str(found).startswith(f"{found.path}:{line}: ") and words in found.message


@pytest.mark.parametrize("source", FINE, ids=lambda source: source[:30])
def test_what_is_fine_is_let_through(findings, source):
    assert findings(source, BOARDS, EXACT, GAME, SOURCE) == []


@needs_native
def test_what_the_lint_refuses_really_runs_on_cpython_and_fails_on_micropython(monkeypatch):
    monkeypatch.setattr("sys.breakpointhook", lambda: None)
    for source in FAIL_ON_MICROPYTHON:
        exec(source, {})
    script = f"""
for source in {list(FAIL_ON_MICROPYTHON)!r}:
    try:
        exec(source, {{}})
        print(source)
    except Exception:
        pass
"""
    assert vm.Native.find().run(script) == ""


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_is_judged_as_the_utf8_that_a_board_is_given(findings, encoding):
    assert [it.line for it in findings("# é\r\nimport dataclasses".encode(encoding), BOARDS)] == [2]


PIECES = [*"a()[]{}:,=*/1'\\\r\f@.é", "\n", "\n ", ".5", "f'", "def", "class", "with", "as", "for", "in"]


@given(st.binary(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join).map(str.encode))
def test_any_bytes_give_findings_and_at_worst_a_plain_refusal(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzz.py"
    path.write_bytes(content)
    try:
        assert all(found.line >= 1 for found in lint(path, BOARDS, EXACT, GAME))
    except BadInput as error:
        assert "save it as UTF-8" in str(error)


@pytest.mark.parametrize("part", ["boot.py", "code.py", "boards", "firmware", "lib"])
@pytest.mark.slow
def test_device_code_suits_the_boards_and_the_core_is_exact(part):
    paths = [ROOT / part] if part.endswith(".py") else sorted((ROOT / part).rglob("*.py"))
    rules = (BOARDS, SOURCE, EXACT) if part == "lib" else (BOARDS, SOURCE)
    assert paths and [str(found) for path in paths for found in lint(path, *rules)] == []
