"""Where the console is, and what it remembers of the way there."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.recap import Recap
    from tapdeck.ticket import Ticket

PLAY = "play"
ISLAND = "island"
PLAYER = (PLAY, ISLAND, "demo", "selftest")  # these have the heap to themselves; all others are menus


class Route:
    """A screen's name and what it needs. `game` is loaded before it; `detail` is for the screen alone."""

    def __init__(
        self, screen: str, game: str = "", ticket: "Ticket | None" = None, detail: bytes = b""
    ) -> None:
        self.screen = screen
        self.game = game
        self.ticket = ticket
        self.detail = detail


class Trail:
    """What outlives the menus while they are unloaded. Only the three routes outlive a restart."""

    def __init__(self) -> None:
        self.here = Route("power_on")
        self.back = Route("home")  # the last list that the player came through
        self.wake = self.back  # the screen that the island took over from
        self.recap: "Recap | None" = None  # of the last run
        self.cursors: "dict[str, int]" = {}
        self.folder = ""  # the shell's
        self.unsaved = b""  # the save, if flash would not take it
