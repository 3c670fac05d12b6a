"""A shrunk program does what its source does."""

import subprocess
import sys

import pytest

from tapdeck_tools.deploy.shrink import shrink

PROGRAMS = {
    "a private name that another module imports": {
        "firmware/a.py": "def _twice(number):\n    return 2 * number\n",
        "firmware/main.py": "from a import _twice\n_other = 1\nprint(_twice(21 * _other))\n",
    },
    "a private attribute that a subclass reads": {
        "firmware/a.py": "class A:\n    def __init__(self):\n        self._first = 40\n",
        "firmware/main.py": (
            "from a import A\nclass B(A):\n    def add(self):\n        self._extra = 2\n"
            "        return self._first + self._extra\nprint(B().add())\n"
        ),
    },
    "a private name in a string": {
        "firmware/main.py": "class A:\n    _answer = 42\nprint(getattr(A, '_answer'))\n",
    },
    "a parameter given by keyword": {
        "firmware/a.py": "def less(number, amount):\n    return number - amount\n",
        "firmware/main.py": "from a import less\nprint(less(amount=2, number=44))\n",
    },
    "a parameter named like a global or a builtin": {
        "firmware/main.py": (
            "size = 40\ndef f(size, len):\n    return size + len\nprint(f(size, 0) + len('ab'))\n"
            "def g():\n    return size\n"
        ),
    },
    "a parameter that a closure changes": {
        "firmware/main.py": (
            "def f(count):\n    def g():\n        nonlocal count\n        count += 1\n"
            "    g()\n    return count\nprint(f(41))\n"
        ),
    },
}


def shrunk(sources):
    return shrink({path: source.encode() for path, source in sources.items()})


@pytest.mark.parametrize("case", PROGRAMS)
def test_renaming_keeps_the_meaning_of(case, tmp_path):
    for path, source in shrunk(PROGRAMS[case]).items():
        (tmp_path / path.removeprefix("firmware/")).write_bytes(source)
    assert subprocess.check_output([sys.executable, tmp_path / "main.py"], text=True) == "42\n"


def test_the_core_keeps_the_parameters_that_a_users_game_may_name():
    source = "def _clip(value):\n    return value\ndef text(colour):\n    return _clip(colour)\n"
    core, internal = shrunk({"lib/tapdeck/a.py": source, "firmware/a.py": source}).values()
    assert b"def text(colour)" in core
    assert b"colour" not in internal
    assert b"_clip" not in core + internal


def test_a_swap_gains_no_brackets_which_would_make_a_tuple_on_a_board():
    assert shrunk({"lib/a.py": "a, b = b, a\n"})["lib/a.py"].endswith(b"= b, a")
