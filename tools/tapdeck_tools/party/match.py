"""The games of a party, one after another. This is the only source of truth: phones see snapshots."""

import secrets
import unicodedata
from collections.abc import Callable

from tapdeck.build import SEED, Build
from tapdeck.game import AIM, LEFT, RIGHT
from tapdeck.games import stackfall
from tapdeck.games.stackfall.lane import OUT, STATES
from tapdeck.games.stackfall.rules import AIMING, ENDING, NAMES
from tapdeck.games.stackfall.view import COLOURS, NAME_PX
from tapdeck.layout import fit
from tapdeck.recorder import Recorder
from tapdeck.tape import MAX_CHARS, Tape
from tapdeck_tools import tapes
from tapdeck_tools.party.room import LANES, Phone, Room, Seat

COUNTDOWN_STEPS = 300  # from one game to the next
_AIM_EVERY = 4  # steps: every change of aim costs tape
_RESTART_AFTER = 120  # steps, so that an eager thumb cannot end the new game too
_AIMS = AIM | AIM << 6 | AIM << 12
# Letters that Unicode does not split into a base and an accent, and the apostrophe that phones type.
_PLAIN = str.maketrans(
    dict(zip("ŁłØøĐđÐð\u0131\u2019", "LlOoDdDdi'", strict=True))
    | {"ß": "ss", "Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "Þ": "Th", "þ": "th"}
)


def lettered(name: str) -> str:
    """As much of a name as the pixel font can spell, which may be nothing."""
    plain = unicodedata.normalize("NFKD", name).translate(_PLAIN).encode("ascii", "ignore").decode()
    return " ".join(plain.split())


class Match:
    """With no players the lanes drift by themselves, and nothing is recorded."""

    def __init__(self, room: Room, seed: int | None, say: Callable[[str], None]) -> None:
        self.room = room
        self.seats = room.seats()
        self.number = 0  # of games with players
        self._first_seed = seed
        self._say = say
        self._keyboard_lanes: set[int] = set()  # whose key was pressed in this game
        self._taps = 0
        self._told: dict[Phone, dict[str, object]] = {}
        self._begin()

    def _begin(self) -> None:
        self.room.next_game(self._keyboard_lanes)
        self.seats = self.room.seats()
        self._keyboard_lanes = set()
        self._setup = bytes([sum(1 << lane for lane, seat in enumerate(self.seats) if seat)])
        self._seed = secrets.randbits(32)
        if self._first_seed is not None:
            self._seed = self._first_seed + self.number & 0xFFFFFFFF
        self.game = stackfall.create(self._seed, (), self._setup)
        self.countdown = COUNTDOWN_STEPS
        self._names = list(NAMES)
        self._keys = self._taps = 0
        self._recorder = Recorder(MAX_CHARS - 256) if self._setup[0] else None
        self.number += bool(self._recorder)

    def finish(self) -> None:
        """Print the game's scores and tape, if that has not been done."""
        recorder, self._recorder = self._recorder, None
        if not recorder or not recorder.steps:
            return
        game = self.game
        scores = ", ".join(
            f"{name} {lane.score}" for name, lane in zip(self._names, game.lanes, strict=True) if lane.joined
        )
        if tapes.find([("", scores)]):  # `verify` would take a name for a damaged tape
            scores = unicodedata.normalize("NFKC", scores).lower()
        self._say(f"Game {self.number}{'' if game.over else ' (cut short)'}: {scores}")
        inputs = recorder.inputs()
        if inputs is None:
            self._say("It was too long for a tape.")
        else:
            build = Build("stackfall", SEED, self._seed)
            self._say(Tape(build, stackfall.RULES, 0, self._setup, "party", inputs, game.score).encode())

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

    def step(self, push: int = 0) -> None:
        """Advance 1/60 s. `push` is the keyboard's LEFT and RIGHT."""
        self.seats = self.room.seats()
        self.countdown -= self.game.over
        if not self.countdown or (any(self.seats) and not self._setup[0]) or self._all_want_restart():
            self.finish()
            self._begin()
        game = self.game
        for lane, seat in enumerate(self.seats):
            if seat:
                self._names[lane] = seat.name or NAMES[lane]
            game.names[lane] = fit(lettered(self._names[lane]) or NAMES[lane], NAME_PX, "")
        game.sound = ""
        if not game.over:
            keys = self._read(push)
            if self._recorder:
                self._recorder.add(keys)
            game.step(keys)
            if game.over:
                self.finish()
        self._tell_phones()

    def _all_want_restart(self) -> bool:
        """Every connected phone has asked, and nobody at the keyboard is still in."""
        wishes = [seat.wants_restart for seat in self.seats if seat and seat.phone]
        in_play = not self.game.over and any(
            seat and seat.keyboard and lane.state != OUT
            for seat, lane in zip(self.seats, self.game.lanes, strict=True)
        )
        return bool(wishes) and all(wishes) and not in_play and self.game.steps >= _RESTART_AFTER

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

    def _snapshot(self, index: int, seat: Seat) -> dict[str, object]:
        game = self.game
        lane = game.lanes[index]
        phones = [other for other in self.seats if other and other.phone]
        playing = lane.joined and not lane.inherited
        return {
            "type": "state",
            "token": seat.token,
            "lane": NAMES[index].capitalize(),
            "colour": "#{:02x}{:02x}{:02x}".format(*COLOURS[index]),
            "name": seat.name,
            "game": self.number,
            "cycle": game.cycle,
            "phase": "between" if game.over else "aim" if game.phase == AIMING else "drop",
            "state": STATES[lane.state] if playing else "waiting",
            "pieces": lane.placed if playing else 0,
            "score": lane.score if playing else 0,
            "asked": seat.wants_restart,
            "asking": sum(other.wants_restart for other in phones),
            "phones": len(phones),
        }

    def _tell_phones(self) -> None:
        """A phone hears only of changes, and counts down by itself in between."""
        game = self.game
        told = {}
        for index, seat in enumerate(self.seats):
            if seat and seat.phone:
                told[seat.phone] = snapshot = self._snapshot(index, seat)
                if snapshot != self._told.get(seat.phone):
                    steps = self.countdown if game.over else game.timer if game.phase == AIMING else 0
                    whole = COUNTDOWN_STEPS if game.over else game.aim_steps
                    seat.phone.tell(
                        snapshot | {"left_ms": steps * 1000 // 60, "whole_ms": whole * 1000 // 60}
                    )
        self._told = told
