"""What the scripted player does: the files `moves` and `presses`, which standin.py follows.

A move is `on MODULE` (wait until it is loaded), `wait MS`, `keys N` (the next N of the presses, timed from
now), `type TEXT` (with $ for a new line), `look LABEL` (read the heap) or `starve MODULE` (until the next
restart, memory runs out while it is loaded).
"""

import struct
from array import array
from collections.abc import Iterable
from functools import cache
from typing import Self

from tapdeck import schedule
from tapdeck.build import LEVEL, Build
from tapdeck.game import BUTTON
from tapdeck_emulator.machine import Machine
from tapdeck_tools import games, players

NOW = "2026-12-25T12:00:00Z"
_DAY = 20812
_HOUR = _DAY * 24 + 12
NOW_S = _HOUR * 3600
_KEYS = {"b": 0, "a": 1, "start": 2, "select": 3}  # the PyGamer's shift register
_ONES = 0x01010101  # small numbers in the stand-in's nvm would pass for pointers, and keep garbage alive
_PIECE = 64  # USB brings a long line in pieces


@cache
def full_save() -> tuple[bytes, bytes]:
    """The record of someone who plays every hour and has filled every table, and its copy in nvm."""
    result = (
        f"{_DAY - 1}\nDaily Seed Stacker 2026-12-24\n{'0' * 60}\n{'x' * 300}\nHeight=60\nPerfect=40\nStreak=9"
    )
    sections = {
        "f": bytes(1),
        "c": struct.pack(">IIhh", NOW_S, 0, 0, 0),
        "o": b"".join(struct.pack(">HH", _DAY - 8 + n, n + 1) for n in range(8)),
        "b": b"".join(struct.pack(">Ii", _ONES + n, _ONES) for n in range(20)),
        "w": b"".join(struct.pack(">IiH", _ONES + n, _ONES, _HOUR - n % 48 & 0xFFFF) for n in range(72)),
        "g": bytes(136),
        "h": bytes(136),
        "t": result.encode(),
        "Y": bytes(64),  # these two stand for the games' own
        "Z": bytes(64),
    }
    with Machine() as machine:
        record: bytes = machine.load("firmware.record").encode(sections, 1)
        return record, machine.load("firmware.drivers.save_copies").wrap(1, record)


@cache
def bot_run(game: str, level: int = 0) -> tuple[list[int], int]:
    """The one button in each step of the bot's run of a level or this hour's build, and its score."""
    cartridge = games.load(game)
    build = Build(game, LEVEL, level) if level else schedule.build_for(game, _HOUR)
    deal = (build.seed(), build.mods(cartridge.rules), build.setup(cartridge.rules))
    played = cartridge.create(*deal)
    inputs = list(players.play(played, cartridge.bot(played)))
    if set(inputs) - {0, BUTTON}:
        raise ValueError(f"the bot of {game} uses more than the one button")
    return inputs, played.score


def _module(screen: str) -> str:
    """A module that is loaded only while the screen is up. The island unloads its own."""
    elsewhere = {"island": "tapdeck.island.world", "play": "firmware.play"}
    return elsewhere.get(screen, "firmware.screens." + screen)


class Tour:
    def __init__(self) -> None:
        self._moves: list[str] = []
        self._presses = array("i")

    def files(self) -> dict[str, bytes]:
        moves = "".join(move + "\n" for move in self._moves)
        return {"moves": moves.encode(), "presses": self._presses.tobytes(), "nvm": full_save()[1]}

    def _add(self, verb: str, rest: object) -> Self:
        self._moves.append(f"{verb} {rest}")
        return self

    def on(self, screen: str) -> Self:
        return self._add("on", _module(screen))

    def wait(self, ms: int) -> Self:
        return self._add("wait", ms)

    def look(self, label: str) -> Self:
        return self._add("look", label)

    def starve(self, screen: str) -> Self:
        return self._add("starve", _module(screen))

    def keys(self, events: Iterable[tuple[int, str, int]]) -> Self:
        """Each event is its time in ms, a key, and whether it goes down."""
        before = len(self._presses)
        for at_ms, name, down in events:
            self._presses.extend((at_ms, _KEYS[name] * 2 + down))
        return self._add("keys", (len(self._presses) - before) // 2)

    def tap(self, name: str = "a", times: int = 1) -> Self:
        for _ in range(times):
            self.keys([(40, name, 1), (100, name, 0)])
        return self

    def pick(self, taps: int = 0) -> Self:
        """Tap down a list, and choose. Start chooses at once, so no release spills onto the next screen."""
        return self.wait(550).tap("a", taps).start()

    def start(self) -> Self:
        return self.keys([(20, "start", 0), (60, "start", 1)])

    def type(self, line: str) -> Self:
        for at in range(0, len(line) + 1, _PIECE):
            self._add("type", (line + "$")[at : at + _PIECE])
        return self

    def steps(self, inputs: list[int], first: int, end: int, pause: bool = False) -> Self:
        """Give the steps first..end-1 their inputs, from the moment that the first one begins."""
        events = []
        for step in range(first, end):
            at_ms = (step - first) * 50 // 3 + 8
            if inputs[step] != (inputs[step - 1] if step else 0):
                events.append((at_ms, "a", inputs[step]))
        if pause:
            events += [(at_ms - 17, "start", 0), (at_ms, "start", 1)]
        return self.keys(events)

    def set_clock(self) -> Self:
        """From power-on to today's title card."""
        return self.on("date").type("time " + NOW).on("title")

    def open(self, game: str) -> Self:
        """From any screen with a shell to the title card of the game's hourly build."""
        return self.type("play " + schedule.build_for(game, _HOUR).ticker).on("title")

    def play(self, game: str) -> Self:
        """Title card, demo, the bot's whole run with a pause near its end, result and two QR pages."""
        inputs, _ = bot_run(game)
        cut = max(at for at in range(3, len(inputs) - 30) if len(set(inputs[at - 3 : at])) == 1)
        self.open(game).on("demo").wait(10000).on("title").tap().on("play").look("start")
        self.steps(inputs, 0, cut, pause=True).look("pause").wait(100).start().wait(1400)
        self.steps(inputs, cut, len(inputs)).on("result").pick(1).on("qr")
        return self.tap().wait(100).tap("b").on("result")

    def back(self, screen: str) -> Self:
        return self.wait(550).tap("b").on(screen)

    def end_run(self) -> Self:
        return self.on("play").wait(500).start().wait(100).tap("a", 2).keys([(40, "a", 1), (700, "a", 0)])
