"""`tapdeck replay`: shows a tape, straight from the core."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from itertools import chain, repeat

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.tape import Tape, TapeError
from tapdeck_emulator.picture import Gif
from tapdeck_emulator.speaker import save_wav
from tapdeck_emulator.window import Window
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.filming import Camera, sound_of
from tapdeck_tools.games import describe
from tapdeck_tools.tapes.judging import first_tape, game_for

_KEYS = (
    ("Pause", "Space, click"),
    ("From the start", "X K R"),
    ("Fast", "Hold Right"),
    ("Slow", "Hold Left"),
)
_LAST_FRAME_MS = 1500
_GIF_SCALE = 3

Sound = tuple[float, bytearray, int]


class Playback:
    """A run, advanced by the clock."""

    def __init__(self, tape: Tape, game_files: Sequence[str]) -> None:
        self.game = game_for(tape, game_files)[1]
        self.now_ms = 0.0
        self.ended = False
        self._steps = 0
        self._inputs = chain.from_iterable(repeat(keys, count) for keys, count in tape.runs())
        self.picture = Camera(self.game).picture
        self.picture()  # games bake their sprites in a draw before the first step

    def advance(self, ms: float) -> list[Sound]:
        """Returns (at_ms, samples, rate_hz) for each sound that started."""
        sounds, game = [], self.game
        self.now_ms += 0 if self.ended else ms
        while not self.ended and self._steps * 1000 < self.now_ms * 60:
            keys = next(self._inputs, None)
            if keys is None:
                self.ended = True
                break
            game.sound = ""
            game.step(keys)
            if game.sound:
                sounds.append((self._steps * 1000 / 60, *sound_of(game)))
            self._steps += 1
        return sounds

    def lights(self) -> list[tuple[int, int, int]]:
        red, green, blue = (self.game.lights & 0xFFFFFF).to_bytes(3)
        return [(red, green, blue) if place < self.game.lights >> 24 else (0, 0, 0) for place in range(5)]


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


def _record(playback: Playback, length_ms: float, args: argparse.Namespace) -> None:
    scale = options.gif_scale((WIDTH, HEIGHT), length_ms if args.gif else 0, args.scale, _GIF_SCALE)
    gif, sounds = Gif(), []
    while not playback.ended:
        sounds += playback.advance(Gif.FRAME_MS)
        if args.gif:
            gif.add(playback.picture(), _LAST_FRAME_MS if playback.ended else Gif.FRAME_MS)
    if args.gif:
        gif.save(args.gif, scale)
    if args.wav:
        save_wav(sounds, playback.now_ms + _LAST_FRAME_MS, args.wav)


def _show(start: Callable[[], Playback], window: Window, ending: str) -> None:
    playback, paused, last_ms = start(), False, window.now_ms
    while window.open:
        for key in window.wait():
            if key.down and (key.name == "b" or (key.name == "a" and playback.ended)):
                playback, paused = start(), False
            elif key.down and key.name in ("a", "start"):
                paused = not paused
        held, now_ms = window.controls.held, window.now_ms
        speed = 0 if paused else 4 if "right" in held else 0.25 if "left" in held else 1
        for _, samples, rate_hz in playback.advance(min(now_ms - last_ms, 250) * speed)[-1:]:
            window.speaker.play(samples, rate_hz)
        last_ms = now_ms
        minutes, seconds = divmod(int(playback.now_ms / 1000), 60)
        window.hint = (
            ending if playback.ended else f"{'Paused' if paused else 'Replay'} {minutes}:{seconds:02}"
        )
        window.show(playback.picture(), lights=playback.lights())


def _present(tape: Tape, args: argparse.Namespace) -> tuple[int, str]:
    """Show or record the run. Returns its true score, and a line that says whose it is."""
    cartridge, game = game_for(tape, args.game)
    title = f"{cartridge.rules.TITLE} {tape.build.label()}" + (f" by {tape.name}" if tape.name else "")
    try:
        score = tape.replay(game)
        verdict = f"Score {score}" + ("" if score == tape.score else f", but the tape claims {tape.score}")
        if args.gif or args.wav:
            _record(Playback(tape, args.game), tape.steps() * 1000 / 60, args)
        else:
            advice = "to replay without one, add --gif FILE"
            with Window(
                printable(title), (WIDTH, HEIGHT), scale=args.scale, keys=_KEYS, advice=advice
            ) as window:
                _show(lambda: Playback(tape, args.game), window, verdict)
    except (TapeError, BadInput, OSError):
        raise
    except Exception as error:  # the game's own code, which may be a user's
        raise BadInput(describe(error, cartridge.path)) from error
    return score, printable(f"{title}. {verdict}.")


def run(args: argparse.Namespace) -> int:
    try:
        tape = first_tape(args.file)
        with redirect_stdout(sys.stderr):  # a user's game may print
            score, line = _present(tape, args)
    except TapeError as error:
        raise BadInput(f"{args.file}: {error}") from error
    ok = score == tape.score
    outcome = {"game": tape.build.game, "score": tape.score, "replayed": score, "ok": ok}
    print(json.dumps(outcome) if args.json else line)
    return 0 if ok else 1
