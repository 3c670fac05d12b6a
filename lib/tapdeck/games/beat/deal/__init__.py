"""Makes a seed's song: a slow air in the minor, a waltz and a reel, all on one theme.

A board unloads this before the run.
"""

from micropython import const

from tapdeck.games.beat.deal import phrases
from tapdeck.games.beat.song import BASS, BRUSH, MOVEMENTS, NOTE, REST, TICK, TIE, WIRES, Song

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.rng import Rng

_MAJOR = (0, 2, 4, 5, 7, 9, 11)
_MIXOLYDIAN = (0, 2, 4, 5, 7, 9, 10)
_DORIAN = (0, 2, 3, 5, 7, 9, 10)
_MINOR = (0, 2, 3, 5, 7, 8, 10)
_OCTAVE = const(12)
_LOWEST_TONIC = const(10)
_KEYS = const(5)
_LIFT = const(2)  # semitones, at a "+" in a form
_PRESTO_STEPS = const(2)
_FINALE = const(2)

# For each movement:
_SCALES = ((_MINOR, _DORIAN), (_MAJOR,), (_MAJOR, _MIXOLYDIAN))
_FORMS = ("QA", "QABA", "QABA+BA")
_SLOT_STEPS = (17, 15, 13)  # 106, 120 and 138 beats a minute
_LEAD_INS = ("t.t.t.t.", "......b.t.t.b.t.t.", "........b.t.b.t.")  # ticks and bass notes
_BAR_SLOTS = (8, 6, 8)


class _Writer:
    """Fills a song's slots in order."""

    def __init__(self, mods: "tuple[str, ...]", key: int) -> None:
        slots = 1  # a closing bar line
        for movement in range(MOVEMENTS):
            bars = 4 * len(_FORMS[movement].replace("+", ""))
            slots += len(_LEAD_INS[movement]) + bars * _BAR_SLOTS[movement]
        self.song = Song(slots)
        self.mods = mods
        self.key = key
        self.scale = _MAJOR
        self.movement = 0
        self.slot = 0

    def put(self, kind: int, degree: int) -> None:
        song = self.song
        slot = self.slot
        song.kinds[slot] = kind
        song.pitches[slot] = self.key + degree // 7 * _OCTAVE + self.scale[degree % 7]
        song.wires[slot] = max(0, min((degree - phrases.LOWEST) // 2, WIRES - 1))
        steps = _SLOT_STEPS[self.movement] - _PRESTO_STEPS * ("presto" in self.mods)
        if "shuffle" in self.mods:
            steps += -(steps // 4) if slot & 1 else steps // 4
        song.times[slot + 1] = song.times[slot] + steps
        self.slot += 1

    def lead_in(self) -> None:
        self.song.starts.append(self.slot)
        for letter in _LEAD_INS[self.movement]:
            self.put(TICK if letter == "t" else BASS if letter == "b" else REST, 0)

    def bar(self, chord: int, rhythm: str, degrees: "list[int]") -> None:
        """The band has the one channel whenever the tune leaves it free."""
        if "legato" in self.mods:
            rhythm = _lengthen(rhythm)
        note = -1
        for place, letter in enumerate(rhythm):
            note += letter == "x"
            if letter != ".":
                self.put(NOTE if letter == "x" else TIE, degrees[note])
            elif place & 1 == 0:
                degree = chord + (4 if place & 2 else 0)  # the root and the fifth in turn
                self.put(BASS, (degree + 3) % 7 - 3)  # in the octave round the tonic
            else:
                self.put(BRUSH if self.movement == _FINALE else REST, 0)


def _lengthen(rhythm: str) -> str:
    """Hold each note through the rests after it."""
    return rhythm.replace("x...", "x--.").replace("x..", "x--")


def compose(rng: "Rng", mods: "tuple[str, ...]") -> Song:
    writer = _Writer(mods, _LOWEST_TONIC + rng.below(_KEYS))
    motif = phrases.theme(rng)
    for movement in range(MOVEMENTS):
        writer.movement = movement
        writer.scale = phrases.pick(rng, _SCALES[movement])
        written = phrases.write(rng, movement, motif)
        writer.lead_in()
        for letter in _FORMS[movement]:
            if letter == "+":
                writer.key += _LIFT
            else:
                for bar in written[letter]:
                    writer.bar(*bar)
    writer.song.tonic = writer.key
    return writer.song
