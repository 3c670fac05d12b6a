"""Beat's rules: each note of the song is due at a step, and each press is judged against the next."""

from micropython import const

from tapdeck.arcade import FAIR, PERFECT, Arcade
from tapdeck.game import BUTTON
from tapdeck.games.beat.song import MOVEMENTS, REST, SUNG, TIE
from tapdeck.rng import Rng

WINDOW_STEPS = const(8)  # a press may be this early or late
_PERFECT_STEPS = const(2)  # "maestro" takes one from this, and adds one to the points
_FAIR_POINTS = const(1)
_PERFECT_POINTS = const(3)
_HOLD_POINTS = const(3)
_FINISH_POINTS = const(25)  # for each heart
_HEARTS = const(4)
_LINK_NOTES = const(5)  # so many in a row raise the multiplier
_FULL_CHAIN = const(5)
_HEART_NOTES = const(10)  # and so many win back a heart
_MARK_NOTES = const(4)
_WARM_UP_STEPS = const(30)  # before a movement's first note, a press is free until it is this near

GREAT = const(0)  # verdicts
EARLY = const(1)
LATE = const(2)
MISS = const(3)

_VOICES = ("flute", "reed", "horn")  # by movement
_BAND = ("", "tick", "brush", "bass")  # by the kind of slot
_LOWEST_PITCH = const(-12)
_TRILL_STEPS = const(6)  # a held note is struck this often
_FANFARE = (0, 4, 7, 12, 12, 7, 12, 12, 12, 12, 16, 16, 19, 19, 19, 19)  # semitones above the key
_FANFARE_STEPS = const(6)
_LAMENT = (3, 2, 1, -6)
_LAMENT_STEPS = const(16)


class Concert(Arcade):
    grace_steps = 45
    lost_steps = 100
    won_steps = 170

    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        from tapdeck.games.beat.deal import compose  # a board unloads it before the run

        super().__init__(_HEARTS)
        rng = Rng(seed)
        self.salt = rng.next16()  # for the bot
        self.song = compose(rng, mods)
        self._maestro = "maestro" in mods
        self.slot = 0  # the last that has fallen due
        self.movement = 0
        self.due = self.song.next_note(0)  # the slot of the next note to be judged
        self.holding = 0  # the slot of the note that is being held, if any
        self.verdict = GREAT
        self.judged = 0  # the slot of the last note to be judged
        self.judged_at = 0
        self.streak = 0
        self.best_streak = 0
        self.perfects = 0
        self._unmarked = 0  # notes since the last mark
        self._perfects_marked = 0
        self.play("tick")

    def progress(self) -> int:
        return 100 * self.slot // (len(self.song.kinds) - 1)

    def update(self, keys: int) -> None:
        song = self.song
        if self.clock == song.times[self.slot + 1]:
            self._next_slot()
        if self.holding:
            self._hold(keys & BUTTON)
        late = self.clock - song.times[self.due]
        if self.slot == len(song.kinds) - 1:
            self.score += _FINISH_POINTS * self.lives
            self.win()
        elif song.kinds[self.due] == REST:  # the last note has gone
            return
        elif self.tapped & BUTTON and abs(late) <= WINDOW_STEPS:
            self._sing(late)
        elif late >= WINDOW_STEPS:
            self._move_on()
            self._slip()
        elif self.tapped & BUTTON:
            self._stray(late)

    def coast(self) -> None:
        """The last word: a fanfare or a lament, in the song's key."""
        left = self.ending - self.clock
        tune = _FANFARE if self.won else _LAMENT
        steps = _FANFARE_STEPS if self.won else _LAMENT_STEPS
        age = (self.won_steps if self.won else self.lost_steps) - left - _LAMENT_STEPS
        if age % steps == 0 and 0 <= age < steps * len(tune):
            self.play("horn" if self.won else "reed", self.song.tonic + _LOWEST_PITCH + tune[age // steps])

    def _next_slot(self) -> None:
        song = self.song
        self.slot += 1
        if self.movement < MOVEMENTS - 1 and self.slot == song.starts[self.movement + 1]:
            self.movement += 1
        kind = song.kinds[self.slot]
        if REST < kind < TIE:
            self.play(_BAND[kind], song.pitches[self.slot] + _LOWEST_PITCH)

    def _voice(self, slot: int) -> None:
        self.play(_VOICES[self.movement], self.song.pitches[slot] + _LOWEST_PITCH)

    def _move_on(self) -> None:
        self.judged = self.due
        self.due = self.song.next_note(self.due)

    def _sing(self, late: int) -> None:
        song = self.song
        slot = self.due
        song.kinds[slot] = SUNG
        self.holding = slot if song.end_of(slot) > slot else 0
        self._voice(slot)
        self._move_on()
        self.judged_at = self.clock
        if abs(late) <= _PERFECT_STEPS - self._maestro:
            self.verdict = GREAT
            self.perfects += 1
            self.score += (_PERFECT_POINTS + self._maestro) * self._multiplier()
        else:
            self.verdict = EARLY if late < 0 else LATE
            self.score += _FAIR_POINTS * self._multiplier()
        self._count()

    def _multiplier(self) -> int:
        return 1 + min(self.chain, _FULL_CHAIN)

    def _count(self) -> None:
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        if self.streak % _LINK_NOTES == 0:
            self.link()
        if self.streak % _HEART_NOTES == 0:
            self.lives = min(self.lives + 1, _HEARTS)
        self._unmarked += 1
        if self._unmarked == _MARK_NOTES:
            self.mark(PERFECT if 2 * (self.perfects - self._perfects_marked) > _MARK_NOTES else FAIR)
            self._unmarked = 0
            self._perfects_marked = self.perfects

    def _hold(self, down: int) -> None:
        """Letting go too soon costs only the hold's points."""
        song = self.song
        end = song.end_of(self.holding)
        left = song.times[end] - self.clock
        if down and left > 0:
            if (self.clock - self.judged_at) % _TRILL_STEPS == 0:
                self._voice(self.holding)
            return
        if left <= WINDOW_STEPS:
            self.score += _HOLD_POINTS * self._multiplier()
        else:
            while end > max(self.slot, self.holding):
                song.kinds[end] = REST
                end -= 1
        self.holding = 0

    def _stray(self, late: int) -> None:
        if self.judged < self.song.starts[self.movement] + 1 and late < -_WARM_UP_STEPS:
            self.play(_VOICES[self.movement], self.song.pitches[self.slot] + _LOWEST_PITCH)
        else:
            self._slip()

    def _slip(self) -> None:
        """A note missed, or a press with no note. The grace time spares the heart, but not the streak."""
        self.verdict = MISS
        self.judged_at = self.clock
        self.streak = 0
        self.chain = 0
        self.hurt()
        self.play("clunk")

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Great notes", self.perfects), ("Best streak", self.best_streak)]
