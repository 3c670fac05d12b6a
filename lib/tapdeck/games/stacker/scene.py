"""Paints the sky, the city and the tower.

These are most of a frame's rectangles, and clipping would take a fifth of its time, so they go
straight to the surface. They are on the screen by construction. A block or building that crosses the
edge of the rows being repainted is painted whole, over its own unchanged pixels.
"""

from micropython import const

from tapdeck.games.stacker.art import GOLD, HUES
from tapdeck.games.stacker.modes import JELLY
from tapdeck.games.stacker.rules import BLOCK_PX, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.rules import Tower

GLOW_Y = const(0x42)  # above this the sky is plain night, whatever the hue
_SKY_ENDS = b"\x42\x56\x67\x75\x80"  # the row after each band
_SWAYING = const(3)  # levels of a jelly tower
_STARS = ((6, 47), (24, 43), (133, 42), (149, 48))
_LOWEST_STAR_Y = const(48)
# Left, right, and top below the plinth's.
_BUILDINGS = ((0, 11, 14), (13, 24, 5), (28, 41, 16), (117, 128, 15), (132, 143, 3), (147, 160, 13))
# Left, top, and the height at which it goes dark: by then the tower needs the time.
_WINDOWS = ((16, 9, 3), (20, 14, 2), (135, 7, 3), (139, 12, 1), (121, 18, 1), (153, 17, 2))


class Scene:
    def __init__(self, game: "Tower", art: "Art", canvas: "Canvas") -> None:
        self._game = game
        self._art = art
        self._box = canvas.surface.rect

    def sky(self, top: int, bottom: int, hue: int) -> None:
        box = self._box
        skies = self._art.skies
        hue *= 5
        y = top
        for end in _SKY_ENDS:
            if end > y:
                box(0, y, 160, end if end < bottom else bottom, skies[hue])
                if end >= bottom:
                    break
                y = end
            hue += 1
        if top <= _LOWEST_STAR_Y:  # most frames start below these
            for x, y in _STARS:
                box(x, y, x + 1, y + 1, self._art.dim)

    def ground(self, top: int, bottom: int, hue: int, x: int, y: int) -> None:
        """The sky with the city in it, and the plinth, whose top is at `y`."""
        box = self._box
        night = self._art.night
        self.sky(top, bottom, hue)
        for left, right, roof in _BUILDINGS:
            if y + roof < 128:
                box(left, y + roof, right, 128, night)
        for left, roof, dark_at in _WINDOWS:
            if self._game.score < dark_at and y + roof < 127:
                box(left, y + roof, left + 2, y + roof + 2, GOLD)
        left = 80 - (self._game.full_width >> 1) + x
        box(left, y, left + self._game.full_width, 128, self._art.dim)
        if self._game.score < 3:
            box(left, y, left + self._game.full_width, y + 2, self._art.soft)

    def ghost(self, x: int, y: int) -> None:
        """Outline the best run's next block. Its last traced one stands for all that came after."""
        box = self._box
        trace = self._game.ghost
        at = 2 * self._game.score + 2
        if at > len(trace) - 2:
            at = len(trace) - 2
        left = trace[at] + x
        right = left + trace[at + 1]
        if 0 <= left < right <= 160:  # it comes from storage
            box(left, y - BLOCK_PX, right, y - BLOCK_PX + 1, self._art.faint)
            box(left, y - BLOCK_PX, left + 1, y, self._art.faint)
            box(right - 1, y - BLOCK_PX, right, y, self._art.faint)

    def tower(self, x: int, y: int, bottom: int, hue: int, sway: int) -> None:
        """From the top block, which is at `y`, down to row `bottom`."""
        box = self._box
        game = self._game
        art = self._art
        level = game.score
        inset = game.theme == JELLY
        lean = _SWAYING * sway
        grown = game.growing_px()
        while level and y < bottom:
            left = game.lefts[level & LEVELS] + x
            right = left + game.widths[level & LEVELS]
            if lean or grown:
                left += lean // _SWAYING + (grown >> 1)
                right += lean // _SWAYING + (grown >> 1) - grown
                lean -= sway
                grown = 0
            if y > 125:
                end = 128
            else:
                end = y + 2
                box(left, end, right, y + BLOCK_PX - 1 if y < 119 else 128, art.bodies[hue])
            if inset and right - left > 4:
                box(left + 1, y, right - 1, end, art.tops[hue])
            else:
                box(left, y, right, end, art.tops[hue])
            level -= 1
            hue = hue - art.drift & HUES
            y += BLOCK_PX
