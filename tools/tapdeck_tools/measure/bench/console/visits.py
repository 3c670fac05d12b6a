"""The tours that are measured."""

from tapdeck_tools import games
from tapdeck_tools.measure.bench.console.tour import NOW, Tour, bot_run, full_save

BROKEN_GAME = {"lib/tapdeck/games/broken.py": b'"""Broken."""\nraise ValueError("on purpose")\n'}


def first_run() -> Tour:
    """From power-on into the official run, with the one button."""
    return Tour().on("date").pick().on("title").tap().on("play")


def game(name: str, restart: bool = False) -> Tour:
    """With `restart`, the console runs out of memory on its way into the run."""
    tour = Tour().set_clock()
    return (tour.starve("play") if restart else tour).play(name)


def rounds(count: int) -> Tour:
    """Menu, game, menu, through all the games, with a look after each round."""
    tour = Tour().set_clock()
    for _ in range(count):
        for name in games.shipped():
            tour.open(name).tap().end_run().on("result").pick(2).on("menu")
        tour.look("round")
    return tour


def _commands(tour: Tour) -> Tour:
    """Every command that stays on its screen. Those that enter it again come last."""
    for line in ("help", "time", "share", "ls lib", "cd boards", "show pygamer.py", "cd"):
        tour.type(line)
    tour.type("time " + NOW)
    return tour.type("save").type("save " + full_save()[0].hex()).type("play list").type("play nothing")


def screens() -> Tour:
    """Every screen but the island, and the shell from the deepest of them. It needs BROKEN_GAME."""
    tour = Tour().on("date").pick(3).pick().tap().start().pick(5).pick().on("title")
    tour.tap().on("result").pick(1).on("qr")
    _commands(tour).back("result").pick(2).on("menu")
    tour.pick().on("stacker").pick(3).on("past").pick(3).back("past").back("stacker").back("menu")
    tour.pick(1).on("arcade").back("menu").pick(1).on("games").back("menu")
    tour.type("play broken").on("crash").pick().on("menu")
    tour.pick(2).on("settings").pick(3).pick().pick(2).on("date").pick(3).tap("select").wait(100)
    _commands(tour).type("selftest").on("senses").wait(40_000).tap().on("menu")
    _commands(tour.type("play stacker 2026-10-24").on("title"))
    tour.type("play cups").on("cups").pick(1).pick().on("play")
    inputs, _ = bot_run("cups", 1)
    tour.steps(inputs, 0, len(inputs)).on("cups_result")
    tour.type("play stackfall").on("stackfall").pick().on("play").on("stackfall")
    return tour.type("play arcade").on("arcade")


def island() -> Tour:
    """Long enough for the whole island, a close-up and a change of light."""
    return Tour().set_clock().type("play island").on("island").wait(150_000).look("island").tap().on("menu")
