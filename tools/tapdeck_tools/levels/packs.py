"""The compact file of levels that a board reads."""

from collections.abc import Sequence
from pathlib import Path

from tapdeck.games import cups
from tapdeck.games.cups.pack import MAGIC, pack_size, read_record
from tapdeck_tools import outputs
from tapdeck_tools.errors import BadInput
from tapdeck_tools.levels import files, folders
from tapdeck_tools.levels.design import Design, from_record

CAMPAIGN = Path(cups.__file__).with_name(cups.DATA)
KIND = outputs.Kind("a pack of levels", lambda head: head.startswith(MAGIC))


def pack(records: Sequence[bytes]) -> bytes:
    """Records behind an index, so that one can be read without the others."""
    offsets = [len(MAGIC) + 2 + 3 * (len(records) + 1)]
    for record in records:
        offsets.append(offsets[-1] + len(record))
    index = b"".join(offset.to_bytes(3, "big") for offset in offsets)
    return MAGIC + len(records).to_bytes(2, "big") + index + b"".join(records)


def unpack(path: Path) -> list[Design]:
    content = path.read_bytes()

    def read(offset: int, size: int) -> bytes:
        return content[offset : offset + size]

    try:
        return [from_record(read_record(read, number), number) for number in range(1, pack_size(read) + 1)]
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from error


def pack_folder(path: Path) -> bytes:
    """A folder of level files as the one file that the board reads. Raises BadInput."""
    try:
        paths = folders.level_files(path)
        if missing := folders.stray(path) or folders.gap(path):
            raise BadInput(missing)
        return pack([files.load_playable(file).record() for file in paths])
    except OSError as error:
        raise BadInput(f"{error.filename or path}: {error.strerror}") from error


def claim(path: Path, force: bool) -> None:
    """Make sure that a pack may be written here. Even `force` replaces nothing but a pack."""
    outputs.guard(("--pack", path, KIND))
    if path.is_file() and path.stat().st_size and not force:
        raise BadInput(
            f"--pack: {path} holds levels already; choose another name, or add --force to replace it"
        )


def export(path: Path | None, folder: Path, force: bool) -> int:
    """Write a pack, or else the shipped campaign, as a folder of levels. Returns how many."""
    designs = unpack(path or CAMPAIGN)
    folders.claim(folder, force, path)
    folders.save_folder(folder, designs)
    return len(designs)
