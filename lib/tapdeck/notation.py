"""Reads a game's TUNES into plain data for the sequencer. A board unloads this before the run."""

from micropython import const

from tapdeck.recipes import Line, whole
from tapdeck.sequencer import BEAT_TICKS, BLOCK_BYTES, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sequencer import Tone, Tune

_MOST_TUNES = const(8)
_MOST_NOTES = const(256)  # in one tune, rests included
_MOST_BEATS = const(8)  # in one note
_LEAST_STEPS = const(2)  # one that sounds, and the gap before the next note
_REST = const(128)  # a silent sample
_SEMITONES = "C.D.EF.G.A.B"
_OCTAVE_8_HZ = (4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902)
_SHAPE_SAMPLES = {"square": 2, "pulse": 4, "triangle": 8}  # what one cycle needs to sound like its wave


def read(entries: "tuple[str, ...]") -> "dict[str, Tune]":
    """Each tune by its name. Raises ValueError for a mistake."""
    if not isinstance(entries, (tuple, list)) or not all([isinstance(entry, str) for entry in entries]):
        raise ValueError('TUNES must be a tuple of lines, such as ("win",) or ("win", "lose")')
    if len(entries) > _MOST_TUNES:
        raise ValueError("TUNES has %d tunes, and may have %d" % (len(entries), _MOST_TUNES))
    tunes: "dict[str, Tune]" = {}
    blocks: "dict[bytes, bytes]" = {}  # so that equal ones are kept once
    for entry in entries:
        line = Line("tune", entry)
        if len(line.words) == 1:
            line = Line("tune", _from_bank(line.name))
        if line.name in tunes:
            line.refuse("it is in TUNES twice")
        tunes[line.name] = _tune(line, blocks)
    return tunes


def _from_bank(name: str) -> str:
    from tapdeck.tunes import BANK

    for text in BANK:
        if text.startswith(name + " "):
            return text
    raise ValueError("there is no tune called '%s'" % name)


def _tune(line: Line, blocks: "dict[bytes, bytes]") -> "Tune":
    wave = line.words[1]
    if wave not in _SHAPE_SAMPLES:
        line.refuse("is not square, pulse or triangle", wave)
    tempo = line.number(line.words[2], "a tempo", 30, 600) if len(line.words) > 2 else 0
    words = [word for word in line.words[3:] if word != "|"]
    loops = words[-1:] != ["once"]
    if not loops:
        words.pop()
    if not words:
        line.refuse("give a wave, a tempo and notes, as in 'theme square 120 C4 E4'")
    if len(words) > _MOST_NOTES:
        line.refuse("it has %d notes, and may have %d" % (len(words), _MOST_NOTES))
    tones: "list[Tone | None]" = []
    notes = bytearray()
    for word in words:
        pitch, colon, length = word.partition(":")
        tone = None if pitch == "-" else _tone(wave, _semitone(line, word, pitch), blocks)
        if tone not in tones:
            tones.append(tone)
        ticks = _ticks(line, word, length) if colon else BEAT_TICKS
        if ticks * TICK < _LEAST_STEPS * tempo:
            line.refuse("is shorter than 1/30 s at this tempo", word)
        notes.append(tones.index(tone))
        notes.append(ticks)
    return tempo, loops, tuple(tones), bytes(notes)


def _semitone(line: Line, word: str, pitch: str) -> int:
    """Counted from C0."""
    if word == "once":
        line.refuse("must be the last word", word)
    letter, sign, octave = pitch[:1].upper(), pitch[1:-1], whole(pitch[-1:])
    if not "A" <= letter <= "G" or letter not in _SEMITONES or sign not in ("", "#", "b") or octave < 0:
        line.refuse("is not a note such as C4, F#5, Bb3:2 or -", word)
    semitone = 12 * octave + _SEMITONES.index(letter) + (sign == "#") - (sign == "b")
    if not 2 <= semitone // 12 <= 7:
        line.refuse("is outside C2 to B7", word)
    return semitone


def _ticks(line: Line, word: str, length: str) -> int:
    """From beats as 2, 1/2 or 1.5."""
    if "." in length:
        units, _, places = length.partition(".")
        above, below = whole(units + places), whole("1" + "0" * len(places))
    else:
        top, slash, bottom = length.partition("/")
        above, below = whole(top), whole(bottom) if slash else 1
    if above < 1 or below < 1:
        line.refuse("needs a length in beats, such as :2, :1/2 or :1.5", word)
    if above > _MOST_BEATS * below:
        line.refuse("is longer than %d beats" % _MOST_BEATS, word)
    if above * BEAT_TICKS % below:
        line.refuse("must divide a beat by 2, 3, 4, 6, 8, 12 or 24", word)
    return above * BEAT_TICKS // below


def _tone(wave: str, semitone: int, blocks: "dict[bytes, bytes]") -> "Tone":
    """The octave sets the samples in a cycle, and the note within it sets the rate.

    A low rate makes a buffer last, but an RP2040 cannot play below 1.9 kHz. So it is 2 to 4 kHz, or
    twice that where a cycle would lose its shape.
    """
    rate_hz = _OCTAVE_8_HZ[semitone % 12]
    period = 256 >> semitone // 12
    if period > _SHAPE_SAMPLES[wave]:
        rate_hz = (rate_hz + 1) // 2
        period //= 2
    block = bytes([_REST + _level(wave, at, period) for at in range(period)]) * (BLOCK_BYTES // period)
    return blocks.setdefault(block, block), rate_hz


def _level(wave: str, at: int, period: int) -> int:
    """Quieter than most effects, which should stand out."""
    if wave == "triangle":
        return abs(240 * at // period - 120) - 60
    return 28 if at * _SHAPE_SAMPLES[wave] < period else -28
