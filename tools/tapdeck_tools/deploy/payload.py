"""The files that a deploy puts on a board, or a pack in its zip."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tapdeck_tools import owngame
from tapdeck_tools.deploy import build, bundle, left_out, manifest
from tapdeck_tools.deploy.build import GAMES
from tapdeck_tools.deploy.compiler import CIRCUITPYTHON, MICROPYTHON, Compiler, compiled_path
from tapdeck_tools.errors import BadInput
from tapdeck_tools.ownboard.facts import BoardFile, drive_path

OWN_LEVELS = GAMES + "cups/own.bin"
BOOT = "boot.py"  # only CircuitPython needs it
SOURCE = ".source"  # the text of a user's compiled game, under a name that import passes over


@dataclass
class Payload:
    start: str  # the file that the board runs; it is written last
    files: dict[str, bytes]
    own: dict[str, bytes] = field(default_factory=dict)  # the user's games and levels: never dropped
    # Files that would be run in place of the above and so must go, each with our own version of it.
    shadows: dict[str, bytes] = field(default_factory=dict)
    own_shadows: dict[str, bytes] = field(default_factory=dict)  # other forms of the user's games
    spared: set[str] = field(default_factory=set)  # the user's files that stay, although we have such a file

    @property
    def compiled(self) -> bool:
        return any(path.endswith(".mpy") for path in self.files)

    def entries(self) -> set[manifest.Entry]:
        return manifest.entries(self.files, "ours") | manifest.entries(self.own, "own")

    def give_way(self, path: str) -> None:
        """To the user's board file. It stays source, which a board prefers to our compiled one."""
        self.files.pop(path, None)
        self.shadows.pop(path, None)
        self.spared.add(path)

    def add_board(self, file: BoardFile) -> None:
        path = drive_path(file.board_id)
        self.give_way(path)
        self.own[path] = file.source

    def add_own(self, files: Mapping[str, bytes], compiler: Compiler | None) -> None:
        for path, data in files.items():
            if not path.endswith(".py"):
                self.own[path] = data
            elif compiler:
                self.own |= build.compiled({path: data}, compiler, line_numbers=True)
                self.own[path.removesuffix(".py") + SOURCE] = data
                self.own_shadows[path] = data
            else:
                self.own[path] = data
                stem = path.removesuffix(".py")
                self.own_shadows |= {stem + ".label": b"", stem + ".mpy": b"", stem + SOURCE: data}


def own_files(games: Sequence[Path], levels: Path | None) -> dict[str, bytes]:
    """The user's games, as source, with their data and levels, by path on the drive."""
    own: dict[str, bytes] = {}
    for game in games:
        for name, data in owngame.files(game).items():
            if own.setdefault(GAMES + name, data) != data:
                raise BadInput(f"{game}: another game already has a file called {name}; rename one")
    if levels is not None:
        from tapdeck_tools.levels.packs import pack_folder  # it loads a solver that other deploys never need

        own[OWN_LEVELS] = pack_folder(levels)
    return own


def make(
    runtime: str, compiler: Compiler | None, own: Mapping[str, bytes], without: Collection[str] = ()
) -> Payload:
    """With no compiler, the drive is source. `without` has the ids of built-in games to leave out."""
    if OWN_LEVELS in own and left_out.game_of(OWN_LEVELS) in without:
        raise BadInput("--levels: they are for Cup Jam, which --without leaves out")
    sources = build.sources(runtime)
    files = build.usable(build.compiled(sources, compiler), runtime) if compiler else sources
    if runtime != CIRCUITPYTHON:
        del files[BOOT]  # only now, so that every runtime gets the same short names
    files = {path: data for path, data in files.items() if left_out.game_of(path) not in without}
    if compiler and runtime == MICROPYTHON:
        files = bundle.bundled(files)
    payload = Payload(build.start_file(runtime), files)
    copied = build.for_browser() | sources  # a plain copy brings the browser's driver too
    payload.shadows = {path: data for path, data in copied.items() if path not in files}
    if runtime == CIRCUITPYTHON:
        payload.shadows["code.txt"] = b""
    if taken := own.keys() & (files.keys() | sources.keys() | set(map(compiled_path, sources))):
        raise BadInput(f"--game: Tapdeck already has a file called {min(taken)}; rename yours")
    payload.add_own(own, compiler)
    return payload
