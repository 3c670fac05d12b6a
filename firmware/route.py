"""Where the console is, and what it remembers of the way there."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.recap import Recap
    from tapdeck.session import Result
    from tapdeck.ticket import Ticket

PLAY = "play"
KEEP = "keep"
ISLAND = "island"
PLAYER = (PLAY, ISLAND, "demo", "qr", "replay", "selftest")  # these have the heap to themselves
RESTART_MARK = b"Tapdeck!"  # starts the kept memory after a restart. A run recorded there cannot spell it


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
    """What outlives the menus while they are unloaded."""

    def __init__(self) -> None:
        self.here = Route("power_on")
        self.back = Route("home")  # the last list that the player came through
        self.wake = self.back  # the screen that the island took over from
        self.result: "Result | None" = None  # of the last run
        self.recap: "Recap | None" = None
        self.cursors: "dict[str, int]" = {}
        self.folder = ""  # the shell's
        self.line = ""  # the shell's, while it runs. If it finds no room beside a screen, it runs alone
        self.unsaved = b""  # the save, if flash would not take it
