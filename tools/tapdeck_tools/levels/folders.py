"""A folder of levels: Level_1.json, Level_2.json and so on."""

import re
from collections.abc import Container
from dataclasses import replace
from pathlib import Path

from tapdeck_emulator import atomic
from tapdeck_tools.errors import BadInput
from tapdeck_tools.levels.design import MAX_LEVELS, Design
from tapdeck_tools.levels.files import dumps, number_of

_NEAR_NAME = re.compile(r"level[\W_]*([0-9]{1,9})(\D.*)?\.json(\.txt)?", re.IGNORECASE)


def save_folder(folder: Path, designs: list[Design], spare: Container[Path] = ()) -> None:
    """Make these the folder's levels, in this order and numbered from 1, and remove any others.

    The files in `spare` stay as they are.
    """
    old = numbered(folder) if folder.is_dir() else {}
    contents = {}
    for number, design in enumerate(designs, 1):
        path = old.pop(number, folder / f"Level_{number}.json")
        content = dumps(replace(design, number=number)).encode()
        if path not in spare and (not path.exists() or path.read_bytes() != content):
            contents[path] = content
    atomic.write_all(contents)
    for path in reversed(old.values()):
        path.unlink()


def claim(folder: Path, force: bool, pack: Path | None) -> None:
    """Make sure that a folder may be filled with levels, and that this would not take the place of `pack`."""
    if pack:
        place, target = pack.resolve(), folder.resolve()
        if target.is_relative_to(place) or (place.parent == target and number_of(place)):
            raise BadInput(f"--pack: the levels in {folder} would take the place of {pack}; rename one")
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder}: not a folder")
    if folder.exists() and numbered(folder) and not force:
        raise BadInput(
            f"{folder}: it has levels already; choose another folder, or add --force to replace them"
        )


def numbered(folder: Path) -> dict[int, Path]:
    """A folder's level files, in the order of their numbers."""
    paths: dict[int, Path] = {}
    for path in sorted(folder.iterdir()):
        number = number_of(path)
        if number is not None:
            if not 1 <= number <= MAX_LEVELS:
                raise BadInput(f"{path}: levels are numbered from 1 to {MAX_LEVELS}")
            if paths.setdefault(number, path) != path:
                raise BadInput(f"{path}: {paths[number].name} is level {number} too")
    return dict(sorted(paths.items()))


def gap(folder: Path, first: int = 1, last: int = MAX_LEVELS) -> str:
    """Which numbers a folder skips, in words; empty if none."""
    paths = numbered(folder)
    missing = [f"Level_{n}.json" for n in range(first, min(last, max(paths, default=0))) if n not in paths]
    more = f" and {len(missing) - 5} more" if len(missing) > 5 else ""
    return f"{folder}: a gap in the numbering: {', '.join(missing[:5])}{more} missing" if missing else ""


def stray(folder: Path) -> str:
    """A file that would be one more level if it were rightly named, in words; empty if none."""
    paths = numbered(folder)
    for path in sorted(folder.iterdir()):
        if (match := _NEAR_NAME.fullmatch(path.name)) and int(match[1]) not in paths:
            return f"{path}: its name leaves it out; call it Level_{int(match[1]) or 'N'}.json"
    return ""


def level_files(folder: Path) -> list[Path]:
    paths = list(numbered(folder).values())
    if not paths:
        raise BadInput(
            f"{folder}: it has no level files; they are named Level_1.json, Level_2.json and so on"
        )
    return paths
