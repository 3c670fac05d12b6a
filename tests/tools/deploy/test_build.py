"""The compiler and the built drive."""

import json
from pathlib import Path

import pytest

from tapdeck_tools.deploy import build
from tapdeck_tools.deploy.compiler import CIRCUITPYTHON, MICROPYTHON, Compiler
from tapdeck_tools.errors import BadInput

REFERENCE = json.loads((Path(__file__).parents[2] / "data/mpy-reference.json").read_text())


@pytest.mark.parametrize("case", REFERENCE)
def test_output_equals_that_of_circuitpythons_own_compiler(case):
    path = case["options"][-1].removeprefix("/").replace(".mpy", ".py")
    expected = bytes.fromhex(case["circuitpython_10_2_hex"])
    assert Compiler(CIRCUITPYTHON).compile(path, case["source"].encode()) == expected
    assert Compiler(MICROPYTHON).compile(path, case["source"].encode()) == b"M" + expected[1:]


def test_async_is_refused_by_its_line_but_the_word_is_not():
    compiler = Compiler(CIRCUITPYTHON)
    assert compiler.compile("lib/a.py", b"WORD = 'async'  # await\n").startswith(b"C\x06")
    with pytest.raises(BadInput, match="lib/a.py, line 2: `async`"):
        compiler.compile("lib/a.py", b"\nasync def f():\n    pass\n")


def test_syntax_that_boards_lack_is_refused_by_its_line():
    with pytest.raises(BadInput, match="lib/a.py, line 2: .*SyntaxError"):
        Compiler(CIRCUITPYTHON).compile("lib/a.py", b"a = ()\nb = [*a]\n")


def test_a_label_is_the_first_line_the_medals_and_the_emblem():
    emblem = b'EMBLEM = """\n.g.\nggg\n"""\n'
    assert (
        build.label(b"# Hop: jump.\nimport x\n\n" + emblem + b'ART = """\n"""\n')
        == b"# Hop: jump.\n" + emblem
    )
    medals = b"MEDALS = (1, 2, 3)"
    assert build.label(b"# Hop.\n" + emblem + medals) == b"# Hop.\n" + medals + b"\n" + emblem
    assert build.label(b'"""Hop."""\nNO_EMBLEM = """\n"""\n') == b'"""Hop."""\n'
