"""Makes a built drive playable on the emulator, which runs source and not .mpy files.

A compiled file is played from a source only if compiling that source gives the very same file.
"""

from collections.abc import Mapping
from pathlib import Path

from tapdeck_emulator import settings
from tapdeck_emulator.drive import Compiled, from_folder
from tapdeck_tools.deploy import build, bundle
from tapdeck_tools.deploy.compiler import MICROPYTHON, Compiler, compiled_path
from tapdeck_tools.deploy.payload import SOURCE
from tapdeck_tools.deploy.settings import for_board
from tapdeck_tools.deploy.target import PICO
from tapdeck_tools.errors import BadInput

Files = dict[str, Path | bytes]


def _bytes(file: Path | bytes) -> bytes:
    return file.read_bytes() if isinstance(file, Path) else file


def check_board(folder: Path, board: str) -> None:
    if board != PICO and (folder / "main.py").is_file() and not (folder / "code.py").is_file():
        raise BadInput(f"--drive {folder}: it starts from main.py, as a Pico does; add --board {PICO}")


def playable(folder: Path) -> Files:
    """The folder's files for a `Machine`, each of Tapdeck's compiled files together with its source."""
    files: Files = {**from_folder(folder)}
    if settings.PATH in files:
        files[settings.PATH] = for_board(_bytes(files[settings.PATH]), {}, f"--drive {folder}")
    for bundled in [path for path in files if _is_bundle(path)]:
        try:
            _unbundle(files, bundled.removesuffix(bundle.SUFFIX))
        except ValueError as error:
            raise BadInput(f"--drive {folder}: {bundled} is damaged; deploy again") from error
    own = {
        path.removesuffix(SOURCE) + ".py": file
        for path, file in files.items()
        if path.startswith(build.GAMES) and path.endswith(SOURCE)
    }
    ours = build.for_boards()
    files |= _matched(files, ours, line_numbers=False) | _matched(files, own, line_numbers=True)
    for path, file in files.items():
        loaded = path.endswith(".mpy") and path.removesuffix(".mpy") + ".py" not in files
        if loaded and path.startswith(build.FOLDERS) and not isinstance(file, Compiled):
            raise BadInput(
                f"--drive {folder}: the emulator cannot run {path}: it needs the source of a compiled file, "
                "and neither the drive nor this version of Tapdeck has that; deploy again, or with --source"
            )
    return files


def _is_bundle(path: str) -> bool:
    return path.endswith(bundle.SUFFIX) and f"{path.removesuffix(bundle.SUFFIX)}/".startswith(build.FOLDERS)


def _unbundle(files: Files, folder: str) -> None:
    packed = files.pop(folder + bundle.SUFFIX)
    for path in [path for path in files if path.startswith(folder + "/")]:
        del files[path]  # on a Pico, the mount hides it
    files.update(bundle.contents(folder, _bytes(packed)))


def _matched(files: Files, sources: Mapping[str, Path | bytes], line_numbers: bool) -> Files:
    needed = [path for path in sources if "/" in path and compiled_path(path) in files and path not in files]
    if not needed:
        return {}
    # Tapdeck's own modules are shrunk together, so all are built, whichever are needed.
    texts = {path: _bytes(sources[path]) for path in (needed if line_numbers else sources)}
    built = build.compiled(texts, Compiler(MICROPYTHON), line_numbers)
    matched: Files = {}
    for path in needed:
        found = _bytes(files[compiled_path(path)])
        if found[1:] == built[compiled_path(path)][1:]:  # the first byte only names the runtime
            matched[compiled_path(path)] = Compiled(found, sources[path])
    return matched
