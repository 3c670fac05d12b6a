"""`tapdeck replay`: shows a tape."""

import argparse
import json
import sys
from contextlib import redirect_stdout

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.tape import Tape
from tapdeck_tools import games, outputs
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.tapes import judging, playback, sources

_GIF_SCALE = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a file with a tape in it, or - for standard input")
    add("--game", action="append", default=[], metavar="FILE", help="the file of a game that is not built in")
    add(
        "--gif",
        type=options.new_file,
        metavar="FILE",
        help="write the run as a GIF instead of showing it",
    )
    add("--wav", type=options.new_file, metavar="FILE", help="write its sound instead of showing it")
    add("--scale", type=options.scale, metavar="N", help="screen pixels to one of the game's")
    add("--json", action="store_true", help="print the outcome as JSON")


def _first_tape(path: str) -> Tape:
    found = sources.search([path]).found
    tapes = [item.tape for item in found if item.tape]
    if not tapes:
        raise BadInput(f"{found[0].where}: {found[0].problem}")
    if len(found) > 1:
        note = f"{path} holds {len(found)} tapes; this is the first that is whole. tapdeck verify lists them."
        print(printable(note), file=sys.stderr)
    return tapes[0]


def _present(tape: Tape, title: str, ending: str, args: argparse.Namespace) -> None:
    def start() -> playback.Playback:
        return playback.Playback(tape, *judging.game_for(tape, args.game))

    if args.gif or args.wav:
        length_ms = tape.steps() * 1000 / 60 if args.gif else 0
        scale = outputs.gif_scale((WIDTH, HEIGHT), length_ms, args.scale, _GIF_SCALE)
        playback.film(start(), args.gif, args.wav, scale)
    else:
        playback.watch(start, printable(title), ending, args.scale)


def _replay(tape: Tape, args: argparse.Namespace) -> tuple[judging.Verdict, str]:
    """Show or write the run, if it is one that is dealt. Also returns a line that says whose it is."""
    verdict = judging.judge(tape, args.game)
    if verdict.replayed is None and verdict.dealt:
        raise BadInput(f"{args.file}: {verdict.problem}")
    cartridge = judging.cartridge_for(tape, args.game)
    by = f" by {tape.name}" if tape.name else ""
    title = f"{cartridge.rules.TITLE} {tape.build.label()}{verdict.manner()}{by}"
    if not verdict.dealt:
        return verdict, f"{title}: {verdict.problem}."
    ending = f"Score {verdict.replayed}" + (f", but the tape claims {tape.score}" if verdict.problem else "")
    with games.blamed(cartridge):
        _present(tape, title, ending, args)
    return verdict, f"{title}. {ending}."


def run(args: argparse.Namespace) -> int:
    game_files = [file for path in args.game for file in games.load(path).files()]
    outputs.guard(
        ("--gif", args.gif, outputs.GIF), ("--wav", args.wav, outputs.WAV), inputs=[args.file, *game_files]
    )
    tape = _first_tape(args.file)
    with redirect_stdout(sys.stderr):  # a user's game may print
        verdict, line = _replay(tape, args)
    outcome = {"game": tape.build.game, "score": tape.score, **verdict.fields()}
    print(json.dumps(outcome) if args.json else printable(line))
    return 1 if verdict.problem else 0
