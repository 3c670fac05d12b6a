"""`tapdeck new`: writes a small game that passes the ten checks, to start from."""

import argparse
import json
from pathlib import Path

from tapdeck.canvas import text_width
from tapdeck.layout import TEXT_PX
from tapdeck_tools import new, owngame
from tapdeck_tools.errors import BadInput, printable

_STARTER = Path(new.__file__).with_name("starter.py")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game's id, such as lock_pick; writes NAME.py")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    path = Path(args.name.removesuffix(".py") + ".py")
    owngame.check_name(path)
    title = path.stem.replace("_", " ").strip().title()
    if text_width(title) > TEXT_PX:
        raise BadInput(f"{path}: the title '{title}' would not fit the screen; choose a shorter name")
    source = _STARTER.read_text(encoding="utf-8").replace("Starter", title)
    try:
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(source)
    except FileExistsError:
        raise BadInput(f"{path} exists already; choose another name, or move that file") from None
    if args.json:
        print(json.dumps({"game": path.stem, "title": title, "path": str(path)}))
    else:
        shown = printable(str(path))
        print(f"Wrote {shown}. Next:\n  tapdeck play {shown} --watch\n  tapdeck check {shown}")
    return 0
