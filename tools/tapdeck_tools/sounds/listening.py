"""Lists the sounds and tunes of the banks or of a game, and plays one."""

import time
from dataclasses import dataclass

import pygame

from tapdeck import sounds, tunes
from tapdeck.game import Game
from tapdeck.sequencer import TICK
from tapdeck_emulator.speaker import Speaker
from tapdeck_tools.progress import progress
from tapdeck_tools.sounds.soundtrack import Soundtrack

_RING_OUT_S = 0.1  # for the sound card's buffer


@dataclass(frozen=True)
class Item:
    name: str
    kind: str  # "sound" or "tune"
    ms: int  # of a tune, once through
    size_bytes: int  # a sound's samples, or a tune's notes
    loops: bool
    line: str  # as written, or as the bank has it

    def heard(self) -> list[tuple[float, bytes, int]]:
        """(at_ms, samples, rate_hz) for all that a board would start."""
        game = Game()
        if self.kind == "sound":
            track, steps = Soundtrack((self.line,)), 1
            game.play(self.name)
        else:
            track, steps = Soundtrack((), (self.line,)), self.ms * 60 // 1000
            game.tune = self.name
        started = (track.follow(game) for _ in range(steps))
        return [(step * 1000 / 60, *sound) for step, sound in enumerate(started) if sound]


def items(sound_entries: tuple[str, ...], tune_entries: tuple[str, ...]) -> list[Item]:
    """Raises ValueError for a mistake."""
    track = Soundtrack(sound_entries, tune_entries)
    lines = _lines(sounds.BANK, sound_entries)
    found = [
        Item(name, "sound", len(samples) * 1000 // rate_hz, len(samples), False, lines[name])
        for name, (samples, rate_hz) in track.effects.items()
    ]
    lines = _lines(tunes.BANK, tune_entries)
    for name, (tempo, loops, _, notes) in track.tunes.items():
        ms = round(sum(notes[1::2]) * TICK * 1000 / (60 * tempo))
        found.append(Item(name, "tune", ms, len(notes), loops, lines[name]))
    return found


def _lines(bank: tuple[str, ...], entries: tuple[str, ...]) -> dict[str, str]:
    split = [[word.decode() for word in entry.encode().split()] for entry in (*bank, *entries)]
    return {words[0]: " ".join(words) for words in split if len(words) > 1}


def banks() -> list[Item]:
    return items(sounds.BANK, tunes.BANK)


def play(item: Item) -> bool:
    """Returns when it is over, or False at once if the computer has no sound device."""

    speaker = Speaker()
    if not pygame.mixer.get_init():
        return False
    try:
        with progress(f"Playing {item.name}") as tell:
            start_s = time.monotonic()
            for at_ms, samples, rate_hz in item.heard():
                time.sleep(max(0, start_s + at_ms / 1000 - time.monotonic()))
                speaker.play(samples, rate_hz)
                tell(f"Playing {item.name}: {at_ms / 1000:.0f} of {item.ms / 1000:.0f} s")
            time.sleep(max(0, start_s + item.ms / 1000 + _RING_OUT_S - time.monotonic()))
    finally:
        speaker.close()
    return True
