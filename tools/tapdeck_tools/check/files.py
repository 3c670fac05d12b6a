"""The checks that read a game's files without running them: `lint` and `types`."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tapdeck_tools import lint as rules
from tapdeck_tools import text
from tapdeck_tools.check.trial import Trial, Unjudged
from tapdeck_tools.measure.meter.runs import Fault
from tapdeck_tools.measure.meter.sandbox import CORE

_MOST_SHOWN = 10
_NAME = "checked"  # the game's name for mypy, whatever its file is called
_MICROPYTHON_STUB = """
from typing import TypeVar
T = TypeVar("T")
def const(value: T, /) -> T: ...
"""


def _report(problems: list[str]) -> None:
    if len(problems) > _MOST_SHOWN:
        problems[_MOST_SHOWN:] = [f"and {len(problems) - _MOST_SHOWN} more"]
    if problems:
        raise Fault("\n".join(problems))


def lint(trial: Trial) -> str:
    paths = list(trial.source.files().values())
    rule_sets = [rules.BOARDS, rules.EXACT, rules.GAME, *([rules.SOURCE] if trial.as_source else [])]
    _report([str(it) for path in paths for it in rules.lint(path, *rule_sets)])
    return f"nothing that a board treats differently in {len(paths)} file{'s' * (len(paths) > 1)}"


def types(trial: Trial) -> str:
    """mypy sees the game in a copy of the core, so neither its neighbours nor any settings count."""
    source = trial.source
    name = source.id if source.is_package else _NAME
    places = {f"tapdeck/games/{it.replace(source.id, name, 1)}": path for it, path in source.files().items()}
    with tempfile.TemporaryDirectory(prefix="tapdeck-") as folder:
        shutil.copytree(CORE, Path(folder, "tapdeck"), ignore=shutil.ignore_patterns("__pycache__"))
        Path(folder, "micropython.pyi").write_text(_MICROPYTHON_STUB, encoding="utf-8")
        for place, path in places.items():
            Path(folder, place).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, place).write_text(text.read(path), encoding="utf-8")
        options = ["--strict", "--config-file=", f"--cache-dir={os.devnull}", "--follow-imports=silent"]
        done = subprocess.run(
            [sys.executable, "-P", "-X", "utf8", "-m", "mypy", *options, "--no-color-output", *places],
            cwd=folder,
            env={key: value for key, value in os.environ.items() if key != "MYPYPATH"},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    if done.returncode:
        errors = re.findall(r"^(.+?)((?::\d+)*): error: (.*)", done.stdout, re.M)
        problems = [f"{places.get(Path(file).as_posix(), file)}{line}: {why}" for file, line, why in errors]
        if not problems:
            raise Unjudged(f"mypy could not run: {(done.stderr or done.stdout).strip()}")
        _report(["mypy --strict finds errors; annotate every function, and mend these:", *problems])
    return "mypy --strict finds nothing"
