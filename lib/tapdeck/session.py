"""A ticket goes in and a result comes out: the one way to create, step and record a game."""

from tapdeck.build import card
from tapdeck.recorder import Recorder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.game import Game
    from tapdeck.protocols import Reader, Rules
    from tapdeck.ticket import Ticket

TAPE_BYTES = 2048  # for a game that does not ask for more


def create(
    module: "Rules", seed: int, mods: "tuple[str, ...]", setup: bytes, read: "Reader | None"
) -> "Game":
    """A game that nothing records. `read` reaches the module's DATA file, if it has one."""
    if hasattr(module, "DATA"):
        return module.create(seed, mods, setup, read)
    return module.create(seed, mods, setup)


class Session:
    """One run of `module`, as `ticket` asks. `tape_bytes` overrides the room for its inputs."""

    def __init__(
        self, module: "Rules", ticket: "Ticket", read: "Reader | None" = None, tape_bytes: int = 0
    ) -> None:
        self.module = module
        self.ticket = ticket
        self.recorder = Recorder(tape_bytes or getattr(module, "TAPE_BYTES", TAPE_BYTES))
        self.game = create(module, ticket.build.seed(), ticket.mods, ticket.setup, read)

    def step(self, keys: int) -> None:
        self.recorder.add(keys)
        self.game.step(keys)

    def result(self) -> "Result":
        return Result(self)


class Result:
    """How a run went. It holds neither the game nor its module, so both can be unloaded."""

    def __init__(self, session: Session) -> None:
        game = session.game
        module = session.module
        self.ticket = ticket = session.ticket
        self.title = card(module, ticket.build.seed(), ticket.mods, ticket.setup)[0]
        self.share_title: str = getattr(module, "SHARE_TITLE", self.title)
        self.score = game.score
        self.summary = game.summary()[:3] or [("Score", game.score)]
        self.marks = bytes(game.marks())
        self.over = bool(game.over)  # False if the player ended the run early
        self.won = bool(game.won)
        self.ghost = bytes(game.trace())
        self.report = bytes(game.report())
        self._rules = module.RULES
        self._mod_bits = sum([1 << module.MODS.index(mod) for mod in ticket.mods])
        self._recorder = session.recorder

    def tape(self, name: str) -> str:
        """The run's tape under a player's name, or "" if the inputs did not fit the recorder."""
        from tapdeck.tape import Tape  # late, so that a board need not hold it beside the game

        inputs = self._recorder.inputs()
        if inputs is None:
            return ""
        build = self.ticket.build
        setup = self.ticket.setup
        return Tape(build, self._rules, self._mod_bits, setup, name, inputs, self.score).encode()
