"""The ways through the console that are measured. Each raises Stopped if it goes wrong."""

import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from zlib import crc32

from tapdeck import schedule
from tapdeck.build import DATE, LEVEL, Build
from tapdeck_tools import games
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.board import drives
from tapdeck_tools.measure.board.player import CARD, RESULT, Player
from tapdeck_tools.measure.board.pygamer import ROOMY_BYTES, Kind, Stopped
from tapdeck_tools.measure.meter import budgets, runs
from tapdeck_tools.measure.meter.sandbox import Sandbox, Source

DAY = 20818  # 2026-12-31
HOUR = DAY * 24 + 12
DATE_SCREEN = "Is this right?"

_MOST_PAGES = 100
_SHELL_LINES = (
    *("help", "time", "share", "share today", "history", "ls lib", "cd boards", "cd", "show code.py"),
    *("play list", "save", "play arcade"),
)
_BROKEN = {"lib/tapdeck/games/broken.py": b'"""Broken."""\nraise ValueError("on purpose")\n'}


def full_save(initials: bytes = b"ADA") -> bytes:
    """The save of someone who has played every hour for over a year. It is about as long as any may be."""
    result = f"{DAY - 1}\nDaily Seed Stacker 2026-12-30\n{'0' * 60}\n{'x' * 300}\nHeight=60\nPerfect=40"
    sections = {
        b"o": b"".join(struct.pack(">HH", DAY - 8 + n, n + 1) for n in range(8)),
        b"b": b"".join(struct.pack(">Ii", n, 100) for n in range(24)),
        b"w": b"".join(struct.pack(">IiH", n, 100, HOUR - n % 48 & 0xFFFF) for n in range(35)),
        b"a": struct.pack(">HHBH", 9, 390, 255, DAY - 381) + bytes(10 + n % 23 for n in range(381)),
        b"p": struct.pack(">i", 32),
        b"k": struct.pack(">4i", DAY - 1, 2500, DAY, 2500),
        b"l": b"".join(struct.pack(">ii", HOUR - n, 100) for n in range(3)),
        b"n": initials,
        b"g": bytes(136),
        b"h": bytes(136),
        b"t": result.encode(),
        b"Y": bytes(160),  # these two stand for the games' own
        b"Z": bytes(64),
    }
    body = b"".join(struct.pack(">cH", tag, len(data)) + data for tag, data in sections.items())
    record = struct.pack(">4sBHI", b"TDSV", 1, len(body), 1) + body
    return record + struct.pack(">I", crc32(record))


@cache
def _flash() -> vm.Files:
    """The files in which a board keeps that save."""
    with Player(drives.compiled(), Kind.LIMITED, ROOMY_BYTES, HOUR * 3600) as player:
        player.wait_for(CARD)
        player.type("save " + full_save().hex())
        player.switch_off()
        kept = player.folder.glob("tapdeck-saves/**/*.sav")
        return {path.relative_to(player.folder).as_posix(): path.read_bytes() for path in kept}


@contextmanager
def seasoned(
    drive: vm.Files, kind: Kind, clock: bool = False, heap_bytes: int = budgets.NATIVE_HEAP_BYTES
) -> Iterator[Player]:
    """A board with a full save, just switched on. With `clock`, it knows the time."""
    with Player({**drive, **_flash(), **_BROKEN}, kind, heap_bytes, HOUR * 3600 * clock) as player:
        try:
            yield player
        finally:  # an error on the board says more than what the player missed because of it
            for trace in re.findall(r"Traceback.*\n(?: .*\n)*.*", player.serial):
                if "on purpose" not in trace:
                    raise Stopped(trace)


def hourly(game: str) -> Build:
    return schedule.build_for(game, HOUR)


def set_clock(player: Player, seconds: int) -> None:
    player.type(f"time {datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}")


def to_the_menu(player: Player) -> None:
    """From power-on through the date screen, today's card and the shelf."""
    player.wait_for(DATE_SCREEN)
    player.pick("Yes")
    player.wait_for(CARD)
    player.tap("b")
    player.pick("Games", "Back")


