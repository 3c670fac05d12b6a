"""What a VM needs in order to replay a game's frames with probe.py."""

import re
from array import array
from collections.abc import Iterable
from pathlib import Path

from tapdeck_tools import text
from tapdeck_tools.measure.bench import probe
from tapdeck_tools.measure.bench.frames import Frame
from tapdeck_tools.measure.meter.runs import Playthrough
from tapdeck_tools.measure.meter.sandbox import CORE, Sandbox, Source

_GAMES = "lib/tapdeck/games/"


def module_name(source: Source) -> str:
    """The game's name on the VM, where it must not be taken for a game that ships."""
    shipped = source.is_package or source.path.parent == CORE / "games"
    return source.id if shipped else "own_" + re.sub(r"\W", "_", source.id, flags=re.ASCII)


def game_files(sandbox: Sandbox) -> dict[str, Path | bytes]:
    source = sandbox.source
    files: dict[str, Path | bytes] = {"probe.py": Path(probe.__file__)}
    for name, path in source.files().items():
        place = name if source.is_package else module_name(source) + ".py"
        files[_GAMES + place] = text.read(path).encode()
    if data := getattr(sandbox.rules, "DATA", None):
        files[_GAMES + (f"{source.id}/" if source.is_package else "") + data] = source.path.with_name(data)
    return files


def inputs_file(run: Playthrough, frames: Iterable[Frame]) -> bytes:
    """The run's inputs, marked where its frames end."""
    inputs = array("i", run.inputs)
    for frame in frames:
        if frame.run is run:
            inputs[frame.end - 1] |= probe.DRAW
    return inputs.tobytes()


def start(replay: str, run: Playthrough) -> str:
    """A line of script that starts the run, given a probe.Replay and the game's module as `rules`."""
    deal = run.deal
    game = f"probe.create(rules, {deal.seed}, {deal.mods!r}, {deal.setup!r})"
    return f"{replay}.start({game}, {bytes(run.trace)!r})"
