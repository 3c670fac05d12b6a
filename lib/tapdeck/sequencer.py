"""Keeps a tune's time in steps, and says what the one channel should sound. It allocates nothing."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Tone = tuple[bytes, int]  # a block of whole cycles, and the rate in Hz that gives the pitch
    # Beats a minute; whether it loops; its tones, with None for a rest; each note's tone and ticks.
    Tune = tuple[int, bool, tuple[Tone | None, ...], bytes]

BEAT_TICKS = 24
TICK = 150  # time is counted so that a step is as long as the tempo, and so no tempo drifts
BLOCK_BYTES = 64
PIECE_SAMPLES = 1024  # a longer note is played in pieces

_OVERLAP_STEPS = const(2)  # a piece is renewed early, since a step may run a frame late
_CUT_SAMPLES = const(2)


class Sequencer:
    """`sound(block, count, rate_hz)` must play `count` samples of a repeated block, in place of any other."""

    def __init__(self, tunes: "dict[str, Tune]", sound: "Callable[[bytes, int, int], None]") -> None:
        self._tunes = tunes
        self._sound = sound
        self._name = ""
        self._tune: "Tune | None" = None
        self._next = 0  # in the tune's notes
        self._left = 0  # of the note in hand
        self._tone: "Tone | None" = None
        self._sounding = False
        self._piece_steps = 0  # until the note needs its next piece
        self._effect_steps = 0  # until the channel is free

    def give_way(self, samples: int, rate_hz: int) -> None:
        """An effect has taken the channel in this step. The tune counts on in silence."""
        self._effect_steps = samples * 60 // rate_hz + 1
        self._sounding = False

    def hush(self) -> None:
        """Cut the note short. The next step takes it up again."""
        if self._sounding and self._tone:
            self._sound(self._tone[0], _CUT_SAMPLES, self._tone[1])
        self._sounding = False

    def step(self, name: str, audible: bool = True) -> None:
        """Call after each of the game's steps, and after its effect, with the game's `tune`."""
        if name != self._name:
            self._start(name)
        if self._tune and self._left <= 0:
            self._next_note(self._tune)
        if self._effect_steps:
            self._effect_steps -= 1
            audible = False
        if self._tune:
            tempo = self._tune[0]
            self._piece_steps -= 1
            if audible and self._tone and not (self._sounding and self._piece_steps > 0):
                self._play(self._tone, (self._left - 1) // tempo)
            self._left -= tempo

    def _start(self, name: str) -> None:
        if name and name not in self._tunes:
            raise ValueError("the tune '%s' is not in TUNES" % (name,))
        self.hush()
        self._name = name
        self._tune = self._tunes.get(name)
        self._next = self._left = 0

    def _next_note(self, tune: "Tune") -> None:
        _, loops, tones, notes = tune
        self._sounding = False
        if self._next == len(notes):
            self._next = 0
            if not loops:
                self._tune = None
                return
        self._tone = tones[notes[self._next]]
        self._left += notes[self._next + 1] * TICK
        self._next += 2

    def _play(self, tone: "Tone", steps: int) -> None:
        """`steps` leaves out the note's last, whose silence parts it from the next."""
        block, rate_hz = tone
        count = rate_hz * steps // 60
        self._piece_steps = steps + 1
        if count > PIECE_SAMPLES:
            count = PIECE_SAMPLES
            self._piece_steps = count * 60 // rate_hz - _OVERLAP_STEPS
        if count:
            self._sound(block, count, rate_hz)
            self._sounding = True
