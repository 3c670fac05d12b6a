"""The top of Stacker's screen. It never scrolls, so each part is repainted only when it changes."""

from micropython import const

from tapdeck.effects import noise
from tapdeck.games.stacker.art import GOLD, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.rules import Tower

HUD_ROWS = const(32)


class Hud:
    def __init__(self, game: "Tower", art: "Art") -> None:
        self._game = game
        self._art = art
        self._score = self._pips = self._seconds = self._spares = -1

    def draw(self, canvas: "Canvas", ghost_height: int) -> None:
        game = self._game
        stale = canvas.stale
        if stale:
            self._backdrop(canvas, ghost_height)
        if stale or game.score != self._score:
            self._score = game.score
            self._height(canvas)
        # The other parts change a step or two after a landing, whose own frame is the dearest.
        pips = game.pips if game.age else game.pips_before
        if stale or pips != self._pips:
            self._pips = pips
            self._streak(canvas, pips)
        seconds = (game.clock_steps + 59) // 60
        if game.jam and (stale or seconds != self._seconds):
            self._seconds = seconds
            canvas.rect(135, 6, 18, 12, self._art.night)
            self._figure(canvas, seconds, 153)
            canvas.rect(135, 20, 18, 2, RED if seconds <= 10 else self._art.dim)
        if game.spares != self._spares or stale:
            self._spares = game.spares
            canvas.rect(7, 21, 12, 5, self._art.soft if game.spares else self._art.night)

    def _backdrop(self, canvas: "Canvas", ghost_height: int) -> None:
        art = self._art
        canvas.rect(0, 0, 160, HUD_ROWS, art.night)
        for i in range(8):  # stars, clear of every figure
            luck = noise(self._game.look + i)
            x = 37 + 6 * i + (46 if i > 3 else 0) + (luck & 3)
            canvas.rect(x, 2 + (i & 1) * 15 + (luck >> 2) % 13, 1, 1, art.soft if luck & 64 else art.dim)
        if not self._game.jam:
            canvas.blit(art.moon, 139, 8)
        if ghost_height:
            canvas.blit(art.ghost, 7, 8)
            canvas.number(min(ghost_height, 999), 17, 8, art.soft)

    def _height(self, canvas: "Canvas") -> None:
        score = min(self._score, 999)
        half = 14 if score > 99 else 9 if score > 9 else 4
        canvas.rect(80 - half, 6, 2 * half, 12, self._art.night)
        self._figure(canvas, score, 80 + half)

    def _figure(self, canvas: "Canvas", value: int, right: int) -> None:
        while True:
            canvas.blit(self._art.digits[value % 10], right - 8, 6)
            right -= 10
            value //= 10
            if not value:
                return

    def _streak(self, canvas: "Canvas", pips: int) -> None:
        """Three dashes grow into squares on the way to a wider block."""
        canvas.rect(72, 22, 16, 4, self._art.night)
        for i in range(3):
            if i < pips:
                canvas.rect(72 + 6 * i, 22, 4, 4, GOLD)
            else:
                canvas.rect(72 + 6 * i, 25, 4, 1, self._art.dim)
