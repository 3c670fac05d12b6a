"""Starts the process in which a game is checked, and reads its verdicts."""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tapdeck_tools.check.child import AS_SOURCE, CHECKS
from tapdeck_tools.check.process import started
from tapdeck_tools.check.verdict import Verdict
from tapdeck_tools.measure.meter.sandbox import Source
from tapdeck_tools.progress import progress


def check(source: Source, names: Sequence[str] = tuple(CHECKS), as_source: bool = False) -> Iterator[Verdict]:
    """Run checks in a child process, so that nothing a game does can take this one down."""
    left = list(names)
    command = [sys.executable, "-P", "-X", "utf8", "-m", "tapdeck_tools.check"]
    options = [AS_SOURCE] if as_source else []
    said = []
    with (
        started([*command, source.id, str(source.path), *left, *options]) as (child, lines),
        progress(f"Checking {source.id}") as tell,
    ):
        for line in lines:
            if verdict := Verdict.parse(line):
                left.remove(verdict.check)
                tell(f"Checking {source.id}: {len(names) - len(left)} of {len(names)} checks done")
                yield verdict
            else:
                said.append(line)
        child.wait()
    if left:
        yield Verdict(source.id, left[0], False, _last_words(source, "".join(said), child.returncode))
    for name in left[1:]:
        yield Verdict.unjudged(source.id, name, f"see `{left[0]}`")


def _last_words(source: Source, said: str, code: int) -> str:
    """Why the child ended early, from the stacks that it printed as it went."""
    places = re.findall(r'File "(.+)", line (\d+) in ', said)
    ours = [f"{file}:{line}" for file, line in places if Path(file) in source.files().values()]
    place = ours[0] if ours else source.path
    if "Timeout (" in said:
        return f"{place}: it was stopped here because it never returned; give every loop an end"
    return f"{place}: the game ended Python itself, with exit code {code}"
