"""`tapdeck island`: the Living Island in a window, as a wallpaper, or in time-lapse."""

import argparse
import re
from datetime import datetime

from tapdeck_tools import outputs
from tapdeck_tools.commands.options import new_file, whole
from tapdeck_tools.errors import BadInput
from tapdeck_tools.island.panorama import FRAME, Panorama, Size, seed_for
from tapdeck_tools.island.pictures import write_time_lapse, write_wallpaper

_WALLPAPER = (1920, 1080)
_SIDES = range(64, 7681)
_GIF_PIXELS = 1920 * 1200  # every frame is held in memory


def _moment(text: str) -> datetime:
    """The island follows the clock on the wall, so an offset is accepted and changes nothing.

    A time alone is today's. A date alone means its noon, as at midnight there is no colony to see yet.
    """
    iso = re.sub(r"(^|[T ])([0-9]:)", r"\g<1>0\2", text.strip().upper(), count=1)
    if iso == "NOW":
        return datetime.now()
    if re.match(r"[0-9]{2}:", iso):
        iso = f"{datetime.now().date()}T{iso}"
    elif not re.search("[T :]", iso):
        iso += "T12:00"
    try:
        moment = datetime.fromisoformat(iso).replace(tzinfo=None)
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' is not a time like 2026-10-24T18:00 or 18:00") from None
    if not 1970 <= moment.year <= 2099:
        raise argparse.ArgumentTypeError(f"{text}: the year must be 1970 to 2099")
    return moment


def _size(text: str) -> Size:
    if not (match := re.fullmatch(r"([0-9]{1,9}) *[xX\u00d7] *([0-9]{1,9})", text.strip())):
        raise argparse.ArgumentTypeError(f"'{text}' is not a size like 1920x1080")
    width, height = int(match[1]), int(match[2])
    if width not in _SIDES or height not in _SIDES:
        raise argparse.ArgumentTypeError(f"{text}: each side must be {_SIDES[0]} to {_SIDES[-1]} pixels")
    if max(width, height) > 6 * min(width, height):
        raise argparse.ArgumentTypeError(f"{text}: one side may be at most 6 times the other")
    return width, height


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--now",
        type=_moment,
        metavar="TIME",
        help="a local time: 2026-10-24T18:00, 18:00 for today, or 2026-10-24 for its noon (default: now)",
    )
    parser.add_argument(
        "--size",
        type=_size,
        metavar="WxH",
        help="in pixels (default: 1920x1080 for a PNG, 960x540 for a GIF or the window)",
    )
    parser.add_argument(
        "--seed", type=whole(0, 2**32 - 1), metavar="N", help="roll another world in place of the date's"
    )
    parser.add_argument("--png", type=new_file, metavar="FILE", help="write a picture and open no window")
    parser.add_argument(
        "--gif", type=new_file, metavar="FILE", help="write the day in time-lapse and open no window"
    )
    parser.add_argument("--full-screen", action="store_true", help="fill the screen; F11 switches, Esc quits")


def run(args: argparse.Namespace) -> int:
    if not (args.png or args.gif):
        from tapdeck_tools.island.window import watch  # a wallpaper need not wait for pygame

        watch(args.now, args.seed, args.size or FRAME, args.full_screen)
        return 0
    if args.full_screen:
        raise BadInput("--full-screen is for the window: leave out --png and --gif, or give them a --size")
    outputs.guard(("--png", args.png, outputs.PNG), ("--gif", args.gif, outputs.GIF))
    if args.gif and args.size and args.size[0] * args.size[1] > _GIF_PIXELS:
        raise BadInput("--size: a GIF may have no more pixels than 1920x1200")
    now = args.now or datetime.now()
    seed = seed_for(now, args.seed)
    if args.png:
        panorama = Panorama(seed, args.size or _WALLPAPER)
        write_wallpaper(panorama, now, args.png)
    if args.gif:
        panorama = Panorama(seed, args.size or FRAME)
        write_time_lapse(panorama, args.gif)
    print(f"{panorama.colony.world.name}, seed {seed}")
    return 0
