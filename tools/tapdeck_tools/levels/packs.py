"""The compact file of levels that a board reads."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from pathlib import Path

from tapdeck.games import cups
from tapdeck.games.cups.pack import MAGIC, PLAIN, SQUEEZED, pack_end, pack_size, read_record
from tapdeck_tools import outputs
from tapdeck_tools.errors import BadInput
from tapdeck_tools.levels import files, folders
from tapdeck_tools.levels.design import Design, from_record

CAMPAIGN = Path(cups.__file__).with_name(cups.DATA)
KIND = outputs.Kind("a pack of levels", lambda head: head.startswith(MAGIC))


def pack(records: Sequence[bytes], pairs: bytes = b"") -> bytes:
    """Records behind an index, so that one can be read without the others."""
    head = MAGIC + bytes([SQUEEZED if pairs else PLAIN]) + len(records).to_bytes(2, "big")
    offsets = [len(head) + 3 * (len(records) + 1) + len(pairs)]
    for record in records:
        offsets.append(offsets[-1] + len(record))
    index = b"".join(offset.to_bytes(3, "big") for offset in offsets)
    return head + index + pairs + b"".join(records)


def squeeze(records: Sequence[bytes]) -> bytes:
    """A pack of about half the size: each byte value that no record uses stands for the commonest pair."""
    pairs = [bytes([code, 0]) for code in range(256)]
    for code in sorted(set(range(256)).difference(*records)):
        for pair, _ in Counter(chain.from_iterable(map(pairwise, records))).most_common(1):
            pairs[code] = bytes(pair)
            records = [record.replace(pairs[code], bytes([code])) for record in records]
    return pack(records, b"".join(pairs))


def unpack(path: Path) -> list[Design]:
    content = path.read_bytes()

    def read(offset: int, size: int) -> bytes:
        return content[offset : offset + size]

    try:
        return [from_record(read_record(read, number), number) for number in range(1, pack_size(read) + 1)]
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from error


def following(path: Path) -> bytes:
    """The pack that follows the first in a file, if any. In the shipped file, released tapes need it."""
    content = path.read_bytes() if path.is_file() else b""
    try:
        rest = content[pack_end(lambda offset, size: content[offset : offset + size]) :]
    except ValueError:
        return b""
    return rest if rest.startswith(MAGIC) and len(rest) < len(content) else b""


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
