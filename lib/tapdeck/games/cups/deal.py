"""Finds a run's level. A board unloads this before the run."""

from tapdeck.games.cups.level import PALETTE, Level
from tapdeck.games.cups.modes import CAMPAIGN, LEVELS, OWN
from tapdeck.games.cups.pack import pack_end, read_record
from tapdeck.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.modes import Setup
    from tapdeck.protocols import Reader


def level_for(setup: "Setup", seed: int, mods: "tuple[str, ...]", read: "Reader") -> Level:
    """A seeded run also has its level's number, and any charges, put into its setup."""
    if setup.mode == OWN:
        level = Level(setup.own_level)
        if level.misfit():
            raise ValueError("the level is too large")
        return level
    start = 0 if setup.second else pack_end(read)
    if setup.mode == CAMPAIGN:
        return Level(read_record(read, setup.number, start))
    rng = Rng(seed)
    setup.number = rng.between(401, LEVELS) if "Deep end" in mods else rng.between(171, 400)
    colours = bytearray(PALETTE[:8].encode())
    rng.shuffle(colours)
    if "Toolbox" in mods:
        setup.charges = bytearray([1, 1, 1, 1])
    return Level(read_record(read, setup.number, start), rng.below(2) == 1, bytes(colours))
