"""Draws Stacker. A frame repaints only the rows in which something moved.

The rows below the horizon scroll with the camera. Those above it jump to their new place just before it
starts, so that no frame has to send the whole screen.
"""

from micropython import const

from tapdeck.effects import shake
from tapdeck.games.stacker.art import GOLD, HUES, WHITE, Art
from tapdeck.games.stacker.backdrop import HORIZON_Y
from tapdeck.games.stacker.debris import Debris
from tapdeck.games.stacker.hud import HUD_ROWS, Hud
from tapdeck.games.stacker.modes import JELLY
from tapdeck.games.stacker.movers import block, ring, sparks
from tapdeck.games.stacker.portrait import FIREWORKS_FROM_STEPS, FIREWORKS_TO_Y, Portrait
from tapdeck.games.stacker.rivals import Rivals
from tapdeck.games.stacker.rules import AIMING, BLOCK_PX, ENDING, FALL_STEPS, PERFECT, SKIDDING
from tapdeck.games.stacker.scene import FLYER_Y, PLINTH_Y, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.play import Stacker
    from tapdeck.sprite import Sprite

_HOVER_PX = const(3)
_SWAYING_PX = const(30)
_RING_STEPS = const(10)
_SHAKE_FROM_STEPS = const(3)  # with the camera
_SHAKE_TO_STEPS = const(18)
_CHEER_STEPS = const(30)
_CHEER_Y = const(49)
DEBRIS_STEPS = const(48)
_UNCOVER_PX = const(4)  # of the portrait, a step
_APART_PX = const(10)  # debris that has fallen this far below the rest is repainted by itself
_FLYER_PX = const(11)


