"""`tapdeck art`: prints a PNG as the source of a sprite."""

import argparse
import json
import re
import sys
from dataclasses import asdict
from pathlib import Path

from PIL import ImageColor

from tapdeck_tools.art import inks, png, source
from tapdeck_tools.commands import options

_side = options.whole(1, png.LONGEST_SIDE_PX)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.png", help="a picture, or a sheet of frames")
    parser.add_argument("--name", type=_name, help="the sprite's name (default: the file's)")
    cut = parser.add_mutually_exclusive_group()
    cut.add_argument("--frames", type=_side, metavar="N", help="it holds N frames side by side")
    cut.add_argument(
        "--size", type=_size, metavar="WxH", help="it is a grid of such frames, a sprite to a row"
    )
    parser.add_argument("--scale", type=_side, metavar="N", help="it was enlarged N times: shrink it back")
    parser.add_argument(
        "--colours",
        "--colors",
        type=options.whole(1, len(inks.LETTERS)),
        metavar="N",
        help="merge its colours into N at most",
    )
    parser.add_argument(
        "--clear", type=_colour, metavar="HEX", help="make this colour see-through, as in f0f"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _plain(text: str) -> str:
    """The text as a name that neither a sheet nor a Python string reads as anything else."""
    name = re.sub(r"[^\w -]+", " ", text)
    name = " ".join(name.split())
    return "sprite" if name in ("", "inks") else name


def _name(text: str) -> str:
    if _plain(text) != text:
        raise argparse.ArgumentTypeError(f"'{text}' cannot name a sprite; try '{_plain(text)}'")
    return text


def _size(text: str) -> source.Size:
    sides = re.split("[xX×]", text)
    if len(sides) > 2:
        raise argparse.ArgumentTypeError(f"'{text}' is not a size such as 16x12")
    return _side(sides[0].strip()), _side(sides[-1].strip())


def _colour(text: str) -> inks.Colour:
    if not re.fullmatch("#?([0-9a-fA-F]{3}){1,2}", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a colour such as f0f or ff00ff")
    red, green, blue = ImageColor.getrgb("#" + text.removeprefix("#"))[:3]
    return red, green, blue


def run(args: argparse.Namespace) -> int:
    art = source.convert(
        args.file,
        args.name or _plain(args.file.stem),
        frames=args.frames or 1,
        size=args.size,
        scale=args.scale,
        colours=args.colours,
        clear=args.clear,
    )
    if args.json:
        print(json.dumps(asdict(art)))
    else:
        print(art.source, end="")
        for note in art.notes:
            print(note, file=sys.stderr)
    return 0
