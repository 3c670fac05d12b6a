"""The plates in the top corners of Stacker's screen, and the words between them."""

from micropython import const

from tapdeck.canvas import CENTRE, END
from tapdeck.games.stacker.art import DIM, GOLD, NIGHT, SOFT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.play import Stacker

HUD_ROWS = const(24)
_FINE_FROM_STEPS = const(16)  # a jam's "-3" waits for the shake, whose frames are the dearest
_FINE_TO_STEPS = const(70)


class Hud:
    def __init__(self, game: "Stacker", art: "Art", ghost_height: int) -> None:
        self._game = game
        self._art = art
        self._ghost_height = min(ghost_height, 999)
        self._tally = self._seconds = 0  # as last drawn
        self._fined = False

    def draw(self, canvas: "Canvas") -> None:
        """Only what has changed."""
        game = self._game
        tally = (game.score << 1 | game.spares) << 1 | (game.streak > 0)
        if tally != self._tally:
            self._tally = tally
            self._height(canvas)
        if game.jam:
            fined = game.missed and _FINE_FROM_STEPS <= game.age < _FINE_TO_STEPS
            if game.seconds != self._seconds or fined != self._fined:
                self._seconds = game.seconds
                self._fined = fined
                self._clock(canvas)

    def paint(self, canvas: "Canvas") -> None:
        """All of it, over sky that has been painted anew."""
        self._height(canvas)
        if self._game.jam:
            self._clock(canvas)
        elif self._ghost_height:
            left = 135 if self._ghost_height < 100 else 129
            canvas.rect(left, 0, 160 - left, 13, NIGHT)
            canvas.blit(self._art.ghost, left + 3, 3)
            canvas.number(self._ghost_height, 158, 3, SOFT, 1, END)

    def _height(self, canvas: "Canvas") -> None:
        """Under it, three pips count toward a wider block. A block beside them is the spare."""
        game = self._game
        middle = 15 if game.score < 100 else 21
        canvas.rect(0, 0, 2 * middle, HUD_ROWS, NIGHT)
        canvas.number(min(game.score, 999), middle, 2, GOLD if game.won else WHITE, 2, CENTRE)
        pips = (game.streak % game.widen_every or 3) if game.streak else 0
        left = middle - (13 if game.spares else 8)
        for pip in range(3):
            lit = pip < pips
            canvas.rect(left + 6 * pip, 18 if lit else 21, 4, 4 if lit else 1, GOLD if lit else DIM)
        if game.spares:
            canvas.rect(left + 18, 19, 8, 3, WHITE)

    def _clock(self, canvas: "Canvas") -> None:
        canvas.rect(132, 0, 28, 16, NIGHT)
        canvas.number(-3 if self._fined else self._seconds, 146, 1, GOLD if self._fined else SOFT, 2, CENTRE)
