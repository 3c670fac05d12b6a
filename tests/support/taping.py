"""Makes real tapes for tests."""

from itertools import islice

from tapdeck.recorder import Recorder
from tapdeck.tape import Tape, mod_bits
from tapdeck_tools import games, players


def record(build, name="", steps=None, player="bot", mods=None, setup=None):
    """A Tape of one run, or of its first `steps`."""
    cartridge = games.load(build.game)
    rules = cartridge.rules
    mods = build.mods(rules) if mods is None else mods
    setup = build.setup(rules) if setup is None else setup
    game = cartridge.create(build.seed(), mods, setup)
    recorder = Recorder(60000)
    for keys in islice(players.play(game, players.player(player, cartridge, game, build.seed())), steps):
        recorder.add(keys)
    return Tape(build, rules.RULES, mod_bits(rules, mods), setup, name, recorder.inputs(), game.score)
