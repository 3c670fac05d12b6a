"""A Pico's firmware/ as one file, because its flash gives every file a block of 4 KB and a Pico W has 212."""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

PATH = "firmware.bundle"
_FOLDER = "firmware"
_READER = Path(__file__).with_name("bundle_reader.py")


def bundled(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The drive with its firmware/ in one file, which its main.py mounts."""
    index: dict[str, list[int]] = {"": []}
    body, rest = b"", {}
    for path, data in files.items():
        if not path.startswith(_FOLDER + "/"):
            rest[path] = data
            continue
        inside = PurePosixPath(path.removeprefix(_FOLDER))
        index |= {str(folder): [] for folder in inside.parents[:-1]}
        index[str(inside)] = [len(body), len(data)]
        body += data
    rest[PATH] = json.dumps(index, separators=(",", ":")).encode() + b"\n" + body
    rest["main.py"] = _READER.read_bytes() + b"\n\nmount_bundle()\n\n" + rest["main.py"]
    return rest


def contents(bundle: bytes) -> dict[str, bytes]:
    """The files in a bundle, by their path on the drive. Raises ValueError if it is damaged."""
    index, _, body = bundle.partition(b"\n")
    try:
        places = {_FOLDER + path: place for path, place in json.loads(index).items() if place}
        return {path: body[start : start + size] for path, (start, size) in places.items()}
    except (AttributeError, TypeError) as error:
        raise ValueError("not a bundle") from error
