"""Makes real tapes for tests."""

from pathlib import Path

from tapdeck.recorder import MAX_STEPS
from tapdeck.tape import parse
from tapdeck.ticket import deal
from tapdeck_tools import games, players

CASES = Path(__file__).parents[1] / "data/tapes"  # files as they reached a ranking


def record(build, name="", steps=MAX_STEPS, player="bot", mods=None, setup=None, game=None):
    """A Tape of one run, or of its first `steps`. `game` is a file, for a game that is not built in."""
    cartridge = games.load(str(game or build.game))
    ticket = deal(cartridge.rules, build, setup=setup)
    ticket.mods = ticket.mods if mods is None else mods
    session = cartridge.session(ticket)
    who = players.player(player, cartridge, session.game, build.seed())
    for _ in players.play(session, who, steps):
        pass
    return parse(session.result().tape(name))
