"""Who holds each lane. The server's thread and the display's both use it."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Protocol

from tapdeck_tools.party.protocol import Aim, Hello, Message, Name, Restart

GRACE_S = 15
LANES = 3


class Phone(Protocol):
    """A connection. Neither call may wait."""

    def tell(self, snapshot: Mapping[str, object]) -> None: ...
    def dismiss(self) -> None: ...


@dataclass
class Seat:
    keyboard: bool = False
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    phone: Phone | None = None
    away_since_s: float = 0
    name: str = ""
    aim_px: int | None = None
    wants_restart: bool = False

    @property
    def away(self) -> bool:
        return not self.keyboard and self.phone is None


class Room:
    def __init__(self, grace_s: float, clock: Callable[[], float]) -> None:
        self._grace_s = grace_s
        self._clock = clock
        self._lock = Lock()
        self._seats: list[Seat | None] = [None] * LANES

    def seats(self) -> list[Seat | None]:
        """A copy of each lane's seat, once those whose grace time is over have been freed."""
        with self._lock:
            self._expire()
            return [seat and replace(seat) for seat in self._seats]

    def grace_left_s(self, seat: Seat) -> float:
        return seat.away_since_s + self._grace_s - self._clock()

    def _expire(self) -> None:
        for lane, seat in enumerate(self._seats):
            if seat and seat.away and self.grace_left_s(seat) <= 0:
                self._seats[lane] = None

    def admit(self, phone: Phone, hello: Hello) -> bool:
        """Give a phone its old lane or a free one. False if the lanes are full."""
        with self._lock:
            self._expire()
            taken = [seat for seat in self._seats if seat]
            known = [seat for seat in taken if _same(seat.token, hello.token)]
            known += [seat for seat in taken if seat.away and _same(seat.token, hello.spare)]
            if known:
                seat = known[0]
                if seat.phone:
                    seat.phone.dismiss()
            elif None in self._seats:
                seat = self._seats[self._seats.index(None)] = Seat()
            else:
                return False
            seat.phone, seat.name, seat.aim_px = phone, hello.name, None
            return True

    def hear(self, phone: Phone, message: Message) -> None:
        with self._lock:
            for seat in self._seats_of(phone):
                match message:
                    case Name(name):
                        seat.name = name
                    case Aim(px):
                        seat.aim_px = px
                    case Restart():
                        seat.wants_restart = True

    def lose(self, phone: Phone) -> None:
        with self._lock:
            for seat in self._seats_of(phone):
                seat.phone, seat.aim_px, seat.wants_restart = None, None, False
                seat.away_since_s = self._clock()

    def _seats_of(self, phone: Phone) -> list[Seat]:
        return [seat for seat in self._seats if seat and seat.phone is phone]

    def sit_at_keyboard(self, lane: int) -> bool:
        """False if a phone holds the lane."""
        with self._lock:
            seat = self._seats[lane] = self._seats[lane] or Seat(keyboard=True)
            return seat.keyboard

    def next_game(self, keyboard_lanes: set[int]) -> None:
        """Forget the restart requests, and free the keyboard's lanes other than these."""
        with self._lock:
            for lane, seat in enumerate(self._seats):
                if seat:
                    seat.wants_restart = False
                    if seat.keyboard and lane not in keyboard_lanes:
                        self._seats[lane] = None


def _same(token: str, offered: str) -> bool:
    return offered.isascii() and secrets.compare_digest(token, offered)
