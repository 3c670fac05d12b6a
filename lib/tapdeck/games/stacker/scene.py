"""Paints the sky, the city and the tower.

These are most of a frame's rectangles, and clipping would take a fifth of its time, so they go
straight to the surface. They are on the screen by construction. A block or building that crosses the
edge of the rows being repainted is painted whole, over its own unchanged pixels.
"""

from micropython import const

from tapdeck.games.stacker.art import GOLD, HUES
from tapdeck.games.stacker.rules import BLOCK_PX, JELLY, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.rules import Tower

_SKY_ENDS = b"\x3a\x4c\x5c\x6a\x76\x80"  # the row after each band
_STREET_PX = const(19)  # below the plinth's top
_SWAYING = const(3)  # levels of a jelly tower
# Left, right, and top below the plinth's.
_BUILDINGS = ((0, 9, 11), (12, 23, 3), (29, 41, 10), (118, 128, 9), (134, 144, 1), (148, 160, 11))
# Left, top, and the height at which it goes dark: by then the tower needs the time.
_WINDOWS = ((15, 7, 4), (19, 12, 2), (136, 5, 4), (140, 10, 1), (123, 13, 3), (33, 14, 3))


class Scene:
    def __init__(self, game: "Tower", art: "Art", canvas: "Canvas") -> None:
        self._game = game
        self._art = art
        self._box = canvas.surface.rect

    def sky(self, top: int, bottom: int, hue: int) -> None:
        box = self._box
        skies = self._art.skies
        hue *= 6
        for end in _SKY_ENDS:
            if end >= bottom:
                if top < bottom:
                    box(0, top, 160, bottom, skies[hue])
                return
            if end > top:
                box(0, top, 160, end, skies[hue])
                top = end
            hue += 1

    def ground(self, top: int, bottom: int, hue: int, x: int, y: int) -> None:
        """The sky with the city in it, and the plinth, whose top is at `y`."""
        box = self._box
        night = self._art.night
        street = y + _STREET_PX
        self.sky(top, street if street < bottom else bottom, hue)
        if street < 128:
            box(0, street, 160, 128, night)
        else:
            street = 128
        for left, right, roof in _BUILDINGS:
            if y + roof < street:
                box(left, y + roof, right, street, night)
        for left, roof, dark_at in _WINDOWS:
            if self._game.score < dark_at and y + roof < 127:
                box(left, y + roof, left + 2, y + roof + 2, GOLD)
        left = 80 - (self._game.full_width >> 1) + x
        box(left, y, left + self._game.full_width, street, self._art.dim)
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
                box(left, end, right, y + BLOCK_PX if y < 118 else 128, art.bodies[hue])
            if inset and right - left > 4:
                box(left + 1, y, right - 1, end, art.tops[hue])
            else:
                box(left, y, right, end, art.tops[hue])
            level -= 1
            hue = hue - art.drift & HUES
            y += BLOCK_PX
