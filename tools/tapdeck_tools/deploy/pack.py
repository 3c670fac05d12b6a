"""The built drive as a zip, for someone who has no Python."""

import io
import zipfile
from collections.abc import Collection, Mapping

from tapdeck_tools import outputs
from tapdeck_tools.deploy import manifest, payload, target
from tapdeck_tools.deploy.compiler import LINUX, Compiler
from tapdeck_tools.ownboard.facts import BoardFile

# A Word document is a zip too, and so is someone's archive of photographs.
KIND = outputs.Kind("a packed drive", lambda head: head.startswith(b"PK") and b"boards/__init__." in head)


def files(
    board: str | None, own: Mapping[str, bytes], file: BoardFile | None = None, without: Collection[str] = ()
) -> dict[str, bytes]:
    """By path, with the start file last. A settings.toml would replace the player's own, so there is none."""
    runtime = target.runtime(board)
    built = payload.make(runtime, None if runtime == LINUX else Compiler(runtime), own, without)
    if file:
        built.add_board(file)
    packed = built.files | built.own | {manifest.PATH: manifest.encode(built.entries())}
    return dict(sorted(packed.items(), key=lambda item: (item[0] == built.start, item[0])))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in files.items():
            member = zipfile.ZipInfo(path)
            member.external_attr = 0o100644 << 16  # an ordinary file that all may read
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
