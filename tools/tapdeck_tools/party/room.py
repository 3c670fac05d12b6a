"""Who holds each lane, and who is in line for one. The server's thread and the display's both use it."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from threading import Lock
from typing import Protocol

from tapdeck_tools.party.protocol import Aim, Away, Hello, Message, Name, Vote

GRACE_S = 15
LANES = 3
MOST_PLAYERS = 200  # that are remembered


class Phone(Protocol):
    """A connection. Neither call may wait."""

    def tell(self, snapshot: Mapping[str, object]) -> None: ...
    def dismiss(self) -> None: ...


class Wear(IntEnum):
    """What a newcomer would find in a lane, the best first."""

    UNUSED = 0
    STANDING = 1
    FALLEN = 2


@dataclass(eq=False)
class Player:
    """A person, who outlasts both a connection and a lane."""

    keyboard: bool = False
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    phone: Phone | None = None
    away_since_s: float = 0
    name: str = ""
    last_lane: int | None = None
    aim_px: int | None = None
    ballot: int | None = None  # the one in which they have voted for a new game

    @property
    def away(self) -> bool:
        return not self.keyboard and self.phone is None


class Room:
    def __init__(self, grace_s: float, clock: Callable[[], float]) -> None:
        self._grace_s = grace_s
        self._clock = clock
        self._lock = Lock()
        self._players: list[Player] = []  # all who came by phone
        self._seats: list[Player | None] = [None] * LANES
        self._waiting: list[Player] = []

    def grace_left_s(self, player: Player) -> float:
        return player.away_since_s + self._grace_s - self._clock()

    def _gone(self, player: Player) -> bool:
        return player.away and self.grace_left_s(player) <= 0

    def _line(self) -> list[Player]:
        """One who has gone is passed over, but has their place again on coming back."""
        return [player for player in self._waiting if not self._gone(player)]

    def settle(self, wear: Sequence[Wear]) -> tuple[list[Player | None], list[Player]]:
        """Hand out the free lanes. Returns copies of each lane's player, and of those in line."""
        with self._lock:
            self._free_lanes_of_the_gone()
            free = [lane for lane, seat in enumerate(self._seats) if not seat]
            # A lane stays free for one whose turn it is and who is only away.
            due = [player for player in self._line()[: len(free)] if player.phone]
            for player in sorted(due, key=lambda player: player.last_lane not in free):
                lane = player.last_lane = self._lane_for(player, free, wear)
                free.remove(lane)
                self._waiting.remove(player)
                self._seats[lane] = player
            return [seat and replace(seat) for seat in self._seats], list(map(replace, self._line()))

    def _free_lanes_of_the_gone(self) -> None:
        self._seats = [None if seat and self._gone(seat) else seat for seat in self._seats]

    def _lane_for(self, player: Player, free: list[int], wear: Sequence[Wear]) -> int:
        if player.last_lane in free:
            return player.last_lane
        left_by_others = {other.last_lane for other in self._players}
        return min(free, key=lambda lane: (wear[lane], lane in left_by_others))

    def admit(self, phone: Phone, hello: Hello) -> bool:
        """Give a phone back its lane or its place in line, or put it last. False if there is no room."""
        with self._lock:
            self._free_lanes_of_the_gone()
            known = [player for player in self._players if _same(player.token, hello.token)]
            known += [player for player in self._players if player.away and _same(player.token, hello.spare)]
            player = known[0] if known else self._newcomer()
            if not player:
                return False
            if player.phone:
                player.phone.dismiss()
            player.phone = phone
            player.name = hello.name
            player.aim_px = player.ballot = None
            if player not in self._seats and player not in self._waiting:
                self._waiting.append(player)
            return True

    def _newcomer(self) -> Player | None:
        if len(self._players) == MOST_PLAYERS:
            gone = [player for player in self._players if self._gone(player) and player not in self._seats]
            if not gone:
                return None
            forgotten = min(gone, key=lambda player: player.away_since_s)
            self._players.remove(forgotten)
            self._waiting = [player for player in self._waiting if player is not forgotten]
        self._players.append(Player())
        return self._players[-1]

    def hear(self, phone: Phone, message: Message) -> None:
        with self._lock:
            player = next((player for player in self._players if player.phone is phone), None)
            if not player:
                return
            match message:
                case Name(name):
                    player.name = name
                case Aim(px):
                    player.aim_px = px
                case Vote(ballot):
                    player.ballot = ballot
                case Away():
                    player.phone = player.aim_px = player.ballot = None
                    player.away_since_s = self._clock()

    def lose(self, phone: Phone) -> None:
        self.hear(phone, Away())

    def sit_at_keyboard(self, lane: int) -> bool:
        """False if a phone holds the lane, or is in line for it."""
        with self._lock:
            if not self._seats[lane] and self._seats.count(None) > len(self._line()):
                self._seats[lane] = Player(keyboard=True)
            seat = self._seats[lane]
            return bool(seat and seat.keyboard)

    def free_keyboard_lanes(self, keep: set[int]) -> None:
        with self._lock:
            for lane, seat in enumerate(self._seats):
                if seat and seat.keyboard and lane not in keep:
                    self._seats[lane] = None


def _same(token: str, offered: str) -> bool:
    return offered.isascii() and secrets.compare_digest(token, offered)
