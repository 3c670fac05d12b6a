"""Takes each of the measurements that `tapdeck bench` offers, from start to end."""

import sys
from collections.abc import Mapping, Sequence

from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench import console, scenes
from tapdeck_tools.measure.bench.game import Bench, Figures
from tapdeck_tools.measure.bench.profile import Share
from tapdeck_tools.measure.bench.row import Row
from tapdeck_tools.measure.board.callgrind import find_valgrind
from tapdeck_tools.measure.meter.sandbox import Source
from tapdeck_tools.progress import progress


def require_programs() -> None:
    missing = []
    for find in (find_valgrind, vm.Native.find, vm.Wasm.find):
        try:
            find()
        except vm.Missing as error:
            missing.append(str(error))
    if missing:
        raise BadInput("; ".join(missing) + ". `tapdeck check` and `tapdeck bench --profile` work without")


def figures(sources: Sequence[Source], builds: int, hour: int | None) -> list[Figures]:
    require_programs()
    rows = []
    with progress() as tell:
        for source in sources:
            tell(f"Measuring {source.id}")
            rows.append(Bench(source, builds, hour).figures())
    return rows


def whole_console() -> list[Row]:
    require_programs()
    rows: list[Row] = []
    with progress() as tell:
        for title, measure in console.PARTS.items():
            tell(f"Measuring {title}")
            try:
                rows += measure()
            except vm.ScriptError as error:
                print(printable(str(error).splitlines()[-1]), file=sys.stderr)
                rows.append(Row(f"Measuring {title}", 1, "crashes", 0))
    return rows


def engine() -> list[scenes.SceneFigures]:
    require_programs()
    with progress() as tell:
        tell("Measuring the scenes")
        return scenes.measure()


def profiles(
    sources: Sequence[Source], builds: int, hour: int | None
) -> list[tuple[str, Mapping[str, Sequence[Share]]]]:
    """Each game's id, and its tables by title."""
    found: list[tuple[str, Mapping[str, Sequence[Share]]]] = []
    with progress() as tell:
        for source in sources:
            tell(f"Profiling {source.id}")
            found.append((source.id, Bench(source, builds, hour).profiles()))
    return found
