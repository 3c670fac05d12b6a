"""Moves the colony on, tick by tick: who does what, what is in the heaps, and what gets built."""

from tapdeck.island import BUSY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.colony_state import Colony


def catch_up(colony: "Colony", tick: int) -> "Iterator[int]":
    """Go on to a tick. The ledger's modules are loaded one at a time, as visit.py explains."""
    yield BUSY
    import tapdeck.island.colony.jobs

    yield BUSY
    import tapdeck.island.colony.building

    yield BUSY
    import tapdeck.island.colony.ledger

    yield BUSY
    while colony.tick < tick:
        tapdeck.island.colony.ledger.step(colony)
        if not colony.tick & 3:
            yield BUSY
