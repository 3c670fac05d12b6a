"""The league's one SQLite file: opening it, changing it safely and backing it up."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from tapdeck_tools.errors import BadInput

FILE = "league.db"
VERSION = 1
_APPLICATION = int.from_bytes(b"TDLG")  # in the file's header, which tells ours from other databases
_PATIENCE_S = 10  # for another process to finish a change

Db = sqlite3.Connection


def server_lock(folder: Path) -> FileLock:
    """A server holds it, since only that knows which tapes have arrived and are still being replayed."""
    return FileLock(folder / "league.lock")


def make_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"--data {folder}: not a folder")
    folder.mkdir(0o700, parents=True, exist_ok=True)


@contextmanager
def opened(folder: Path, create: bool = False) -> Iterator[Db]:
    """Any thread may use it, one at a time. What SQLite raises comes out as BadInput."""
    path = folder / FILE
    if not path.exists():
        if not create:
            raise BadInput(f"--data {folder}: there is no league here; it would be in {FILE}")
        path.touch(0o600)  # it will hold players' wallets
    try:
        with closing(sqlite3.connect(path, _PATIENCE_S, isolation_level=None, check_same_thread=False)) as db:
            db.row_factory = sqlite3.Row
            db.execute("PRAGMA synchronous = FULL")  # a commit returns only once the disk has it
            db.execute("PRAGMA foreign_keys = ON")
            if create and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                _create(db)
            _check_version(db, path)
            db.execute("PRAGMA journal_mode = WAL")  # in which reading never waits for writing
            yield db
    except sqlite3.Error as error:
        raise BadInput(f"{path}: {error}") from error


def _create(db: Db) -> None:
    schema = resources.files(__package__).joinpath("schema.sql").read_text("utf-8")
    marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {VERSION};"
    db.executescript(f"BEGIN; {schema} {marks} COMMIT;")


def _check_version(db: Db, path: Path) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise BadInput(f"{path}: this is not a league's database")
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version != VERSION:
        raise BadInput(f"{path}: it is from a newer version (schema {version}): update Tapdeck")


@contextmanager
def changing(db: Db) -> Iterator[None]:
    """All or nothing. If this ends without an error, the change is on the disk."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def reading(db: Db) -> Iterator[None]:
    """For queries that must agree with one another."""
    db.execute("BEGIN")
    with db:
        yield


def revision(db: Db) -> int:
    """A number that changes whenever another connection has changed anything."""
    return int(db.execute("PRAGMA data_version").fetchone()[0])


def back_up(db: Db, path: Path) -> None:
    """One file that stands alone, and appears whole or not at all. The server may be running."""
    with TemporaryDirectory(prefix=".tapdeck-", dir=path.parent) as scratch:
        spare = Path(scratch, FILE)
        spare.touch(0o600)
        try:
            with closing(sqlite3.connect(spare)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error as error:
            raise BadInput(f"{path}: the backup failed: {error}") from error
        os.replace(spare, path)
