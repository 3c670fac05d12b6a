"""Shows a tape in a window or writes it as a GIF or a WAV, straight from the core."""

from collections.abc import Callable
from itertools import chain, repeat
from pathlib import Path

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.game import Game
from tapdeck.tape import Tape
from tapdeck_emulator.picture import Gif
from tapdeck_emulator.speaker import save_wav
from tapdeck_emulator.window import Window
from tapdeck_tools.filming import Camera
from tapdeck_tools.games import Cartridge
from tapdeck_tools.progress import progress
from tapdeck_tools.sounds.soundtrack import Soundtrack

_KEYS = (
    ("Pause", "Space, click"),
    ("From the start", "X K R"),
    ("Fast", "Hold Right"),
    ("Slow", "Hold Left"),
)
_LAST_FRAME_MS = 1500

Sound = tuple[float, bytes, int]


class Playback:
    """A run, advanced by the clock."""

    def __init__(self, tape: Tape, cartridge: Cartridge, game: Game) -> None:
        self._track = Soundtrack(cartridge.rules.SOUNDS, getattr(cartridge.rules, "TUNES", ()))
        self.game = game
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
            if sound := self._track.follow(game):
                sounds.append((self._steps * 1000 / 60, *sound))
            self._steps += 1
        return sounds

    def lights(self) -> list[tuple[int, int, int]]:
        red, green, blue = (self.game.lights & 0xFFFFFF).to_bytes(3)
        return [(red, green, blue) if place < self.game.lights >> 24 else (0, 0, 0) for place in range(5)]


def film(playback: Playback, gif: Path | None, wav: Path | None, scale: int) -> None:
    frames, sounds = Gif(), []
    with progress() as tell:
        while not playback.ended:
            sounds += playback.advance(Gif.FRAME_MS)
            if gif:
                frames.add(playback.picture(), _LAST_FRAME_MS if playback.ended else Gif.FRAME_MS)
            tell(f"Replayed {playback.now_ms / 1000:.0f} s")
        if gif:
            frames.save(gif, scale, tell)
    if wav:
        save_wav(sounds, playback.now_ms + _LAST_FRAME_MS, wav)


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


def watch(start: Callable[[], Playback], title: str, ending: str, scale: int | None) -> None:
    """`start` gives the run from its first step, each time that it is called."""
    advice = "to replay without one, add --gif FILE"
    with Window(title, (WIDTH, HEIGHT), scale=scale, keys=_KEYS, advice=advice) as window:
        _show(start, window, ending)
