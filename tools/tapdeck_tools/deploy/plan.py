"""Works out the steps of a deploy without touching the board.

Whatever step is the last to happen, planning again leads to the same end. Nothing is overwritten or
removed unless it is known to be ours or has been backed up.
"""

import functools
import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Literal

from tapdeck_emulator import settings
from tapdeck_tools.deploy import manifest
from tapdeck_tools.deploy.build import FOLDERS
from tapdeck_tools.deploy.payload import BOOT, Payload
from tapdeck_tools.deploy.volume import Volume, digest
from tapdeck_tools.errors import BadInput

BACKUPS = "tapdeck-backup"
PENDING = ".new"  # a "backup" or "replace" is written under this suffix and then renamed
_LITTER = ("__pycache__", ".DS_Store", "Thumbs.db")  # what computers leave in a folder that was copied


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

    def paths(self, action: str) -> list[str]:
        return [step.path for step in self.steps if step.action == action]


def read_replaced(volume: Volume, path: str) -> bytes:
    """FAT deletes a file before renaming onto it, so only the pending copy may be left."""
    data = volume.read(path)
    return (volume.read(path + PENDING) if data is None else data) or b""


class _Planner:
    def __init__(self, volume: Volume, payload: Payload) -> None:
        self.volume = volume
        self.payload = payload
        self.plan = Plan()
        self.wanted = payload.files | payload.own
        self.versions = payload.shadows | payload.own_shadows | self.wanted
        self.listed = manifest.parse(read_replaced(volume, manifest.PATH))
        self.marks = {(entry.path, entry.mark) for entry in self.listed | manifest.released()}
        self.gone: set[str] = set()
        self.entries = functools.cache(volume.entries)  # each look at a Pico is a trip over its serial port

    def exists(self, path: str) -> bool:
        folder, _, name = path.rpartition("/")
        return name.lower() in map(str.lower, self.entries(folder) or ())  # FAT ignores case

    def users_version(self, path: str) -> bytes | None:
        """The file's contents, if it exists and no deploy or plain copy put them there."""
        found = self.volume.digest(path) if self.exists(path) else None
        if found is None or (path, manifest.mark(found)) in self.marks:
            return None
        data = self.volume.read(path) or b""
        return None if self.is_ours(path, data) else data

    def is_ours(self, path: str, data: bytes) -> bool:
        """Also if the copy was cut short, or git for Windows changed the ends of its lines."""
        if path.endswith(".pyi"):  # a plain copy brings these along, and no board reads them
            return True
        forms = data, data.replace(b"\r\n", b"\n")
        cut_short = self.versions.get(path, b"").startswith(forms)
        return cut_short or any((path, manifest.mark(digest(form))) in self.marks for form in forms)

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

    def remove(self, path: str) -> None:
        if path not in self.gone:
            self.plan.steps.append(Step("remove", path))
            self.gone.add(path)

    def retire(self, paths: Iterable[str]) -> None:
        for path in sorted(paths):
            if self.exists(path) and self.volume.digest(path) is not None:
                self.back_up(path)
                self.remove(path)

    def remove_stale(self) -> None:
        installed = {entry.path for entry in self.listed if entry.owner == "ours"}
        copied = {entry.path for entry in manifest.released() if entry.path.startswith(FOLDERS)}
        stale = (installed | copied | self.payload.shadows.keys()) - self.wanted.keys()
        stale -= self.payload.spared
        for path in sorted(installed & stale):
            if not path.startswith(FOLDERS) and self.users_version(path):
                self.plan.notes.append(f"kept {path}: Tapdeck no longer needs it, but you changed it")
                stale.remove(path)
        self.retire(stale)
        needed = _folders(*self.wanted)
        for folder in sorted(_folders(*stale) - needed, reverse=True):
            self.remove_if_empty(folder)  # it would hide a module of the same name
        if self.payload.compiled:
            for folder in sorted(needed):
                self.remove_cache(folder)
        for path in sorted(self.wanted.keys() | needed):
            attributes = str(PurePosixPath(path).with_name("._" + PurePosixPath(path).name))
            if self.exists(attributes):
                self.remove(attributes)

    def remove_cache(self, folder: str) -> None:
        cache = folder + "/__pycache__"
        if cache.startswith(FOLDERS) and self.exists(cache):
            for name in self.entries(cache) or ():
                self.remove(f"{cache}/{name}")
            self.remove(cache)

    def remove_if_empty(self, folder: str) -> None:
        names = self.entries(folder)
        left = [name for name in names or () if f"{folder}/{name}" not in self.gone]
        if names is not None and all(name in _LITTER or name.startswith("._") for name in left):
            self.remove_cache(folder)
            for name in left:
                self.remove(f"{folder}/{name}")
            self.remove(folder)

    def replace(self, path: str, data: bytes) -> None:
        if self.volume.read(path) != data or self.volume.digest(path + PENDING) is not None:
            self.plan.steps.append(Step("replace", path, data))

    def join_users_boot_file(self) -> None:
        """A board runs one boot file. If the user has one, it gets our last line and stays theirs."""
        ours = self.wanted[BOOT]
        path = BOOT if read_replaced(self.volume, BOOT) or self.exists(BOOT) else "boot.txt"
        theirs = read_replaced(self.volume, path)
        if not theirs or path == BOOT and self.is_ours(BOOT, theirs):
            return
        del self.wanted[BOOT]
        self.listed = {entry for entry in self.listed if entry.path != BOOT}
        line = ours.splitlines()[-1]
        if line not in theirs:
            newline = b"\r\n" if b"\r\n" in theirs else b"\n"
            theirs += newline + line + newline
            self.plan.notes.append(f"added a line to your {path}, which keeps the save safe")
        self.replace(path, theirs)

    def make(self, new_settings: bytes) -> Plan:
        payload = self.payload
        if BOOT in self.wanted:
            self.join_users_boot_file()
        changed = [
            path
            for path, data in self.wanted.items()
            if not self.exists(path) or self.volume.digest(path) != digest(data)
        ]
        self.plan.unchanged = len(self.wanted) - len(changed)
        for path in changed:
            self.back_up(path)
        self.remove_stale()

        replaced = self.wanted.keys() | payload.own_shadows.keys()
        final = {entry for entry in payload.entries() if entry.path in self.wanted}
        final |= {entry for entry in self.listed if entry.owner == "own" and entry.path not in replaced}
        # Until a file has been copied or removed, its old version must stay on the list too.
        pending = {*changed, *filter(self.exists, payload.own_shadows)}
        during = final | {entry for entry in self.listed if entry.path in pending}
        self.replace(manifest.PATH, manifest.encode(during))
        self.plan.steps += [
            Step("copy", path, self.wanted[path]) for path in changed if path != payload.start
        ]
        self.retire(payload.own_shadows)  # only now: the drive may hold the one copy of a user's game
        after = final | {entry for entry in during if entry.path == payload.start}
        if after != during:
            self.plan.steps.append(Step("replace", manifest.PATH, manifest.encode(after)))
        self.replace(settings.PATH, new_settings)
        if payload.start in changed:
            self.plan.steps.append(Step("copy", payload.start, self.wanted[payload.start]))
        return self.plan


def _folders(*paths: str) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}


def make(volume: Volume, payload: Payload, new_settings: bytes) -> Plan:
    return _Planner(volume, payload).make(new_settings)


class NoRoom(BadInput):
    def __init__(self, message: str, short_bytes: int, cluster_bytes: int) -> None:
        super().__init__(message)
        self.short_bytes, self.cluster_bytes = short_bytes, cluster_bytes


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
        raise NoRoom(
            f"{volume.name}: not enough free space: Tapdeck needs {-(-peak // 1024)} KB "
            f"and {free // 1024} KB is free; remove some files, and empty the drive's trash",
            peak - free,
            cluster,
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
        raise NotStored(
            f"{volume.name}: {step.path} read back wrongly; replug the board and deploy again. "
            "If it happens again, the drive is damaged"
        )
    if path != step.path:
        volume.rename(path, step.path)