def to_the_card(player: Player, build: Build) -> None:
    if build.kind == DATE:
        player.type(f"play {build.game} {build.label()}")
    else:
        set_clock(player, build.value * 3600)
        player.type("play " + (build.game if build.ticker == schedule.OWN else build.ticker))
    player.run(100)
    player.wait_for(CARD)


def whole_run(player: Player, sandbox: Sandbox, build: Build) -> None:
    to_the_card(player, build)
    player.await_first_step(player.press())
    player.play(sandbox, build)


def sitting(player: Player, sandbox: Sandbox) -> int:
    """Card, demo, five runs, results and QR codes. Returns the restarts from the card on.

    The bot plays the first and last runs to their end. The others are ended from the pause screen. From
    source each run starts after a restart, so the first would only repeat the last.
    """
    build = hourly(drives.name_of(sandbox.source))
    to_the_card(player, build)
    before = player.restarts
    player.wait_for("DEMO")
    player.run(3000)
    player.tap()
    player.wait_for(CARD)
    player.await_first_step(player.press())
    for number in range(5):
        if number:
            player.wait_for(RESULT)
            player.run(550)
            player.await_first_step(player.press())
        if number == 4 or number == 0 and not player.from_source:
            player.play(sandbox, build)
            _share(player)
        else:
            player.end_run(after_ms=1000)
    return player.restarts - before


def _share(player: Player) -> None:
    player.from_result("Share")
    player.wait_for("1/")
    for page in range(2, _MOST_PAGES):
        player.tap()
        if not player.shows(f"{page}/"):
            break
    player.wait_for(RESULT)


def change_games(player: Player) -> list[int]:
    """A short run of each game in turn. Returns the restarts that each took, up to its result."""
    restarts = []
    for game in games.shipped():
        before = player.restarts
        to_the_card(player, hourly(game))
        player.await_first_step(player.press())
        player.end_run(after_ms=1000)
        player.wait_for(RESULT)
        restarts.append(player.restarts - before)
    return restarts


def island(player: Player, seconds: int, lasts_ms: int) -> None:
    """A visit from a time of day, with a look at the heap every two seconds."""
    set_clock(player, seconds)
    player.type("play island")
    for _ in range(lasts_ms // 2000):
        player.run(2000)
        player.weigh()
    player.tap()
    player.wait_for("Island")


def screens(player: Player) -> None:
    """From power-on: the official run, every screen but the island, and every command of the shell."""
    player.wait_for(DATE_SCREEN)
    player.pick("Edit")
    player.tap("b")
    player.pick("Yes")
    player.wait_for("OFFICIAL")
    player.await_first_step(player.press())
    player.play(runs.load(Source.find(schedule.DAILY)), Build(schedule.DAILY, DATE, DAY))
    player.from_result("Share")
    for line in _SHELL_LINES:
        player.type(line)
    player.pick("Earlier")
    player.wait_for("Last 24 hours")
    player.tap("b")
    player.pick("Later")
    player.tap()
    player.pick("Back", "Share")
    player.wait_for("1/")
    player.tap("b")
    player.pick(
        "History", "Calendar", "Earlier", "Back", "Back", "Games", "Lanes", "Pass and play", "2 players"
    )
    for _ in range(2):
        player.wait_for("Hold: stop")
        player.run(1100)
        player.await_first_step(player.press())
        player.end_run(after_ms=1000)
    player.pick("Back", "Back", "Daily Stacker", "Back", "Back", "Settings", "Date", "Back", "Self-test")
    player.wait_for("golden tape: ok", patience_ms=60_000)
    to_the_card(player, hourly("glide"))
    player.type("save " + full_save(initials=b"").hex())
    player.wait_for(CARD)
    player.await_first_step(player.press())
    player.end_run(after_ms=1000)
    player.wait_for("Your initials")
    player.pick("A", "A", "Done")
    player.wait_for(RESULT)
    player.type("play broken")
    player.wait_for("broken stopped")
    player.type("play cups")
    player.wait_for("Campaign")
    player.await_first_step(player.press("start"))
    player.play(runs.load(Source.find("cups")), Build("cups", LEVEL, 1))
    player.wait_for("Cleared!")
    player.type("play stackfall")
    player.pick("Three lanes")
    player.wait_for("to join")
    player.await_first_step(player.press())
    player.end_run(after_ms=10_000)
    player.wait_for("to join")
