"""Checks an effect that a game has written itself. A board does so at the card of a maker's game."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

_LONGEST_LINE = const(4000)
_LONGEST_NAME = const(16)
_SHOWN_LETTERS = const(24)  # of a word in a message, which must fit the crash screen
_LEAST_SAMPLES = const(16)  # room for a note's attack and its fade
_MOST_SAMPLES = const(6144)


class Line:
    """The words of a sound or a tune, and refusals that name it and the word at fault."""

    def __init__(self, kind: str, text: str) -> None:
        # As bytes, so that every runtime has the same idea of a space.
        self.words = [word.decode() for word in text[:_LONGEST_LINE].encode().split()] or [""]
        self.name = self.words[0]
        self._title = "%s '%s'" % (kind, self.name[:_SHOWN_LETTERS])
        if len(text) > _LONGEST_LINE:
            self.refuse("it has over %d characters" % _LONGEST_LINE)
        if not 0 < len(self.name) <= _LONGEST_NAME:
            self.refuse("a name has 1 to %d characters" % _LONGEST_NAME)

    def refuse(self, reason: str, word: str = "") -> "NoReturn":
        culprit = "'%s' " % word[:_SHOWN_LETTERS] if word else ""
        raise ValueError("%s: %s%s" % (self._title, culprit, reason))

    def number(self, word: str, what: str, low: int, high: int) -> int:
        if not low <= whole(word) <= high:
            self.refuse("is not %s from %d to %d" % (what, low, high), word)
        return int(word)


def whole(text: str) -> int:
    """The number that up to five digits spell, else -1."""
    return int(text) if len(text) <= 5 and text.encode().isdigit() else -1


def check(entries: "tuple[str, ...]") -> None:
    """Raises ValueError if a game's SOUNDS have a recipe that the synth cannot render."""
    for entry in entries:
        if len(entry.split()) > 1:
            read(entry)


def read(text: str) -> "list[str]":
    """The words of a recipe that the synth can render. Raises ValueError for any other."""
    line = Line("sound", text)
    words = line.words
    if len(words) > 1 and words[1] not in ("square", "pulse", "triangle", "noise"):
        line.refuse("is not square, pulse, triangle or noise", words[1])
    if len(words) < 5:
        line.refuse("give a wave, kHz, a volume and notes, as in 'ding square 8 45 90:988'")
    rate_khz = line.number(words[2], "a rate in kHz", 2, 16)
    line.number(words[3], "a volume", 1, 100)
    samples = 0
    for word in words[4:]:
        note = [whole(part) for part in word.split(":")]
        if len(note) not in (2, 3) or min(note) < 0:
            line.refuse("is not ms:Hz or ms:Hz:Hz", word)
        if min(note[1:]) < 1 or max(note[1:]) > rate_khz * 500:
            line.refuse("is outside 1 to %d Hz, the range at %d kHz" % (rate_khz * 500, rate_khz), word)
        if note[0] * rate_khz < _LEAST_SAMPLES:
            line.refuse("is too short: ms x kHz must be %d or more" % _LEAST_SAMPLES, word)
        samples += note[0] * rate_khz
        if samples > _MOST_SAMPLES:
            line.refuse("takes it over %d bytes (ms x kHz)" % _MOST_SAMPLES, word)
    return words
