"""The games of a party, one after another. This is the only source of truth: phones see snapshots."""

import secrets
from collections.abc import Callable

from tapdeck.build import SEED, Build
from tapdeck.game import AIM, LEFT, RIGHT
from tapdeck.games.stackfall.lane import OUT, STATES, WINS, Lane
from tapdeck.games.stackfall.rules import AIMING, ENDING, StackFall
from tapdeck.games.stackfall.view import NAMES
from tapdeck.ticket import Ticket
from tapdeck_tools import games, tapes
from tapdeck_tools.party.room import LANES, Player, Room, Wear
from tapdeck_tools.party.scores import Scoreboard

COUNTDOWN_STEPS = 300  # from one game to the next
_AIM_EVERY = 4  # steps: every change of aim costs tape
_AIMS = AIM | AIM << 6 | AIM << 12
_ALL_UNUSED = [Wear.UNUSED] * LANES


def _wear(lane: Lane) -> Wear:
    if not lane.joined or lane.inherited:
        return Wear.UNUSED
    return Wear.FALLEN if lane.state == OUT else Wear.STANDING


class Match:
    """With no players the lanes drift by themselves, and nothing is printed."""

    def __init__(self, room: Room, seed: int | None, say: Callable[[str], None]) -> None:
        self.room = room
        self.number = 0  # of games with players
        self.ballot = 0  # a new one opens as each game begins and as it ends, so no vote outlives its cause
        self._cartridge = games.load("stackfall")
        self._first_seed = seed
        self._say = say
        self._keyboard_lanes: set[int] = set()  # whose key was pressed in this game
        self._begin()

    def _begin(self) -> None:
        self.room.free_keyboard_lanes(keep=self._keyboard_lanes)
        self._keyboard_lanes = set()
        self.seats, self.line = self.room.settle(_ALL_UNUSED)
        seed = secrets.randbits(32)
        if self._first_seed is not None:
            seed = self._first_seed + self.number & 0xFFFFFFFF
        setup = bytes([sum(1 << lane for lane, seat in enumerate(self.seats) if seat)])
        self._session = self._cartridge.session(Ticket(Build(self._cartridge.id, SEED, seed), (), setup))
        self.scores = Scoreboard()
        self.scores.update(self.game, self.seats)
        self.countdown = COUNTDOWN_STEPS
        self._keys = self._taps = 0
        self._has_players = self._unprinted = any(self.seats)
        self.number += self._has_players
        self.ballot += 1

    @property
    def game(self) -> StackFall:
        game = self._session.game
        assert isinstance(game, StackFall)
        return game

    @property
    def live(self) -> bool:
        """Whether somebody's tower is still in a game that nobody has won."""
        lanes = [lane for lane in self.game.lanes if lane.joined]
        standing = any(_wear(lane) != Wear.FALLEN for lane in lanes)
        return standing and not any(lane.state == WINS for lane in lanes)

    def finish(self) -> None:
        """Print the game's scores and tape, if that has not been done."""
        if not self._unprinted or not self.game.steps:
            return
        self._unprinted = False
        scores = self.scores.by_lane()
        line = ", ".join(f"{score.label} {score.points}" for score in scores)
        if tapes.find([("", line)]):  # `verify` would take a name for a damaged tape
            line = ", ".join(f"{NAMES[score.lane]} {score.points}" for score in scores)
        self._say(f"Game {self.number}{'' if self.game.over else ' (cut short)'}: {line}")
        self._say(self._session.result().tape("party") or "It was too long for a tape.")

    def restart(self) -> None:
        """The host's own restart, which keeps the players at the keyboard."""
        self._keyboard_lanes = set(range(LANES))
        self.finish()
        self._begin()

    def tap(self, lane: int) -> None:
        """A key on the keyboard, for a lane that no phone holds."""
        if self.room.sit_at_keyboard(lane):
            self._keyboard_lanes.add(lane)
            self._taps |= 1 << lane

    def settle(self) -> None:
        """Bring `seats` and `line` up to date."""
        wear = _ALL_UNUSED if self.game.phase == ENDING else [_wear(lane) for lane in self.game.lanes]
        self.seats, self.line = self.room.settle(wear)

    def step(self, push: int = 0) -> None:
        """Advance 1/60 s. `push` is the keyboard's LEFT and RIGHT."""
        self.settle()
        self.countdown -= self.game.over
        if not self.countdown or (any(self.seats) and not self._has_players) or self._voted_to_restart():
            self.finish()
            self._begin()
        game = self.game
        game.sound = ""
        if not game.over:
            self._session.step(self._read(push))
            if game.over:
                self.ballot += 1
        self.scores.update(game, self.seats)
        if game.over:
            self.finish()

    def voted(self, player: Player) -> bool:
        return player.ballot == self.ballot

    def votes(self) -> tuple[int, int]:
        """How many want a new game, and how many must: each connected phone, and whoever is still in."""
        voters = [
            seat
            for seat, lane in zip(self.seats, self.game.lanes, strict=True)
            if seat and (seat.phone or (self.live and _wear(lane) != Wear.FALLEN))
        ]
        return sum(map(self.voted, voters)), len(voters)

    def _voted_to_restart(self) -> bool:
        """A game that is decided plays out its last seconds, so that it has a result."""
        votes, voters = self.votes()
        return 0 < votes == voters and (self.live or self.game.over)

    def _read(self, push: int) -> int:
        game = self.game
        sampling = game.phase == AIMING and not game.steps % _AIM_EVERY
        keys = 0 if sampling else self._keys & _AIMS
        for lane, seat in enumerate(self.seats):
            if seat and not game.lanes[lane].joined and game.phase != ENDING:
                self._taps |= 1 << lane  # a newcomer joins by a press, so the tape has it too
            if seat and sampling and seat.aim_px is not None and game.lanes[lane].state != OUT:
                keys |= 32 + 2 * seat.aim_px << 8 + 6 * lane
        presses = self._taps & ~self._keys  # a press needs a step of release before it
        self._taps ^= presses
        if push and self.seats[0] and self.seats[0].keyboard:
            self._keyboard_lanes.add(0)
            keys |= push & (LEFT | RIGHT)
        self._keys = keys | presses
        return self._keys

    def state_of(self, index: int, player: Player) -> str:
        """What the holder of a lane is doing: a state of the lane, "next piece" or "next game"."""
        lane = self.game.lanes[index]
        score = self.scores.of(player)
        if score and score is self.scores.builders[index] and not lane.inherited:
            return STATES[lane.state]
        return "next piece" if self.live and _wear(lane) != Wear.FALLEN else "next game"
