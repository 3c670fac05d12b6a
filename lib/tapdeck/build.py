"""A build says which run of a game is meant, and so fixes its seed, mods and standard setup.

A board keeps this module loaded at all times, so it imports what it needs only when it needs it.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Rules

DATE = "d"  # value: the day since 1970-01-01
HOUR = "h"  # value: the hour since 1970-01-01 UTC, on the channel `ticker`
LEVEL = "l"
SEED = "s"


class Build:
    def __init__(self, game: str, kind: str, value: int, ticker: str = "") -> None:
        self.game = game
        self.kind = kind
        self.value = value
        self.ticker = ticker

    def seed(self) -> int:
        from tapdeck.rng import hash_text

        if self.kind == DATE:
            return hash_text(self.label())
        if self.kind == HOUR:
            return hash_text("pvg:%s:%d" % (self.ticker, self.value))
        return hash_text("level:%d" % self.value) if self.kind == LEVEL else self.value

    def label(self) -> str:
        from tapdeck.calendar import format_day

        if self.kind == DATE:
            return format_day(self.value)
        if self.kind == HOUR:
            return "%s %s %02d:00 UTC" % (self.ticker.upper(), format_day(self.value // 24), self.value % 24)
        return ("level %d" if self.kind == LEVEL else "seed %d") % self.value

    def mods(self, rules: "Rules") -> "tuple[str, ...]":
        """An hourly build is dealt 2 to 4 mods, never two that clash. Other builds have none."""
        if self.kind != HOUR:
            return ()

        from tapdeck.hand import deal

        return deal(rules, self.seed())

    def setup(self, rules: "Rules") -> bytes:
        """The setup that every new player gets on this build."""
        standard = getattr(rules, "setup_for", None)
        setup = bytes(standard(self.kind, self.value)) if standard else b""
        if hasattr(rules, "SAVED"):
            from tapdeck.saved import fit

            setup += fit(rules)
        return setup


def card(rules: "Rules", seed: int, mods: "tuple[str, ...]", setup: bytes) -> "tuple[str, str, str]":
    """The title, pitch and controls of one run."""
    custom = getattr(rules, "card", None)
    if custom is None:
        return rules.TITLE, rules.PITCH, rules.CONTROLS
    title, pitch, controls = custom(seed, mods, setup)
    return title, pitch, controls
