"""`tapdeck levels`: validate, generate, edit, export and play Cup Jam levels."""

import argparse
import importlib
from pathlib import Path

from tapdeck_tools.commands import options
from tapdeck_tools.levels.campaign import ATTEMPTS, SEED
from tapdeck_tools.levels.design import MAX_LEVELS
from tapdeck_tools.levels.solver import DEFAULT_LIMIT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    jobs = parser.add_subparsers(metavar="JOB", dest="job", required=True)

    def job(name: str, summary: str) -> argparse.ArgumentParser:
        return jobs.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")

    add = job("validate", "check that levels balance and can be won").add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="a level file, or a folder of Level_N.json")
    add(
        "--limit",
        type=options.whole(1, 10**8),
        default=DEFAULT_LIMIT,
        metavar="N",
        help="positions to try before giving up (default: %(default)s)",
    )
    add("--json", action="store_true", help="print the findings as JSON")

    add = job("generate", "make a campaign of solved levels").add_argument
    add(
        "--count", type=options.whole(1, MAX_LEVELS), default=500, metavar="N", help="how many (default: 500)"
    )
    add(
        "--seed", type=options.whole(0, 2**32 - 1), default=SEED, metavar="N", help="default: the shipped one"
    )
    add(
        "--attempts",
        type=options.whole(0, 10**5),
        default=ATTEMPTS,
        metavar="N",
        help="tries as asked, and again loosened (default: %(default)s)",
    )
    add(
        "--out", type=Path, metavar="DIR", help="the folder for Level_N.json (default: levels, unless --pack)"
    )
    add("--pack", type=Path, metavar="FILE", help="write the compact file that the board reads")
    add("--force", action="store_true", help="replace the folder's levels, or a --pack that is no pack")
    add("--json", action="store_true", help="print the report as JSON")

    add = job("edit", "open the level editor").add_argument
    add(
        "path",
        nargs="?",
        type=Path,
        default=Path("levels"),
        metavar="PATH",
        help="a folder of levels, or one file (default: levels)",
    )
    add("--scale", type=options.whole(1, 8), metavar="N", help="screen pixels to one of the editor's")

    add = job("export", "write the shipped campaign as JSON files").add_argument
    add("out", nargs="?", type=Path, default=Path("levels"), metavar="DIR", help="where (default: levels)")
    add("--pack", type=Path, metavar="FILE", help="export this compact file instead, such as an own.bin")
    add("--force", action="store_true", help="replace the levels that are in the folder")
    add("--json", action="store_true", help="print what was written as JSON")

    add = job("play", "play a level file in a window, and print each run's tape").add_argument
    add("file", type=Path, metavar="FILE", help="a level file")
    add("--auto-scan", action="store_true", help="the cursor moves by itself, and a tap plays")
    add("--scale", type=options.whole(1, 16), metavar="N", help="screen pixels to one of the game's")


def run(args: argparse.Namespace) -> int:
    # Each job is a module in levels/, loaded only when asked for: two of them need pygame.
    return int(importlib.import_module(f"tapdeck_tools.levels.{args.job}").run(args))
