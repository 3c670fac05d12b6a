"""A ticket says what is to be played, and what the run will count for."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.build import Build
    from tapdeck.protocols import Rules

PRACTICE = 0  # standings
LIVE = 1  # the hour's build, during its hour
OFFICIAL = 2  # the day's one attempt


class Ticket:
    def __init__(
        self, build: "Build", mods: "tuple[str, ...]", setup: bytes, standing: int = PRACTICE
    ) -> None:
        self.game = build.game
        self.build = build
        self.mods = mods
        self.setup = setup
        self.standing = standing


def deal(module: "Rules", build: "Build", standing: int = PRACTICE, setup: "bytes | None" = None) -> Ticket:
    """The ticket that everyone gets on a build, or that with a setup of the player's choice."""
    return Ticket(build, build.mods(module), build.setup(module) if setup is None else setup, standing)
