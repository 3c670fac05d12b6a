"""One run of Beat: the rules with their picture."""

from micropython import const

import tapdeck.games.beat.deal  # noqa: F401 - now, while there is room to compile it
from tapdeck.cabinet import palette
from tapdeck.canvas import WIDTH
from tapdeck.games.beat.rules import MISS, Concert
from tapdeck.games.beat.song import BASS, NOTE, SUNG
from tapdeck.stage.backdrop import Backdrop, Blocks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_BIRDS = ("owl", "robin", "canary")  # by movement
_VERDICTS = ("GREAT", "EARLY", "LATE", "MISS")
_TITLES = ("Air", "Waltz", "Reel")
_INKS = "fe5 fff fff f88"  # by verdict
_TAILS = "fc8 f64 fe3"  # by movement
_GREY = const(0x7BCE)  # rgb(200, 204, 216)
_ASLEEP = const(0)  # a bird's frames
_AWAKE = const(1)
_FLAPPING = const(2)
_STANDING = const(0)  # the rooster's
_CROWING = const(1)
_SLUMPED = const(2)
_RING_X = const(40)  # on the screen: a note is due when it is here
_STEP_PX = const(2)
_WIRE_PX = const(10)
_LOWEST_WIRE_Y = const(64)
_DECK_Y = const(116)
_WORD_Y = const(104)
_HALF_BIRD_PX = const(5)
_BIRD_HEIGHT_PX = const(9)
_SLOTS_BEHIND = const(6)
_FLIGHT_STEPS = const(22)
_WORD_STEPS = const(30)
_POSE_STEPS = const(9)
_NOD_STEPS = const(6)
_MIST_PX = const(44)  # ahead of the ring, from where the mist hides a bird
_CHOIR = const(5)
_CHOIR_X = const(61)
_SEAT_PX = const(12)


class Beat(Concert):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        from tapdeck.games.beat.deal.journey import JOURNEY

        self._backdrop = Backdrop(
            JOURNEY, Blocks(12, 53), Blocks(65, 20), Blocks(85, 11, 20, 8), Blocks(96, 32)
        )
        super().__init__(seed, mods)
        self._bats = "bats" in mods
        self._mist = "mist" in mods
        self._inks = palette(_INKS)
        self._tails = palette(_TAILS)
        self.set_stage(self._art, 0, *self._backdrop.bands, room=15)

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.beat import art

        return art.make(self._bats)

    def step(self, keys: int) -> None:
        super().step(keys)
        self._backdrop.step(self.movement)

    def show(self, stage: "Stage") -> None:
        lost = self.ending and not self.won
        clock = self.ending - self.lost_steps if lost else self.clock  # a loss stops the train
        left = _STEP_PX * clock
        stage.look(left)
        self._backdrop.show()
        on_beat = self._on_beat(clock)
        self._show_train(stage, left, on_beat)
        if not self.ending:
            self._show_word(stage)
        if self.won:
            return
        song = self.song
        for slot in range(max(self.slot - _SLOTS_BEHIND, 0), len(song.kinds)):
            x = _RING_X + _STEP_PX * song.times[slot]
            if x > left + WIDTH + _HALF_BIRD_PX:
                break
            self._show_slot(stage, slot, x, left + _RING_X)
        self._show_ring(stage, left + _RING_X, on_beat)

    def _on_beat(self, clock: int) -> bool:
        return not self.slot & 1 and clock - self.song.times[self.slot] < _NOD_STEPS

    def _show_train(self, stage: "Stage", left: int, on_beat: bool) -> None:
        """The rooster, and a bird aboard for each link of the chain."""
        pose = _STANDING
        if self.judged_at and self.clock - self.judged_at < _POSE_STEPS or self.ending:
            pose = _SLUMPED if self.verdict == MISS else _CROWING
        if self.holding or self.won:
            pose = _CROWING
        hop = abs(self.clock % 24 - 12) >> 1 if self.won else 0
        stage.put("rooster", left + _RING_X - 8, _DECK_Y - 16 + (on_beat and not self.ending) - hop, pose)
        for seat in range(_CHOIR if self.won else min(self.chain, _CHOIR)):
            up = hop if self.won else seat == self.slot >> 1 & 7
            x = left + _CHOIR_X + seat * _SEAT_PX
            stage.put(_BIRDS[seat % (self.movement + 1)], x, _DECK_Y - _BIRD_HEIGHT_PX - up, _AWAKE)

    def _show_word(self, stage: "Stage") -> None:
        """Beside the rooster: what to do, or how it went, and before a movement its name."""
        if self.holding:
            word = "HOLD"
        elif self.judged_at and self.clock - self.judged_at < _WORD_STEPS:
            word = _VERDICTS[self.verdict]
        else:
            word = "" if self.judged else "TAP"
        stage.text(word, 15, _WORD_Y, self._inks[self.verdict])
        if self.judged <= self.song.starts[self.movement]:
            stage.text(_TITLES[self.movement], 142, _WORD_Y, _GREY)

    def _show_slot(self, stage: "Stage", slot: int, x: int, ring_x: int) -> None:
        song = self.song
        kind = song.kinds[slot]
        y = _wire_y(song.wires[slot]) - _BIRD_HEIGHT_PX
        if kind == BASS and self._bats:
            stage.put("bat", x - _HALF_BIRD_PX, y)
        if kind < NOTE:
            return
        bird = _BIRDS[self.movement]
        end = song.end_of(slot)
        if slot == self.holding:
            x = ring_x
        elif kind == SUNG:
            age = self.clock - song.times[end]
            if age < _FLIGHT_STEPS:
                age = max(age, 0)
                stage.put(bird, ring_x - _HALF_BIRD_PX - 2 * age, y - age, _FLAPPING - (age >> 2 & 1))
            return
        if end > slot:
            tip = _RING_X + _STEP_PX * song.times[end]
            stage.rect(x, y + 4, tip - x, 3, self._tails[self.movement])
        if kind == SUNG or not self._mist or x > ring_x + _MIST_PX:
            stage.put(bird, x - _HALF_BIRD_PX, y, _AWAKE if kind == SUNG else _ASLEEP)

    def _show_ring(self, stage: "Stage", x: int, on_beat: bool) -> None:
        """It waits on the wire of the next note, and swells on each beat."""
        song = self.song
        if song.kinds[self.due] == NOTE or self.holding:
            stage.put("ring", x - 8, _wire_y(song.wires[self.holding or self.due]) - 13, on_beat)


def _wire_y(wire: int) -> int:
    return _LOWEST_WIRE_Y - wire * _WIRE_PX
