"""Writes a movement's three phrases: a question, its answer and a bridge.

A pitch is a degree of the scale, with the tonic at 0. A chord is the degree of its root.
A rhythm has a letter for each half beat: "x" starts a note, "-" holds it and "." is a rest.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    from tapdeck.rng import Rng

    T = TypeVar("T")
    Bar = tuple[int, str, list[int]]  # a chord, a rhythm and the degree of each note

LOWEST = -3  # a note that resolves another may lie one beyond these
HIGHEST = 7
_OCTAVE = const(7)
_TONIC = const(0)  # chords
_SUBDOMINANT = const(3)
_DOMINANT = const(4)
_CALLS = ((0, 0), (0, 3), (0, 4), (0, 5))  # the chords of a question's first two bars
_SEQUENCES = ((3, 2, 1), (5, 4, 3))  # those of a bridge's first three
# For each movement, the rhythms of a call, of the reply to it, of a bridge and of a cadence.
_RHYTHMS = (
    (
        "x.x.x.x. x.x.x... x...x.x. x.x.x--.",
        "x.x.x... x.x.x--. x---x.x. x...x...",
        "x.x.x.x. x.x.x--.",
        "x.x.x--- x.x.x--.",
    ),
    (
        "x.xxx. x.x.xx xxx.x. x..xx.",
        "x.x... x---.. x--.x. x.x.x.",
        "x.xxx. x.x.xx x--.xx xxx.x.",
        "x.x--. xxx--. x.x---",
    ),
    (
        "x.xxx.x. xx.xx.x. x..xx.xx xxx.x.xx x.xx.xx.",
        "x.xx--.. xx.x.x.. x..x..x. xxxxx...",
        "x.xxx.xx xxxxx.x. .xxxx.x. xx.xx.x.",
        "x.xxx--. xx.x---. x.x.x--.",
    ),
)


def theme(rng: "Rng") -> "list[int]":
    """The first note and the moves that every movement starts with: mostly steps, in one arch or dip."""
    way = 1 if rng.below(3) else -1
    moves = [way, way, -way, -way, -way]
    moves[rng.below(2)] *= 2
    odd = rng.below(5)
    moves[odd] = (0, way, -way, 2 * way)[rng.below(4)]
    return [pick(rng, (-3, 0, 0, 2) if way > 0 else (2, 4, 4))] + moves


def pick(rng: "Rng", choices: "Sequence[T]") -> "T":
    return choices[rng.below(len(choices))]


def in_chord(degree: int, chord: int) -> bool:
    return (degree - chord) % _OCTAVE in (0, 2, 4)


def _mirror(moves: "list[int]") -> "list[int]":
    return [-move for move in moves]


def _settle(degree: int, chord: int, last: int) -> int:
    """The nearest note of the chord, onwards from the last note if there is one that way."""
    way = 1 if degree > last else -1
    for near in (degree, degree + way, degree - way, degree + 2 * way, degree - 2 * way):
        if in_chord(near, chord) and LOWEST <= near <= HIGHEST and (near != last or degree == last):
            return near
    return last


def _bar(chord: int, rhythm: str, first: int, moves: "list[int]") -> "Bar":
    """A note outside the chord is short, weak, and reached and left by a step."""
    degrees = [first]
    for place in range(1, len(rhythm)):
        if rhythm[place] == "x":
            last = degrees[-1]
            if not LOWEST <= last + moves[len(degrees) - 1] <= HIGHEST:
                moves = _mirror(moves)
            move = moves[len(degrees) - 1]
            if not in_chord(last, chord):
                way = 1 if move > 0 else -1
                degrees.append(last + way if in_chord(last + way, chord) else last - way)
            elif abs(move) == 1 and place != len(rhythm) // 2 & 4 and _is_short(rhythm, place):
                degrees.append(last + move)
            else:
                degrees.append(_settle(last + move, chord, last))
    return chord, rhythm, degrees


def _is_short(rhythm: str, place: int) -> bool:
    return "x" in (rhythm + "x")[place + 1 : place + 3]


def _follow(before: "Bar", chord: int, rhythm: str, moves: "list[int]") -> "Bar":
    """A bar that starts beside the last note, on the side of the middle of the range."""
    last = before[2][-1]
    way = -1 if last > 2 else 1
    first = last + way if in_chord(last + way, chord) else last - way
    return _bar(chord, rhythm, _settle(max(LOWEST, min(first, HIGHEST)), chord, last), moves)


def _cadence(before: "Bar", chord: int, rhythm: str, goals: "tuple[int, ...]") -> "Bar":
    """Steps to one of the goals, by the way that starts nearest to the last note without repeating it."""
    count = rhythm.count("x")
    runs = [[goal + way * left for left in range(count - 1, -1, -1)] for goal in goals for way in (1, -1)]
    runs = [run for run in runs if LOWEST <= run[0] <= HIGHEST]
    return chord, rhythm, min([(abs(run[0] - before[2][-1]) or 2, run) for run in runs])[1]


def write(rng: "Rng", movement: int, motif: "list[int]") -> "dict[str, list[Bar]]":
    """Four bars for each of "Q", "A" and "B". The question is left open, and the answer ends at home."""
    call, reply, bridge, cadence = [pick(rng, words.split()) for words in _RHYTHMS[movement]]
    moves = motif[1:]
    mirrored = _mirror(moves)
    chords = pick(rng, _CALLS)
    first = _bar(chords[0], call, motif[0], moves)
    second = _follow(first, chords[1], reply, mirrored if rng.below(2) else moves[2:] + moves)
    asked = _follow(second, _TONIC if chords[1] else _SUBDOMINANT, call, moves)
    answered = _follow(second, pick(rng, (1, _DOMINANT)), call, mirrored)
    steps = pick(rng, _SEQUENCES)
    peak = _bar(steps[0], bridge, pick(rng, (5, HIGHEST)), moves if moves[0] < 0 else mirrored)
    sequence = [(steps[down], bridge, [degree - down for degree in peak[2]]) for down in range(3)]
    return {
        "Q": [first, second, asked, _cadence(asked, _DOMINANT, cadence, (-3, 1, 4))],
        "A": [first, second, answered, _cadence(answered, _TONIC, cadence, (0, _OCTAVE))],
        "B": sequence + [_cadence(sequence[-1], _DOMINANT, cadence, (1, 4))],
    }