class View:
    def __init__(self, game: "Stacker", canvas: "Canvas") -> None:
        self._game = game
        self._art = art = Art(game.theme, game.look)
        rivals = Rivals(game, art)
        for sprite in art.flyers + art.tags + [art.perfect, art.new_best]:
            sprite.bake(canvas.surface)
        self._best = rivals.best
        self._scene = Scene(game, art, rivals, canvas.surface.rect)
        self._portrait = Portrait(game, art, rivals)
        self._hud = Hud(game, art, rivals.height)
        self._debris = Debris()
        # The rest is as last drawn.
        self._block_y = 0  # 0 while there is no moving block
        # Of the top block, and the camera.
        self._x = 0
        self._y = 0
        self._risen_px = 0
        self._sway = 0
        self._top = self._bottom = 0  # the rows that moving things covered
        self._debris_top = self._debris_bottom = 0
        self._level = 0  # for which the rows above the horizon are placed
        self._zone = self._flyer_x = 0
        self._wiped_y = 128
        self._cheer: "Sprite | None" = None
        self._covered = 128  # the portrait has the rows from here down

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        if canvas.stale:
            self._scene.box = canvas.surface.rect  # bound once, since binding it makes garbage
        self._hud.draw(canvas)
        was_covered = 128 if canvas.stale else self._covered
        covered = 128
        if game.phase == ENDING and game.timer > FALL_STEPS:
            covered -= _UNCOVER_PX * (game.timer - FALL_STEPS)
        self._covered = covered = covered if covered >= HUD_ROWS else 0
        if covered:
            self._draw_play(canvas)
        if covered < was_covered:  # and further down, since a block may have been painted over the edge
            self._uncover(canvas, covered, was_covered + (BLOCK_PX if was_covered > HORIZON_Y else 0))
        if game.won and game.timer >= FIREWORKS_FROM_STEPS and not covered:
            self._uncover(canvas, HUD_ROWS, FIREWORKS_TO_Y)

    def _uncover(self, canvas: "Canvas", top: int, bottom: int) -> None:
        canvas.clip(0, top, 160, bottom - top)
        canvas.touch(top, canvas.bottom)
        self._portrait.paint(canvas, self._scene.box)
        if top < HUD_ROWS:
            self._hud.paint(canvas)

    def _draw_play(self, canvas: "Canvas") -> None:
        game = self._game
        x = 0
        if game.cut_px and game.age < _SHAKE_TO_STEPS and not game.reduced_motion:
            x = shake(game.age - _SHAKE_FROM_STEPS, 5 if game.missed else min(1 + (game.cut_px >> 2), 4))
        risen_px = game.camera_px
        y = PLINTH_Y - BLOCK_PX * game.score + risen_px + (x >> 1)
        sway = game.sway_px(game.age) if game.theme == JELLY else 0
        top = self._top
        bottom = self._bottom
        low_top = self._debris_top
        low_bottom = self._debris_bottom
        self._measure(x, y)
        if risen_px != self._risen_px:
            top = min(top, HORIZON_Y)
            bottom = 128
        elif x != self._x or game.score > self._level + 1:
            top = min(top, y, self._y)
            bottom = 128
        elif sway != self._sway or y != self._y:
            top = min(top, y, self._y)
            bottom = max(bottom, max(y, self._y) + (_SWAYING_PX if sway or self._sway else BLOCK_PX))
        if self._top < top:
            top = self._top
        if self._bottom > bottom:
            bottom = self._bottom
        self._x = x
        self._y = y
        self._risen_px = risen_px
        self._sway = sway
        self._catch_up(canvas)
        if canvas.stale:
            top = 0
            bottom = 128
        if self._debris_top < low_top:
            low_top = self._debris_top
        if self._debris_bottom > low_bottom:
            low_bottom = self._debris_bottom
        if low_top < bottom + _APART_PX and low_top < low_bottom:
            self._paint(canvas, min(top, low_top), max(bottom, low_bottom))
        else:
            self._paint(canvas, top, bottom)
            if low_top < low_bottom:
                self._paint(canvas, low_top, low_bottom)

    def _catch_up(self, canvas: "Canvas") -> None:
        """Repaint what changed in the scenery."""
        game = self._game
        level = game.score if game.age or game.missed else game.score - 1  # a landing's own frame is full
        cheer = None
        if self._best and level == self._best + 1:
            cheer = self._art.new_best
        elif 0 < game.age < _CHEER_STEPS and game.mark == PERFECT:
            cheer = self._art.perfect
        top = 128
        bottom = 0
        if level != self._level:
            top = HUD_ROWS
            bottom = HORIZON_Y
        if cheer is not self._cheer:
            top = min(top, _CHEER_Y)
            bottom = HORIZON_Y
        if game.flyer_x != self._flyer_x:
            top = min(top, FLYER_Y)
            bottom = max(bottom, FLYER_Y + _FLYER_PX)
        if game.zone != self._zone:
            top = 0
            bottom = max(
                bottom, game.wiped_y if self._wiped_y == 128 and game.zone == self._zone + 1 else 128
            )
        elif game.wiped_y != self._wiped_y:
            top = min(top, self._wiped_y)
            bottom = max(bottom, game.wiped_y)
        self._level = level
        self._cheer = cheer
        self._flyer_x = game.flyer_x
        self._zone = game.zone
        self._wiped_y = game.wiped_y
        if not canvas.stale:
            self._paint(canvas, top, bottom)

    def _measure(self, x: int, y: int) -> None:
        """Place the moving things, and find the rows that they cover."""
        game = self._game
        top = 128
        bottom = self._block_y = 0
        if game.phase == AIMING or game.phase == SKIDDING:
            top = y - BLOCK_PX
            if game.phase == AIMING:
                out = (game.slider.centre_q8 >> 8) - 80 if game.slider.swing else 0
                top -= _HOVER_PX + (out * out >> 9 if -64 < out < 64 else 8)
            self._block_y = top
            bottom = top + BLOCK_PX
            top -= 10 if game.countdown else 1  # its outline
        if game.age <= _RING_STEPS:  # or the sparks
            top = min(top, y - 6)
            bottom = y + 15
        self._top = top
        self._bottom = bottom
        self._debris_top = 128
        self._debris_bottom = 0
        if game.cut_px and game.age < DEBRIS_STEPS:
            debris = self._debris
            debris.place(game.cut_left + x, y - BLOCK_PX * game.missed, game.cut_px, game.cut_side, game.age)
            if debris.top < 128:
                self._debris_top = debris.top
                self._debris_bottom = debris.bottom

    def _paint(self, canvas: "Canvas", top: int, bottom: int) -> None:
        if bottom > self._covered:
            bottom = self._covered
        if top >= bottom:
            return
        game = self._game
        art = self._art
        scene = self._scene
        wiped_y = game.wiped_y
        if top < wiped_y:
            scene.sky(canvas, top, min(wiped_y, bottom), game.zone, self._level, self._risen_px)
        if wiped_y < bottom:
            scene.sky(canvas, max(wiped_y, top), bottom, game.zone - 1, self._level, self._risen_px)
        canvas.top = top
        canvas.bottom = bottom
        canvas.touch(top, bottom)
        if top < HUD_ROWS:
            self._hud.paint(canvas)
        if self._cheer and top < HORIZON_Y:
            canvas.blit(self._cheer, 80 - (self._cheer.width >> 1), _CHEER_Y)
        y = self._y
        if y < bottom:
            scene.tower(canvas, self._x, y, self._sway)
        hue = art.hue(game.score)
        next_hue = hue + art.drift & HUES
        if self._block_y and top < y and self._top < bottom:
            left = game.block_left() + self._x
            block(canvas, game, left, self._block_y, art.tops[next_hue], art.bodies[next_hue])
        age = game.age
        if age <= _RING_STEPS and self._top < bottom:
            if game.mark == PERFECT:
                colour = GOLD if game.grown_px else WHITE if age < 7 else art.shades[hue]
                ring(canvas, game, self._sway, y, colour)
            elif not game.missed:
                sparks(canvas, game, y)
        if self._debris_top < bottom and self._debris_bottom > top:
            strips = 4  # as many as the frame has time for
            if game.missed:
                hue = next_hue
                strips += 0 if game.jam or age < _SHAKE_TO_STEPS else 4
            self._debris.draw(canvas, strips, art.bodies[hue], art.shades[hue])
