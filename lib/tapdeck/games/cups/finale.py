"""Paints a win where the pile was, a beat at a time: a sunrise, a pyramid of cups, a word, stars."""

from micropython import const

from tapdeck.canvas import rgb
from tapdeck.games.cups import art
from tapdeck.games.cups.counter import BOTTOM, LEFT
from tapdeck.games.cups.ending import CUPS_BEAT, STAR_BEATS, STARS_BEAT, WORD_BEAT
from tapdeck.games.cups.kit import LIGHT, PLAIN, SHADED
from tapdeck.games.cups.star import star

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.cups.kit import Kit

_WORD = ("C", "l", "e", "a", "r", "e", "d", "!")
_BAND_PX = const(15)
_BASE_CUPS = const(4)
_CUP_PX = const(14)


class Finale:
    def __init__(self, kit: "Kit", inks: bytearray) -> None:
        self._kit = kit
        self._inks = bytes([ink for ink in sorted(set(inks)) if ink])
        self._pen = 0

    def paint(self, canvas: "Canvas", beat: int, stars: int) -> None:
        if beat < CUPS_BEAT:
            sky = rgb(255 - 28 * beat, 168 - 20 * beat, 104 + 4 * beat)
            canvas.rect(0, BOTTOM - _BAND_PX * (beat + 1), LEFT, _BAND_PX, sky)
            self._pen = 14
            return
        self._confetti(canvas, beat)
        if beat < WORD_BEAT:
            self._cup(canvas, beat - CUPS_BEAT)
        elif beat < WORD_BEAT + len(_WORD):
            canvas.text(_WORD[beat - WORD_BEAT], self._pen + 1, 20, art.DARK, 2)
            self._pen = canvas.text(_WORD[beat - WORD_BEAT], self._pen, 18, art.WHITE, 2)
        elif beat >= STARS_BEAT and (beat - STARS_BEAT) % STAR_BEATS == 0:
            which = (beat - STARS_BEAT) // STAR_BEATS
            if stars and which < 3:
                star(canvas, 27 + 19 * which, 38 + 3 * (which != 1), which < stars)

    def _confetti(self, canvas: "Canvas", beat: int) -> None:
        """A piece on either side of the pyramid."""
        y = 38 + beat * beat * 7 % 61
        x = 2 + beat * beat * beat % 19
        colour = self._kit.inks[self._inks[beat % len(self._inks)]][LIGHT]
        canvas.rect(x, y, 2 + (beat & 1), 3 - (beat & 1), colour)
        canvas.rect(LEFT - 3 - x, 137 - y, 3 - (beat & 1), 2 + (beat & 1), colour)

    def _cup(self, canvas: "Canvas", number: int) -> None:
        """Upside down, as stackers build them."""
        kit = self._kit
        shades = kit.inks[self._inks[number % len(self._inks)]]
        row = 0
        while number >= _BASE_CUPS - row:
            number -= _BASE_CUPS - row
            row += 1
        x = 22 + 8 * row + 16 * number
        y = BOTTOM - 1 - _CUP_PX * (row + 1)
        canvas.touch(y, y + _CUP_PX + 1)
        kit.rect(x + 2, y, x + 13, y + 5, art.DARK)
        kit.rect(x + 1, y + 5, x + 14, y + 10, art.DARK)
        kit.rect(x - 1, y + 10, x + 16, y + _CUP_PX + 1, art.DARK)
        kit.rect(x + 3, y + 1, x + 12, y + 6, shades[PLAIN])
        kit.rect(x + 2, y + 6, x + 13, y + 11, shades[PLAIN])
        kit.rect(x, y + 11, x + 15, y + 13, shades[LIGHT])
        kit.rect(x, y + 13, x + 15, y + _CUP_PX, shades[SHADED])
        kit.mark(shades, x + 5, y + 4)
