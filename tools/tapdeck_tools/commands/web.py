"""`tapdeck web`: writes the console as one web page, and the drive's zip beside it."""

import argparse
import json
import sys
from pathlib import Path

from tapdeck_emulator import atomic
from tapdeck_tools import outputs, owngame
from tapdeck_tools.deploy import pack, payload
from tapdeck_tools.errors import printable
from tapdeck_tools.progress import progress
from tapdeck_tools.tapes import links
from tapdeck_tools.web import site, vm


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help=f"where to write {site.PAGE} and {site.DRIVE}")
    add("--game", action="append", default=[], type=Path, metavar="FILE", help="add your game; repeatable")
    add("--levels", type=Path, metavar="DIR", help="add this folder of Cup Jam levels")
    add("--url", help=f"where share texts link to (default: ${links.SETTING}, else the page's own address)")
    add("--json", action="store_true", help="print the outcome as JSON")


def run(args: argparse.Namespace) -> int:
    url = links.checked(args.url, "--url") if args.url else links.from_environment()
    page, drive = args.folder / site.PAGE, args.folder / site.DRIVE
    outputs.guard(("web", page, site.KIND), ("web", drive, pack.KIND))
    own = payload.own_files(args.game, args.levels)
    with progress("Fetching the browser's MicroPython") as tell:
        files = site.files(vm.find(), own, url, tell)
    atomic.write_all({args.folder / name: data for name, data in files.items()})
    for note in owngame.warnings(own, as_source=False):
        print(printable(f"Note: {note}"), file=sys.stderr)
    size = len(files[site.PAGE])
    if args.json:
        print(json.dumps({"page": str(page), "zip": str(drive), "bytes": size}))
    else:
        print(printable(f"Wrote {page} ({size // 1000} KB) and {drive}."))
        print("Open the page in a browser, or copy both files to any static host.")
    return 0
