"""`tapdeck run`: plays one run without a window."""

import argparse
import contextlib
import json
import sys

from tapdeck import schedule, share
from tapdeck.build import DATE, LEVEL, SEED, Build, card
from tapdeck.recorder import Recorder
from tapdeck.tape import MAX_CHARS, Tape, mod_bits
from tapdeck_emulator import picture
from tapdeck_tools import games, players
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.filming import Camera

GIF_STEPS = 3  # a picture every 50 ms
GIF_MOST_STEPS = 7200
SCALE = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="an id, a ticker or the path of a game file")
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--date", type=options.day, metavar="YYYY-MM-DD", help="that day's build (Stacker: today)"
    )
    which.add_argument("--hour", type=options.hour, metavar="H", help="that hour's build (other games: now)")
    which.add_argument("--level", type=options.whole(1, 65535), metavar="N", help="a level of the campaign")
    which.add_argument("--seed", type=options.whole(0, 2**32 - 1), metavar="N", help="a bare seed")
    parser.add_argument("--player", choices=players.PLAYERS, default="bot", help="who plays (default bot)")
    parser.add_argument(
        "--name", type=options.player_name, help="the name in the tape (default: the kind of player)"
    )
    parser.add_argument("--png", type=options.new_file, metavar="FILE", help="write the last frame")
    parser.add_argument(
        "--gif", type=options.new_file, metavar="FILE", help="write the run, up to two minutes of it"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _build(args: argparse.Namespace, cartridge: games.Cartridge) -> Build:
    if args.level is not None:
        if not hasattr(cartridge.rules, "DATA"):
            raise BadInput(f"--level: {cartridge.id} has no levels")
        try:
            Build(cartridge.id, LEVEL, args.level).setup(cartridge.rules)
        except ValueError as error:
            raise BadInput(f"--level: {error}") from error
    for kind, value in ((DATE, args.date), (LEVEL, args.level), (SEED, args.seed)):
        if value is not None:
            return Build(cartridge.id, kind, value)
    ticker = args.game.lower() if args.game.lower() in schedule.TICKERS else ""
    if args.hour is None and cartridge.id == "stacker" and not ticker:
        return Build(cartridge.id, DATE, options.day("today"))
    build = schedule.build_for(
        ticker or cartridge.id, options.hour("now") if args.hour is None else args.hour
    )
    build.game = cartridge.id
    return build


def _play(args: argparse.Namespace, cartridge: games.Cartridge, build: Build) -> dict[str, object]:
    rules = cartridge.rules
    seed, mods, setup = build.seed(), build.mods(rules), build.setup(rules)
    game = cartridge.create(seed, mods, setup)
    recorder = Recorder(MAX_CHARS - 1024)
    camera, gif = Camera(game), picture.Gif()
    for keys in players.play(game, players.player(args.player, cartridge, game, seed)):
        recorder.add(keys)
        if args.gif and (recorder.steps - 1) % GIF_STEPS == 0 and recorder.steps <= GIF_MOST_STEPS:
            gif.add(camera.picture(), 50)
    if args.png:
        picture.save_png(camera.picture(), args.png, SCALE)
    if args.gif:
        gif.add(camera.picture(), 1500)
        gif.save(args.gif, SCALE)
    inputs = recorder.inputs()
    name = args.name or args.player
    tape = (
        inputs and Tape(build, rules.RULES, mod_bits(rules, mods), setup, name, inputs, game.score).encode()
    )
    past = build.kind == DATE and build.value < options.day("today")
    note = "practice" if build.kind == SEED else "past date, unofficial" if past else ""
    heading = share.heading(rules, card(rules, seed, mods, setup)[0], build, note)
    return {
        "game": cartridge.id,
        "build": build.label(),
        "seed": seed,
        "mods": mods,
        "steps": recorder.steps,
        "score": game.score,
        "over": game.over,
        "tape": tape,
        "share": share.share_text(heading, game.summary(), game.marks()),
    }


def run(args: argparse.Namespace) -> int:
    cartridge = games.load(args.game)
    build = _build(args, cartridge)
    try:
        with contextlib.redirect_stdout(sys.stderr):  # a game's debugging prints
            result = _play(args, cartridge, build)
    except (BadInput, OSError):
        raise
    except Exception as error:  # the game's own, which may be the user's
        raise BadInput(games.describe(error, cartridge.path)) from error
    if args.json:
        print(json.dumps(result))
    else:
        print(*map(printable, str(result["share"]).split("\n")), sep="\n")
        print(result["tape"] or "No tape: the run was too long to record.")
    return 0
