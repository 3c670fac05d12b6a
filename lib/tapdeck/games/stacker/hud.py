"""The top of Stacker's screen. It never scrolls, so each part is repainted only when it changes."""

from micropython import const

from tapdeck.canvas import CENTRE
from tapdeck.effects import noise
from tapdeck.games.stacker.art import GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.rules import Tower

HUD_ROWS = const(40)
_CLOUDS = ((14, 33, 15), (7, 35, 30), (135, 22, 16), (127, 24, 33))
_FINE_FROM_STEPS = const(16)  # a jam's "-3" waits for the shake, whose frames are the dearest
_FINE_TO_STEPS = const(70)


class Hud:
    def __init__(self, game: "Tower", art: "Art") -> None:
        self._game = game
        self._art = art
        self._score = self._pips = self._seconds = -1
        self._spares = game.spares
        self._fined = False

    def draw(self, canvas: "Canvas", ghost_height: int) -> None:
        game = self._game
        stale = canvas.stale
        if stale:
            self._backdrop(canvas, ghost_height)
        if stale or game.score != self._score:
            self._score = game.score
            self._height(canvas)
        pips = (game.streak % game.widen_every or 3) if game.streak else 0
        if stale or pips != self._pips:
            self._pips = pips
            canvas.blit(self._art.pips[pips], 72, 22)
        if game.jam:
            self._clock(canvas, (game.clock_steps + 59) // 60)
            fined = game.missed and _FINE_FROM_STEPS <= game.age < _FINE_TO_STEPS
            if fined and (stale or not self._fined):
                canvas.text("-3", 144, 30, GOLD, 1, CENTRE)
            elif self._fined and not fined:
                canvas.rect(138, 30, 12, 7, self._art.night)
            self._fined = fined
        if game.spares != self._spares:
            self._spares = game.spares
            canvas.rect(7, 21, 25, 8, self._art.night)

    def _backdrop(self, canvas: "Canvas", ghost_height: int) -> None:
        art = self._art
        canvas.rect(0, 0, 160, HUD_ROWS, art.night)
        for i in range(8):  # stars, clear of every figure
            luck = noise(self._game.look + i)
            x = 37 + 6 * i + (46 if i > 3 else 0) + (luck & 3)
            canvas.rect(x, 2 + (i & 1) * 15 + (luck >> 2) % 13, 1, 1, art.soft if luck & 64 else art.dim)
        cloud = art.skies[5 * art.hue(0) + 1]
        for x, y, width in _CLOUDS[: 2 if self._game.jam else 4]:
            canvas.rect(x, y, width, 2, cloud)
        if self._game.jam:
            canvas.text("sec", 144, 20, art.soft, 1, CENTRE)
        else:
            canvas.blit(art.moon, 141, 7)
        if self._game.spares:
            canvas.text("spare", 7, 21, GOLD)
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
