"""The top of Stacker's screen. It never scrolls, so each part is repainted only when it changes."""

from micropython import const

from tapdeck.canvas import CENTRE
from tapdeck.effects import noise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.rules import Tower

HUD_ROWS = const(40)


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
        pips = (game.streak - 1) % 3 + 1 if game.streak else 0
        if stale or pips != self._pips:
            self._pips = pips
            canvas.blit(self._art.pips[pips], 72, 22)
        if game.jam:
            self._clock(canvas, (game.clock_steps + 59) // 60)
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
        if self._game.jam:
            canvas.text("sec", 144, 20, art.soft, 1, CENTRE)
        else:
            canvas.blit(art.moon, 141, 7)
        if ghost_height:
            canvas.blit(art.ghost, 7, 9)
            canvas.number(min(ghost_height, 999), 17, 9, art.soft)

    def _height(self, canvas: "Canvas") -> None:
        score = min(self._score, 999)
        x = 85 if score > 99 else 80 if score > 9 else 75
        while True:
            canvas.blit(self._art.digits[score % 10], x, 7)
            x -= 10
            score //= 10
            if not score:
                return

    def _clock(self, canvas: "Canvas", seconds: int) -> None:
        if canvas.stale or seconds // 10 != self._seconds // 10:
            canvas.blit(self._art.digits[seconds // 10], 134, 7)
        if canvas.stale or seconds != self._seconds:
            canvas.blit(self._art.digits[seconds % 10], 144, 7)
        self._seconds = seconds
