"""The figures that belong to no one game."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from itertools import pairwise

from tapdeck_emulator.speed import frames_per_second
from tapdeck_tools import games
from tapdeck_tools.measure.bench.row import Row
from tapdeck_tools.measure.board import drives, tours
from tapdeck_tools.measure.board.on_vm import wire
from tapdeck_tools.measure.board.player import CARD
from tapdeck_tools.measure.board.pygamer import ROOMY_BYTES, Kind
from tapdeck_tools.measure.meter import budgets, prices, runs
from tapdeck_tools.measure.meter.sandbox import Source

_EMULATOR_FPS = 600
_ROUNDS = 14
_LEVEL_BYTES = 224  # rounds may differ by this much, and one lost block a round would be more
_VISIT_MS = 36_000  # the whole island, a close-up, and into the next tick
_OVERSLEEP_MS = 200  # spares two frames in three; everyone who walks moves in each frame anyway
# Days of each season. The hour has a whole day to catch up with, lamps, a crowd at the fire, and a tick about
# to turn. In the last moment all twelve set out on their long walk home.
_MOMENTS = [
    round(datetime.fromisoformat(f"2027-{moment}Z").timestamp())
    for moment in ("02-23T20:54:30", "08-21T20:54:30", "10-13T20:54:30", "06-19T20:54:30", "06-19T20:25")
]


def start_up() -> Iterator[Row]:
    for clock, text, screen in ((False, tours.DATE_SCREEN, "date screen"), (True, CARD, "title card")):
        with tours.seasoned(drives.compiled(), Kind.TIMED, clock) as player:
            player.start_timing()
            player.wait_for(text)
            yield Row(f"Power-on to the {screen}, estimated", round(player.now_ms), "ms", budgets.POWER_ON_MS)
            if not clock:
                player.pick("Yes")
                player.wait_for(CARD)
            pressed_ms = player.press()
            took_ms = round(player.await_first_step(pressed_ms) - pressed_ms)
            yield Row("  then from a tap to the tower's first step", took_ms, "ms", budgets.FIRST_STEP_MS)


def restart() -> Iterator[Row]:
    """The board says that it has no room, so that each change of game restarts it."""
    costs = []
    with tours.seasoned(drives.compiled(), Kind.TIMED, clock=True) as player:
        player.wait_for(CARD)
        player.start_timing()
        for game in games.shipped():
            player.cramped = True
            asked_ms = player.now_ms
            tours.to_the_card(player, tours.hourly(game))
            costs += [player.now_ms - at_ms for at_ms in player.times(wire.RELOAD, asked_ms)]
    yield Row("A restart, up to the new game's card, estimated", round(max(costs)), "ms", budgets.RESTART_MS)


def sitting(game: str, compiled: bool) -> Iterator[Row]:
    with tours.seasoned(drives.compiled() if compiled else drives.source(), Kind.LIMITED) as player:
        tours.to_the_menu(player)
        restarts = tours.sitting(player, runs.load(Source.find(game)))
    if compiled:
        yield Row(f"A sitting of {game}", restarts, "restarts", 0)
    else:  # which may restart as often as it needs
        yield Row(f"From source: a sitting of {game} (restarts: {restarts})", 0, "crashes", 0)


def everything(compiled: bool, kind: Kind) -> Iterator[Row]:
    """Every screen, the island, and every game twice, without switching off."""
    with tours.seasoned(drives.compiled() if compiled else drives.source(), kind) as player:
        tours.screens(player)
        tours.island(player, tours.HOUR * 3600, 4 * _VISIT_MS)
        most = max(tours.change_games(player) + tours.change_games(player))
    what = f"Every screen, the island and all games twice (restarts: {player.restarts})"
    if not compiled:
        yield Row("From source: " + what.lower(), 0, "crashes", 0)
    elif kind is Kind.LIMITED:
        yield Row(what + ": most on changing game", most, "restarts", 1)
    else:
        yield Row("The same on 31 bits: most on changing game", most, "restarts", 1)
        yield Row("  the heap in a run", max(player.run_heap_bytes), "B", budgets.HEAP_BYTES)
        yield Row("  the Python stack", player.stack_bytes, "B", budgets.STACK_BYTES)


def leak() -> Iterator[Row]:
    """In a heap large enough never to restart, which would hide a leak."""
    with tours.seasoned(drives.compiled(), Kind.LIMITED, clock=True, heap_bytes=ROOMY_BYTES) as player:
        for _ in range(_ROUNDS):
            tours.change_games(player)
            player.look()
    live = player.live_bytes
    lost = max(0, min(live[-3:]) - min(live[2:5]))  # the first two rounds fill the table of names
    yield Row(f"Heap lost in {_ROUNDS} rounds through all games", lost, "B", _LEVEL_BYTES)


def island_times() -> Iterator[Row]:
    appears, longest = zip(*map(_island_visit, _MOMENTS), strict=True)
    yield Row("The island appears, estimated", round(max(appears)), "ms", budgets.ISLAND_APPEARS_MS)
    what = "  longest between looks at the keys, with a collection"
    yield Row(what, round(max(longest) + prices.COLLECTION_MS), "ms", budgets.ISLAND_FRAME_MS)


def _island_visit(seconds: int) -> tuple[float, float]:
    """From the command to the first finished frame, and the longest work after a look at the keys."""
    with tours.seasoned(drives.compiled(), Kind.TIMED, clock=True) as player:
        player.wait_for(CARD)
        tours.set_clock(player, seconds)
        player.start_timing()
        player.typed = b"play island\n"
        asked_ms = player.now_ms
        while player.now_ms < asked_ms + _VISIT_MS:
            player.wake()
            if player.heard[-2][0] in (wire.KEYS, wire.TICKS):  # not the driver's own wait, in a restart
                player.now_ms += _OVERSLEEP_MS
    began_ms = max(player.times(wire.READ) + player.times(wire.START))  # leaving the menus is not counted
    events = [it for it in player.heard if it[1] > began_ms and it[0] in (wire.KEYS, wire.SLEEP)]
    works = [(start, end, then) for (what, start), (then, end) in pairwise(events) if what == wire.KEYS]
    appears_ms = next(end for _, end, then in works if then == wire.SLEEP) - asked_ms
    return appears_ms, max(end - start for start, end, _ in works)


def island_memory() -> Iterator[Row]:
    garbage = []
    with tours.seasoned(drives.compiled(), Kind.EXACT) as player:
        tours.to_the_menu(player)
        for seconds in _MOMENTS:
            first = len(player.garbage_bytes)
            tours.island(player, seconds, _VISIT_MS)
            made = player.garbage_bytes[first:]
            garbage.append(sum(made[1:4] + made[6:14]) / 220)  # the frames inside the two views
    yield Row("The island's heap", max(player.run_heap_bytes), "B", budgets.HEAP_BYTES)
    yield Row("  garbage within a view", round(max(garbage), 1), "B a frame", budgets.GARBAGE_BYTES)
    yield Row("  the Python stack", player.stack_bytes, "B", budgets.STACK_BYTES)


def emulator() -> Iterator[Row]:
    what = "Emulator on this computer, whole screen moving"
    yield Row(what, round(frames_per_second()), "frames/s", _EMULATOR_FPS, at_least=True, timed=True)


PARTS: dict[str, Callable[[], Iterator[Row]]] = {
    "start-up": start_up,
    "a restart": restart,
    **{f"sittings: {game}": partial(sitting, game, True) for game in games.shipped()},
    "everything": partial(everything, True, Kind.LIMITED),
    "everything on 31 bits": partial(everything, True, Kind.EXACT),
    **{f"sittings from source: {game}": partial(sitting, game, False) for game in games.shipped()},
    "everything from source": partial(everything, False, Kind.LIMITED),
    "leaks": leak,
    "the island's times": island_times,
    "the island's memory": island_memory,
    "the emulator": emulator,
}
