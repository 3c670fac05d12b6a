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
    """One run of `module`, as `ticket` asks.

    `tape_bytes` overrides the room for its inputs, and `spare` is memory outside the heap to keep them in.
    """

    def __init__(
        self,
        module: "Rules",
        ticket: "Ticket",
        read: "Reader | None" = None,
        tape_bytes: int = 0,
        spare: "bytearray | None" = None,
    ) -> None:
        self.module = module
        self.ticket = ticket
        seed = ticket.build.seed()
        # What is known already is noted now, since a board may have no room for it after the run.
        self._result = result = Result()
        result.ticket = ticket
        result.title = card(module, seed, ticket.mods, ticket.setup)[0]
        result.share_title = getattr(module, "SHARE_TITLE", result.title)
        result.rules = module.RULES
        result.mod_bits = sum([1 << module.MODS.index(mod) for mod in ticket.mods])
        self.recorder = Recorder(tape_bytes or getattr(module, "TAPE_BYTES", TAPE_BYTES), spare)
        self.game = create(module, seed, ticket.mods, ticket.setup, read)

    def step(self, keys: int) -> None:
        self.recorder.add(keys)
        self.game.step(keys)

    def result(self, drop_game: bool = False) -> "Result":
        """A board drops the game first, since copying the inputs may need its room."""
        result = self._result
        result.score = self.game.score
        result.summary = self.game.summary()[:3] or [("Score", result.score)]
        result.marks = bytes(self.game.marks())
        result.over = bool(self.game.over)
        result.won = bool(self.game.won)
        result.ghost = bytes(self.game.trace())
        result.report = bytes(self.game.report())
        result.medals = getattr(self.module, "MEDALS", ())
        result.saved = b""
        if hasattr(self.module, "SAVED"):
            from tapdeck.saved import keep

            result.saved = keep(self.module, self.game)
        if drop_game:
            self.game = None  # type: ignore[assignment]  # after `del`, a VM keeps the value in the dead slot
        result.inputs = self.recorder.inputs()
        return result


class Result:
    """How a run went, as plain data that outlives the game."""

    ticket: "Ticket"
    title: str
    share_title: str
    rules: int
    mod_bits: int
    score: int
    summary: "list[tuple[str, int]]"
    marks: bytes
    over: bool  # False if the player ended the run early
    won: bool
    ghost: bytes
    report: bytes
    medals: "tuple[int, ...]"  # the scores that win bronze, silver and gold, if the game has medals
    saved: bytes  # empty if the game saves nothing
    inputs: "str | None"  # None if they did not fit the recorder

    def tape(self, name: str) -> str:
        """The run's tape under a player's name, or "" if there is none."""
        from tapdeck.tape import Tape  # late, so that a board need not hold it beside the game

        if self.inputs is None:
            return ""
        ticket = self.ticket
        return Tape(
            ticket.build, self.rules, self.mod_bits, ticket.setup, name, self.inputs, self.score
        ).encode()
