"""Works out the steps of a deploy without touching the board.

Whatever step is the last to happen, planning again leads to the same end. Nothing is overwritten or
removed unless it is known to be ours or has been backed up.
"""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Literal

from tapdeck_tools.deploy import manifest, settings
from tapdeck_tools.deploy.payload import Payload
from tapdeck_tools.deploy.volume import Volume, digest
from tapdeck_tools.errors import BadInput

SETTINGS = "settings.toml"
BACKUPS = "tapdeck-backup"
PENDING = ".new"  # a "backup" or "replace" is written under this suffix and then renamed


@dataclass(frozen=True)
class Step:
    action: Literal["backup", "remove", "copy", "replace"]
    path: str
    data: bytes = b""


@dataclass
class Plan:
    steps: list[Step] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unchanged: int = 0


class _Planner:
    def __init__(self, volume: Volume, payload: Payload) -> None:
        self.volume = volume
        self.payload = payload
        self.plan = Plan()
        self.wanted = payload.files | payload.own
        self.shadows = dict(payload.shadows)
        self.listed = manifest.parse(self.read_replaced(manifest.PATH))
        self.marks = {(entry.path, entry.mark) for entry in self.listed}

    def read_replaced(self, path: str) -> bytes:
        """FAT deletes a file before renaming onto it, so only the pending copy may be left."""
        data = self.volume.read(path)
        return (self.volume.read(path + PENDING) if data is None else data) or b""

    def users_version(self, path: str) -> bytes | None:
        """The file's contents, if it exists and no deploy or plain copy put them there."""
        found = self.volume.digest(path)
        if found is None or (path, manifest.mark(found)) in self.marks:
            return None
        data = self.volume.read(path) or b""
        ours = self.wanted.get(path) or self.shadows.get(path) or b""
        return None if ours.startswith(data) else data  # the start of ours: a copy that was cut short

    def yield_library(self, library: str) -> None:
        """Leave a library alone if the user has a copy, which their other programs may need."""
        inside = [f"{library}/{name}" for name in self.volume.entries(library) or () if name[0] not in "._"]
        theirs = [
            library + ".py",
            library + ".mpy",
            library + "/__init__.py",
            library + "/__init__.mpy",
            *inside,
        ]
        if any(self.volume.entries(path) is not None or self.users_version(path) for path in theirs):
            prefixes = (library + ".", library + "/")
            self.wanted = {path: data for path, data in self.wanted.items() if not path.startswith(prefixes)}
            self.shadows = {
                path: data for path, data in self.shadows.items() if not path.startswith(prefixes)
            }
            self.listed = {entry for entry in self.listed if not entry.path.startswith(prefixes)}
            self.plan.notes.append(f"kept your own {library}")

    def back_up(self, path: str) -> None:
        data = self.users_version(path)
        if data is None:
            return
        first = PurePosixPath(BACKUPS, path)
        for count in itertools.count(1):
            place = str(first.with_stem(f"{first.stem}-{count}") if count > 1 else first)
            there = self.volume.read(place)
            if there in (None, data):
                break
        if there != data:
            self.plan.steps.append(Step("backup", place, data))
        self.plan.notes.append(f"your {path} is kept as {place}")

    def remove_stale(self) -> None:
        stale = {entry.path for entry in self.listed if entry.owner == "ours"} - self.wanted.keys()
        gone = set()
        for path in sorted(stale | self.shadows.keys()):
            if self.volume.digest(path) is None:
                continue
            if path in self.shadows:
                self.back_up(path)
            elif self.users_version(path):
                self.plan.notes.append(f"kept {path}: Tapdeck no longer needs it, but you changed it")
                continue
            self.plan.steps.append(Step("remove", path))
            gone.add(path)
        # An empty folder would hide a module of the same name.
        for folder in sorted(_folders(*stale) - _folders(*self.wanted), reverse=True):
            names = self.volume.entries(folder)
            if names is not None and {f"{folder}/{name.removeprefix('._')}" for name in names} <= gone:
                self.plan.steps.append(Step("remove", folder))
                gone.add(folder)

    def replace(self, path: str, data: bytes) -> None:
        if self.volume.read(path) != data or self.volume.digest(path + PENDING) is not None:
            self.plan.steps.append(Step("replace", path, data))

    def make(self, values: Mapping[str, str]) -> Plan:
        new_settings = settings.updated(self.read_replaced(SETTINGS), values)
        for library in self.payload.libraries:
            self.yield_library(library)
        changed = [path for path, data in self.wanted.items() if self.volume.digest(path) != digest(data)]
        self.plan.unchanged = len(self.wanted) - len(changed)
        for path in changed:
            self.back_up(path)
        self.remove_stale()

        own = self.payload.own
        final = manifest.entries(
            {path: self.wanted[path] for path in self.wanted.keys() - own.keys()}, "ours"
        )
        final |= manifest.entries(own, "own")
        final |= {entry for entry in self.listed if entry.owner == "own" and entry.path not in self.wanted}
        # Until a file has been copied, its old version must stay on the list too.
        start = self.payload.start
        during = final | {entry for entry in self.listed if entry.path in changed}
        self.replace(manifest.PATH, manifest.encode(during))
        self.plan.steps += [Step("copy", path, self.wanted[path]) for path in changed if path != start]
        after = final | {entry for entry in during if entry.path == start}
        if after != during:
            self.plan.steps.append(Step("replace", manifest.PATH, manifest.encode(after)))
        self.replace(SETTINGS, new_settings)
        if start in changed:
            self.plan.steps.append(Step("copy", start, self.wanted[start]))
        return self.plan


def _folders(*paths: str) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}


def make(volume: Volume, payload: Payload, values: Mapping[str, str]) -> Plan:
    """`values` go into settings.toml."""
    return _Planner(volume, payload).make(values)


def check_space(volume: Volume, plan: Plan) -> None:
    """Refuse a plan that at any step needs more room than there is."""
    free, cluster = volume.space()

    def rounded(data: bytes | None) -> int:
        return -(-len(data or b"") // cluster) * cluster

    new_folders = _folders(*(step.path for step in plan.steps if step.action != "remove"))
    used = peak = cluster * sum(volume.entries(folder) is None for folder in new_folders)
    if used + sum(rounded(step.data) for step in plan.steps) <= free:
        return  # it fits even if nothing is freed, so there is no need to read the old files
    sizes: dict[str, int] = {}
    for step in plan.steps:
        if step.path not in sizes:
            is_folder = volume.entries(step.path) is not None
            sizes[step.path] = 0 if is_folder else rounded(volume.read(step.path))
        old, new = sizes[step.path], rounded(step.data)
        peak = max(peak, used + new - (0 if step.action == "replace" else old))
        used += new - old
        sizes[step.path] = new
    if peak > free:
        raise BadInput(
            f"{volume.name}: not enough free space: Tapdeck needs {-(-peak // 1024)} KB "
            f"and {free // 1024} KB is free; remove some files, and empty the drive's trash"
        )


class NotStored(Exception):
    """A file read back differently from how it was written."""


def carry_out(volume: Volume, step: Step) -> None:
    if step.action == "remove":
        volume.remove(step.path)
        return
    path = step.path if step.action == "copy" else step.path + PENDING
    if step.action == "replace" and volume.digest(step.path) is None:
        # A pending copy that stands alone must always be a whole one.
        if volume.digest(path) is None:
            volume.write(step.path, b"")
        else:
            volume.rename(path, step.path)
    volume.write(path, step.data)
    if volume.digest(path) != digest(step.data):
        raise NotStored(step.path)
    if path != step.path:
        volume.rename(path, step.path)
