"""Opens what tapes arrive in: files, folders, zips and mail, one inside another."""

import io
import lzma
import mimetypes
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from tapdeck.tape import PREFIX
from tapdeck_tools.errors import BadInput
from tapdeck_tools.progress import Tell, progress
from tapdeck_tools.tapes import mail, markup
from tapdeck_tools.tapes.finder import Finder, Found
from tapdeck_tools.text import decode

MAX_FILE_BYTES = 32 << 20
MAX_UNPACKED_BYTES = 128 << 20  # of all the files in one zip, and in the zips inside it
MAX_MEMBERS = 10_000
MAX_DEPTH = 5  # of zips and mails inside one another

_ZIP_MARK = b"PK\x03\x04"
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OSError)
_DOCUMENT_MARKS = {"[Content_Types].xml", "META-INF/manifest.xml"}  # .docx, .xlsx, .odt and their kin
_TYPED = re.compile(r"https?://|TAP(DECK|PAGE)-\S*-E(ND|OP)$")  # a link or a tape in place of a path
_TYPES = mimetypes.MimeTypes()  # Python's own table, which is the same on every computer


@dataclass(frozen=True)
class Search:
    found: list[Found]
    skipped: list[str]  # a line for each file that gave nothing, with the reason


def search(paths: Sequence[str]) -> Search:
    """Every tape in some files and folders; `-` is standard input. Raises BadInput if there is none."""
    with progress() as tell:
        reader = _Reader(tell)
        for path in dict.fromkeys(paths):
            reader.path(path)
        found = reader.finder.found()
    if not found:
        more = f" (and {len(reader.unread) - 1} more)" if len(reader.unread) > 1 else ""
        cause = f"; skipped {reader.unread[0]}{more}" if reader.unread else ""
        raise BadInput(f"{', '.join(paths)}: no tape found (a tape starts with {PREFIX}){cause}")
    return Search(found, reader.unread + [f"{name}: it holds no tape" for name in reader.finder.empty()])


def _contents(name: str, file: IO[bytes]) -> bytes:
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"{name}: the file is over the limit of {MAX_FILE_BYTES >> 20} MB")
    return data


def _refuse_media(name: str, kind: str | None) -> None:
    if (kind or "").startswith(("image/", "audio/", "video/")):
        raise BadInput(f"{name}: no tape is read from a picture, a sound or a film")


class _Reader:
    """A file that the user named must be readable. One inside it that is not is noted, and the rest go on."""

    def __init__(self, tell: Tell) -> None:
        self.finder = Finder()
        self.unread: list[str] = []
        self._tell = tell
        self._folders: set[Path] = set()
        self._bytes_left = self._members_left = 0

    def path(self, path: str) -> None:
        self._bytes_left, self._members_left = MAX_UNPACKED_BYTES, MAX_MEMBERS
        if path == "-":
            self._data(path, _contents(path, sys.stdin.buffer), 0)
        elif _TYPED.match(path) and not os.path.exists(path):
            self._text("argument", path)
        elif Path(path).is_dir():
            self._folder(Path(path))
        else:
            with open(path, "rb") as file:
                if file.seekable() and file.peek().startswith(_ZIP_MARK):  # its films may be of any size
                    self._zip(path, file, 0)
                else:
                    self._data(path, _contents(path, file), 0)

    def _folder(self, folder: Path) -> None:
        if folder.resolve() in self._folders:  # a link may lead back
            return
        self._folders.add(folder.resolve())
        for entry in sorted(folder.iterdir()):
            try:
                if entry.name.startswith("."):
                    raise BadInput(f"{entry}: it is hidden; name it to have it read")
                if entry.is_file():
                    _refuse_media(str(entry), _TYPES.guess_type(entry.name)[0])
                elif not entry.is_dir():
                    raise BadInput(f"{entry}: it is neither a file nor a folder")
                self.path(str(entry.absolute() if str(entry) == "-" else entry))
            except BadInput as error:
                self.unread.append(str(error))
            except OSError as error:
                self.unread.append(f"{entry}: {error.strerror}")

    def _data(self, name: str, data: bytes, depth: int) -> None:
        self._tell(f"Looking for tapes in {name}")
        if depth > MAX_DEPTH:
            raise BadInput(f"{name}: it is inside more than {MAX_DEPTH} zips or mails")
        if data.startswith(_ZIP_MARK):
            self._zip(name, io.BytesIO(data), depth)
            return
        text = decode(data, name, ascii_is_enough=True)
        messages = mail.split(text)
        if not messages:
            self._text(name, text)
        for number, message in enumerate(messages, 1):
            self._mail(f"{name}/mail {number}" if len(messages) > 1 else name, message, depth)

    def _text(self, name: str, text: str) -> None:
        for reading in markup.readings(text):
            self.finder.add(name, reading)

    def _zip(self, name: str, file: IO[bytes], depth: int) -> None:
        try:
            archive = zipfile.ZipFile(file)
        except _ZIP_ERRORS as error:
            raise BadInput(f"{name}: the zip is damaged or cut off ({error})") from error
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if len(members) > self._members_left:
            raise BadInput(f"{name}: the zip is over the limit of {MAX_MEMBERS:,} files")
        self._members_left -= len(members)
        document = not _DOCUMENT_MARKS.isdisjoint(archive.namelist())
        if not members:
            self.finder.add(name, "")
        for member in members:
            label = f"{name}/{member.filename}"
            try:
                self._data(name if document else label, self._unpack(label, archive, member), depth + 1)
            except BadInput as error:
                self.unread.append(str(error))

    def _unpack(self, name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
        _refuse_media(name, _TYPES.guess_type(member.filename)[0])
        if member.flag_bits & 1:
            raise BadInput(f"{name}: it has a password; unpack the zip first")
        if member.file_size > MAX_FILE_BYTES:
            raise BadInput(f"{name}: the file is over the limit of {MAX_FILE_BYTES >> 20} MB")
        if member.file_size > self._bytes_left:
            raise BadInput(f"{name}: the zip unpacks to over the limit of {MAX_UNPACKED_BYTES >> 20} MB")
        self._bytes_left -= member.file_size
        try:
            with archive.open(member) as file:
                return _contents(name, file)
        except _ZIP_ERRORS as error:
            raise BadInput(f"{name}: it cannot be unpacked ({error})") from error

    def _mail(self, name: str, message: str, depth: int) -> None:
        try:
            parts = list(mail.parts(message))
        except RecursionError as error:
            raise BadInput(f"{name}: the mail's parts are nested too deeply") from error
        for part in parts:
            if isinstance(part, str):
                self._text(name, part)
                continue
            label = f"{name}/{part.filename}" if part.filename else name
            try:
                _refuse_media(label, part.media_type)
                self._data(label, part.data, depth + 1)
            except BadInput as error:
                self.unread.append(str(error))
