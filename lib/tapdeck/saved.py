"""A game's saved bytes, which end the setup of each of its runs. Loaded only for a game with SAVED."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.game import Game
    from tapdeck.protocols import Rules

MOST_BYTES = 16  # so that a ticket still crosses a restart


def fit(module: "Rules", stored: bytes = b"") -> bytes:
    """A player's bytes at the length of SAVED, which fills in what they lack. Raises ValueError."""
    fresh = getattr(module, "SAVED", None)
    if not isinstance(fresh, bytes) or not 1 <= len(fresh) <= MOST_BYTES:
        raise ValueError("SAVED must be 1 to %d bytes, such as bytes([0])" % MOST_BYTES)
    return stored[: len(fresh)] + fresh[len(stored) :]


def keep(module: "Rules", game: "Game") -> bytes:
    """What the game wants kept after its run; empty if it has no `saved`. Raises ValueError."""
    if not hasattr(game, "saved"):
        return b""
    data = game.saved()
    size = len(fit(module))
    if not isinstance(data, (bytes, bytearray)) or len(data) != size:
        raise ValueError("saved() must give bytes of the same length as SAVED, which is %d" % size)
    return bytes(data)
