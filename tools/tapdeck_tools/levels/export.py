"""`tapdeck levels export`: a compact file of levels as one JSON file each."""

import argparse
import json
from pathlib import Path

from tapdeck.games import cups
from tapdeck.games.cups.level import pack_size, read_record
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.levels import files
from tapdeck_tools.levels.design import Design, from_record

CAMPAIGN = Path(cups.__file__).with_name(cups.DATA)


def unpack(path: Path) -> list[Design]:
    content = path.read_bytes()

    def read(offset: int, size: int) -> bytes:
        return content[offset : offset + size]

    try:
        return [from_record(read_record(read, number), number) for number in range(1, pack_size(read) + 1)]
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from error


def run(args: argparse.Namespace) -> int:
    designs = unpack(args.pack or CAMPAIGN)
    files.claim(args.out, args.force)
    files.save_folder(args.out, designs)
    line = printable(f"Wrote {len(designs)} levels to {args.out}.")
    print(json.dumps({"folder": str(args.out), "count": len(designs)}) if args.json else line)
    return 0
