"""Slow work says how far it has got, on standard error alone."""

import json
import os
import subprocess
import sys

import pytest

from command import tapdeck
from tapdeck_tools import progress

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("tune --runs 2 --noise 80", ["Played 2 of 2 runs"]),
        ("run stacker --seed 1 --player idle --gif a.gif", ["Played 1 s", "Writing a.gif: frame 2 of "]),
        ("replay tape.txt --gif a.gif", ["Replayed 1 s", "Writing a.gif: frame 2 of "]),
        ("play --seconds 2 --gif a.gif", ["Played 1 of 2 s", "Writing a.gif: frame 1 of "]),
        ("check lanes --only lint,mods", ["Checking lanes: 1 of 2 checks done"]),
        ("deploy drive --board pygamer --source", ["] copy code.py"]),
    ],
)
def test_progress_leaves_the_json_whole(words, told, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tape.txt").write_text(
        tapdeck("run", "stacker", "--seed", 1, "--player", "monkey").out, "utf-8"
    )
    monkeypatch.setattr(progress, "_LOG_EVERY_S", 0)
    done = tapdeck(*words.split(), "--json")
    assert done.code == 0 and json.loads(done.out)
    assert [text for text in told if text in done.err] == told


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_a_spinner_on_the_terminal_does_not_take_output_that_goes_to_a_file():
    script = "from tapdeck_tools.progress import progress\nwith progress('Working'): print('the result')"
    screen, terminal = os.openpty()
    with open(screen, "rb", 0) as shown, open(terminal, "wb") as errors:
        done = subprocess.run(
            [sys.executable, "-c", script],
            stdout=subprocess.PIPE,
            stderr=errors,
            env=os.environ | {"TERM": "xterm"},
        )
        assert done.stdout == b"the result\n" and b"Working" in shown.read(4096)
