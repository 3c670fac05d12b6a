"""`tapdeck levels`: validate, generate, edit, export and play Cup Jam levels."""

import argparse
import json
from pathlib import Path

from tapdeck_tools.commands import options
from tapdeck_tools.errors import printable
from tapdeck_tools.levels import generate, packs, validate
from tapdeck_tools.levels.campaign import ATTEMPTS, SEED
from tapdeck_tools.levels.design import MAX_LEVELS
from tapdeck_tools.levels.solver import DEFAULT_LIMIT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    job = options.jobs(parser)

    add = job("validate", _validate, "check that levels balance, fit the screen and can be won").add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="a level file, or a folder of Level_N.json")
    add(
        "--limit",
        type=options.whole(1, 10**8),
        default=DEFAULT_LIMIT,
        metavar="N",
        help="positions to try before giving up (default: %(default)s)",
    )
    add(
        "--seconds",
        type=options.seconds,
        default=validate.DEFAULT_SECONDS,
        metavar="N",
        help="how long to search one level before giving up (default: %(default)s)",
    )
    add("--json", action="store_true", help="print the findings as JSON")

    add = job("generate", _generate, "make a campaign of solved levels").add_argument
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
    add("--force", action="store_true", help="replace the folder's levels, or the pack")
    add("--json", action="store_true", help="print the report as JSON")

    add = job("edit", _edit, "open the level editor").add_argument
    add(
        "path",
        nargs="?",
        type=Path,
        default=Path("levels"),
        metavar="PATH",
        help="a folder of levels, or one file (default: levels)",
    )
    add("--scale", type=options.whole(1, 8), metavar="N", help="screen pixels to one of the editor's")

    add = job("export", _export, "write the shipped campaign as JSON files").add_argument
    add("out", nargs="?", type=Path, default=Path("levels"), metavar="DIR", help="where (default: levels)")
    add("--pack", type=Path, metavar="FILE", help="export this compact file instead, such as an own.bin")
    add("--force", action="store_true", help="replace the levels that are in the folder")
    add("--json", action="store_true", help="print what was written as JSON")

    add = job("play", _play, "play a level file in a window, and print each run's tape").add_argument
    add("file", type=Path, metavar="FILE", help="a level file")
    add("--auto-scan", action="store_true", help="the cursor moves by itself, and a tap plays")
    add("--scale", type=options.whole(1, 16), metavar="N", help="screen pixels to one of the game's")


def run(args: argparse.Namespace) -> int:
    return int(args.work(args))


def _validate(args: argparse.Namespace) -> int:
    return 0 if validate.validate(args.files, args.limit, args.seconds, args.json) else 1


def _generate(args: argparse.Namespace) -> int:
    folder = args.out or (None if args.pack else Path("levels"))
    levels = generate.generate(args.count, args.seed, args.attempts, folder, args.pack, args.force)
    if args.json:
        print(json.dumps(generate.report(levels)))
    else:
        places = " and ".join(str(path) for path in (folder, args.pack) if path)
        print(printable(f"Wrote {len(levels)} solved levels to {places}."))
        generate.print_report(generate.report(levels))
    return 0


def _export(args: argparse.Namespace) -> int:
    count = packs.export(args.pack, args.out, args.force)
    line = printable(f"Wrote {count} levels to {args.out}.")
    print(json.dumps({"folder": str(args.out), "count": count}) if args.json else line)
    return 0


def _edit(args: argparse.Namespace) -> int:
    from tapdeck_tools.levels.editor.window import edit  # the other jobs need not wait for pygame

    edit(args.path, args.scale)
    return 0


def _play(args: argparse.Namespace) -> int:
    from tapdeck_tools.levels.play import play  # likewise

    play(args.file, args.auto_scan, args.scale)
    return 0
