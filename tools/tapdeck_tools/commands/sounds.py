"""`tapdeck sounds`: lists or plays sounds and tunes."""

import argparse
import json
from dataclasses import asdict
from difflib import get_close_matches

from tapdeck import schedule
from tapdeck_emulator.speaker import save_wav
from tapdeck_tools import games, outputs
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.sounds import listening
from tapdeck_tools.sounds.listening import Item

_SHOWN_LETTERS = 56  # of a line in a list


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help="an id, a ticker or a game file (default: the banks)")
    add("name", nargs="?", metavar="NAME", help="the one to play, or a whole recipe or tune in quotes")
    add("--wav", type=options.new_file, metavar="FILE", help="write it instead of playing it")
    add("--json", action="store_true", help="print a JSON list, and play nothing")


def _is_game(word: str) -> bool:
    """A name in the banks comes first: `coin` is a sound, and `COIN` a ticker."""
    if any(item.name == word for item in listening.banks()):
        return False
    return word.lower().endswith(".py") or word.lower() in (*games.shipped(), *schedule.TICKERS)


def _items(cartridge: games.Cartridge | None) -> list[Item]:
    if not cartridge:
        return listening.banks()
    try:
        return listening.items(cartridge.rules.SOUNDS, getattr(cartridge.rules, "TUNES", ()))
    except ValueError as error:
        raise BadInput(f"{cartridge.path}: {error}") from error


def _typed(line: str) -> list[Item]:
    """Only a tune has a letter or a rest where a recipe has its volume."""
    words = line.split()
    is_recipe = words[1] == "noise" or words[3:] and words[3][0].isdigit()
    try:
        return listening.items((line,), ()) if is_recipe else listening.items((), (line,))
    except ValueError as error:
        raise BadInput(str(error)) from error


def _named(name: str, items: list[Item], game: str | None) -> list[Item]:
    """A sound and a tune may share a name."""
    if len(name.split()) > 1:
        return _typed(name)
    if found := [item for item in items if item.name == name]:
        return found
    close = get_close_matches(name.lower(), [item.name for item in items], 1)
    listing = f"tapdeck sounds {game}" if game else "tapdeck sounds"
    advice = f"did you mean {close[0]}?" if close else f"`{listing}` lists them"
    raise BadInput(f"{name}: no such sound or tune; {advice}")


def _row(item: Item, whole: bool) -> str:
    _, _, rest = item.line.partition(" ")
    shown = (
        rest if whole or len(rest) <= _SHOWN_LETTERS else rest[:_SHOWN_LETTERS].rpartition(" ")[0] + " ..."
    )
    kind = "loop" if item.loops else item.kind
    return printable(f"{item.name:<10} {kind:<5} {item.ms / 1000:5.2f} s {item.size_bytes:4} B  {shown}")


def run(args: argparse.Namespace) -> int:
    game, name = args.game, args.name
    if game is not None and name is None and not _is_game(game):
        game, name = None, game
    cartridge = None if game is None else games.load(game)
    items = _items(cartridge)
    if name is not None:
        items = _named(name, items, game)
    if args.wav:
        if name is None:
            raise BadInput("--wav: name the sound or tune to write")
        if len(items) > 1:
            raise BadInput(f"--wav: {name} is both a sound and a tune; rename one")
        outputs.guard(("--wav", args.wav, outputs.WAV), inputs=cartridge.files() if cartridge else ())
        save_wav(items[0].heard(), items[0].ms, args.wav)
    if args.json:
        print(json.dumps([asdict(item) for item in items]))
        return 0
    for item in items:
        print(_row(item, name is not None), flush=True)
        if name is not None and not args.wav and not listening.play(item):
            raise BadInput("this computer has no sound device; add --wav FILE")
    if not items:
        print(printable(f"{game} has no sounds or tunes."))
    return 0
