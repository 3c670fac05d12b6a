"""A Pico's folders of code as one file each: every file takes a block of flash, and a Pico W has 212."""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from tapdeck_tools.deploy.build import GAMES

_FOLDERS = ("firmware", "lib/tapdeck/island", "lib/tapdeck/stage")  # users add no files to these
SUFFIX = ".bundle"
_READER = Path(__file__).with_name("bundle_reader.py")


def folders(files: Mapping[str, bytes]) -> list[str]:
    """Those to bundle. A game with data stays a folder, because a bundled file is read whole."""
    inside = [path.removeprefix(GAMES).partition("/") for path in files if path.startswith(GAMES)]
    packages = {GAMES + game for game, _, rest in inside if rest}
    with_data = {GAMES + game for game, _, rest in inside if rest and not rest.endswith(".mpy")}
    return [*_FOLDERS, *sorted(packages - with_data)]


def bundled(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The drive with each of its `folders` as a file, which its main.py mounts."""
    drive, mounts = dict(files), ""
    for folder in folders(files):
        inside = {
            path.removeprefix(folder): drive.pop(path) for path in files if path.startswith(folder + "/")
        }
        drive[folder + SUFFIX] = _bundle(inside)
        mounts += f'mount_bundle("/{folder}")\n'
    drive["main.py"] = b"\n\n".join((_READER.read_bytes(), mounts.encode(), files["main.py"]))
    return drive


def _bundle(files: Mapping[str, bytes]) -> bytes:
    index: dict[str, list[int]] = {"": []}
    body = b""
    for path, data in files.items():
        index |= {str(folder): [] for folder in PurePosixPath(path).parents[:-1]}
        index[path] = [len(body), len(data)]
        body += data
    return json.dumps(index, separators=(",", ":")).encode() + b"\n" + body


def contents(folder: str, bundle: bytes) -> dict[str, bytes]:
    """The files in a folder's bundle, by their path on the drive. Raises ValueError if it is damaged."""
    index, _, body = bundle.partition(b"\n")
    try:
        places = {folder + path: place for path, place in json.loads(index).items() if place}
        return {path: body[start : start + size] for path, (start, size) in places.items()}
    except (AttributeError, TypeError) as error:
        raise ValueError("not a bundle") from error
