"""Paints the world: the sky of the zone that the tower has reached, its rivals, and the tower.

These are most of a frame's rectangles, and clipping would take a fifth of its time, so they go straight to
the surface. A block that crosses the edge of the rows being repainted is painted whole, over itself.
"""

from micropython import const

from tapdeck.canvas import CENTRE
from tapdeck.games.stacker.art import DIM, GOLD, HUES, SOFT
from tapdeck.games.stacker.backdrop import HORIZON_Y, layers, paint
from tapdeck.games.stacker.hud import HUD_ROWS
from tapdeck.games.stacker.modes import JELLY, SPACE
from tapdeck.games.stacker.rules import BLOCK_PX, LEVELS, rise_px
from tapdeck.games.stacker.zones import FLOORS, ZONES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.art import Art
    from tapdeck.games.stacker.backdrop import Box
    from tapdeck.games.stacker.play import Stacker
    from tapdeck.games.stacker.rivals import Rivals

PLINTH_Y = const(104)  # its top, before the camera rises
FLYER_Y = const(25)
_SWAYING = const(3)  # levels of a jelly tower
_MOST_RISEN_PX = const(120)  # the last zone goes on for ever, and its scenery should stay in sight


class Scene:
    def __init__(self, game: "Stacker", art: "Art", rivals: "Rivals", box: "Box") -> None:
        self.box = box
        self._game = game
        self._art = art
        self._rivals = rivals
        self._high = [layers(zone[0], game.theme) for zone in ZONES]
        self._low = [layers(zone[1], game.theme) for zone in ZONES]
        self._floors_px = [rise_px(max(floor - 1, 0)) for floor in FLOORS]

    def sky(self, canvas: "Canvas", top: int, bottom: int, zone: int, level: int, risen_px: int) -> None:
        """All that is behind the tower. Above the horizon, it is as if the camera had come to rest."""
        box = self.box
        if top < HORIZON_Y:
            end = bottom if bottom < HORIZON_Y else HORIZON_Y
            paint(box, self._high[zone], top, end, 0)
            canvas.top = top
            canvas.bottom = end
            if top < HUD_ROWS:
                if FLOORS[zone] == SPACE:
                    canvas.text("SPACE!", 82, 8, GOLD, 2, CENTRE)
                canvas.top = top = HUD_ROWS
            if top < end:
                canvas.blit(self._art.flyers[zone], self._game.flyer_x, FLYER_Y)
                self._rivals.paint(canvas, box, PLINTH_Y + rise_px(level))
            top = end
        if top < bottom:
            sunk_px = risen_px - self._floors_px[zone]
            sunk_px = 0 if sunk_px < 0 else sunk_px if sunk_px < _MOST_RISEN_PX else _MOST_RISEN_PX
            paint(box, self._low[zone], top, bottom, sunk_px)
            canvas.top = top
            canvas.bottom = bottom
            self._rivals.paint(canvas, box, PLINTH_Y + risen_px)

    def tower(self, canvas: "Canvas", x: int, y: int, sway: int) -> None:
        """From the top block, which is at `y`, down to the last row being repainted."""
        box = self.box
        top = canvas.top
        bottom = canvas.bottom
        game = self._game
        art = self._art
        level = game.score
        hue = art.hue(level)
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
            end = y + 2 if y < 126 else 128
            if end < bottom and y + BLOCK_PX > top:
                box(left, end, right, y + BLOCK_PX - 1 if y < 119 else 128, art.bodies[hue])
            if end > top:
                if inset and right - left > 4:
                    left += 1
                    right -= 1
                box(left, y, right, end, art.tops[hue])
            level -= 1
            hue = hue - art.drift & HUES
            y += BLOCK_PX
        if y < bottom:
            left = 80 - (game.full_width >> 1) + x
            box(left, y, left + game.full_width, 128, DIM)
            box(left, y, left + game.full_width, y + 1, SOFT)
