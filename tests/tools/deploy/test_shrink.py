"""A shrunk program does what its source does."""

import ast
import subprocess
import sys

import pytest

from tapdeck_tools.deploy import build
from tapdeck_tools.deploy.compiler import CIRCUITPYTHON
from tapdeck_tools.deploy.short_names import exposed
from tapdeck_tools.deploy.shrink import shrink

PROGRAMS = {
    "a private name that another module imports": {
        "firmware/a.py": "def _twice(number):\n    return 2 * number\n",
        "firmware/main.py": "from firmware.a import _twice\n_other = 1\nprint(_twice(21 * _other))\n",
    },
    "a private attribute that a subclass reads": {
        "firmware/a.py": "class A:\n    def __init__(self):\n        self._first = 40\n",
        "firmware/main.py": (
            "from firmware.a import A\nclass B(A):\n    def add(self):\n        self._extra = 2\n"
            "        return self._first + self._extra\nprint(B().add())\n"
        ),
    },
    "a private name in a string": {
        "firmware/main.py": "class A:\n    _answer = 42\nprint(getattr(A, '_answer'))\n",
    },
    "a parameter given by keyword": {
        "firmware/a.py": "def less(number, amount):\n    return number - amount\n",
        "firmware/main.py": "from firmware.a import less\nprint(less(amount=2, number=44))\n",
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
    "a method that is named like one of a list": {
        "firmware/main.py": (
            "class A:\n    def index(self):\n        return 41\nprint(A().index() + [5, 7].index(7))\n"
        ),
    },
    "a function that is named like one of the runtime's": {
        "firmware/main.py": (
            "import math\nfrom math import gcd\ndef isqrt():\n    return 36\nclass A:\n    gcd = 1\n"
            "print(isqrt() + math.isqrt(9) + gcd(2, 4) + A.gcd)\n"
        ),
    },
    "an attribute that a driver shares with the runtime": {
        "firmware/drivers/a.py": (
            "from fractions import Fraction\ndef read():\n    return Fraction(40).numerator\n"
        ),
        "firmware/main.py": (
            "from firmware.drivers.a import read\nclass A:\n    numerator = 2\nprint(read() + A.numerator)\n"
        ),
    },
    "a method that the core calls, on an object whose base has short names": {
        "lib/tapdeck/base.py": (
            "class Base:\n    a = b = 20\n    def total(self):\n"
            "        return self.a + self.b + self.bonus()\n"
        ),
        "lib/tapdeck/games/hop.py": (
            "from tapdeck.base import Base\nclass Hop(Base):\n    extra = 2\n"
            "    def bonus(self):\n        return self.extra\ndef create():\n    return Hop()\n"
        ),
        "lib/tapdeck/session.py": "def start(module):\n    return module.create()\n",
        "firmware/main.py": (
            "from tapdeck.session import start\n"
            "print(start(__import__('tapdeck.games.hop').games.hop).total())\n"
        ),
    },
    "a game that imports another": {
        "lib/tapdeck/games/hop.py": "def height():\n    return 42\n",
        "lib/tapdeck/games/skip.py": (
            "from tapdeck.games.hop import height\ndef first():\n    print(height())\nfirst()\n"
        ),
        "firmware/main.py": "__import__('tapdeck.games.skip')\n",
    },
    "constants that are passed on, negative or hidden": {
        "firmware/a.py": "LOW = -3\nHIGH = LOW * -10\nSIZE = 1\n",
        "firmware/b.py": "from firmware.a import HIGH, LOW, SIZE\n",
        "firmware/main.py": (
            "from firmware.b import HIGH, LOW, SIZE\ndef f(SIZE):\n    return SIZE\n"
            "print(LOW ** 2 + HIGH + f(2) + SIZE)\n"
        ),
    },
    "constants that change, or that a module is asked for": {
        "firmware/a.py": (
            "SET = 1\nGROWS = 1\nREAD = 10\nNAMED = 20\ndef f():\n    global GROWS\n    GROWS += SET\n"
            "    return GROWS\n"
        ),
        "firmware/main.py": (
            "from firmware import a\na.SET = 11\nprint(a.f() + a.READ + getattr(a, 'NAMED'))\n"
        ),
    },
}


def shrunk(sources):
    return shrink({path: source.encode() for path, source in sources.items()})


@pytest.mark.parametrize("case", PROGRAMS)
def test_renaming_keeps_the_meaning_of(case, tmp_path):
    for path, source in shrunk(PROGRAMS[case]).items():
        file = tmp_path / path.removeprefix("lib/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(source)
    assert (
        subprocess.check_output([sys.executable, "-ESm", "firmware.main"], cwd=tmp_path, text=True) == "42\n"
    )


def test_games_share_the_consoles_short_names_and_lose_their_constants():
    source = "SPEED = 3\nclass {0}:\n    def {1}(self):\n        return SPEED\n"
    console, game = shrunk(
        {
            "firmware/menu.py": source.format("Menu", "scroll"),
            "lib/tapdeck/games/hop.py": source.format("Frog", "leap"),
        }
    ).values()
    assert console == game == b"class a:\n\n    def b(self):\n        return 3"


@pytest.mark.slow
def test_the_drive_keeps_what_a_users_game_front_or_board_file_may_name():
    skipped = ("lib/tapdeck/games/", "lib/tapdeck/island/")  # to be quick
    sources = {
        path: data for path, data in build.sources(CIRCUITPYTHON).items() if not path.startswith(skipped)
    }
    built = build.shrunk(sources)

    def public(source):
        return {name for name in exposed(ast.parse(source)) if name.isidentifier() and name[0] != "_"}

    for path in ("lib/tapdeck/canvas.py", "lib/tapdeck/game.py", "boards/pygamer.py"):
        assert public(sources[path]) - public(built[path]) <= {
            "TYPE_CHECKING",
            "const",
            "Surface",
            "Sprite",
            "Canvas",
            "Any",
        }
    assert {"to_codes", "hourly_build", "to_friends", "menu", "after"} <= public(
        built["firmware/menus/front.py"]
    )
    assert {"paragraph", "beep", "offer"} <= public(built["firmware/menus/ui.py"])
    assert "run" in public(built["firmware/main.py"]) and "console" not in public(built["firmware/main.py"])


def test_the_core_keeps_the_parameters_that_a_users_game_may_name():
    source = "def _clip(value):\n    return value\ndef text(colour):\n    return _clip(colour)\n"
    core, internal = shrunk({"lib/tapdeck/a.py": source, "firmware/a.py": source}).values()
    assert b"def text(colour)" in core
    assert b"colour" not in internal
    assert b"_clip" not in core + internal


def test_a_swap_gains_no_brackets_which_would_make_a_tuple_on_a_board():
    assert shrunk({"lib/a.py": "a, b = b, a\n"})["lib/a.py"].endswith(b"= b, a")
