"""Draws Stacker. Each frame repaints one range of rows: those in which something moved."""

from micropython import const

from tapdeck.effects import shake
from tapdeck.games.stacker.art import GOLD, HUES, WHITE, Art
from tapdeck.games.stacker.debris import SPIN_FROM_STEPS, Debris
from tapdeck.games.stacker.hud import HUD_ROWS, Hud
from tapdeck.games.stacker.modes import JELLY
from tapdeck.games.stacker.portrait import draw_portrait
from tapdeck.games.stacker.rules import AIMING, BLOCK_PX, ENDING, FALL_STEPS, PERFECT, SKIDDING
from tapdeck.games.stacker.scene import GLOW_Y, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.rules import Tower

_PLINTH_Y = const(106)  # its top, before the camera rises
_HOVER_PX = const(3)
_SWAYING_PX = const(30)
_RING_STEPS = const(10)
_CHEER_STEPS = const(30)
_DEBRIS_STEPS = const(50)


class View:
    def __init__(self, game: "Tower", canvas: "Canvas") -> None:
        self._game = game
        self._art = art = Art(game.theme, game.look)
        for sprite in art.digits + art.pips + [art.perfect]:
            sprite.bake(canvas.surface)
        self._hud = Hud(game, art)
        self._debris = Debris()
        self._ghost_height = game.ghost[0] << 8 | game.ghost[1] if len(game.ghost) >= 4 else 0
        self._block_y = 0  # 0 while there is no moving block
        self._camera = self._sway = self._portrayed = -1  # as last drawn
        self._top = self._bottom = 0  # the rows that moving things covered then

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        if canvas.stale or self._camera < 0:
            self._scene = Scene(game, self._art, canvas)
        self._hud.draw(canvas, self._ghost_height)
        if game.phase == ENDING and game.timer >= FALL_STEPS and game.score >= 3:
            self._portrait(canvas)
            return
        x = 0
        if game.cut_px and game.age < 15 and not game.reduced_motion:
            x = shake(game.age, 5 if game.missed else min(1 + (game.cut_px >> 2), 4))
        y = _PLINTH_Y - BLOCK_PX * game.score + (game.camera_q4 + 8 >> 4) + (x >> 1)  # of the top block
        top = self._top
        bottom = self._bottom
        self._measure(x, y)
        camera = (game.score << 8 | y) << 4 | x + 8
        sway = game.sway_px(game.age) if game.theme == JELLY else 0
        if camera != self._camera:
            top = min(top, GLOW_Y, y - BLOCK_PX, (self._camera >> 4 & 255) - BLOCK_PX)  # the ghost's top
            bottom = 128
        elif sway != self._sway:
            top = min(top, y)
            bottom = max(bottom, y + _SWAYING_PX)
        if self._top < top:
            top = self._top
        if self._bottom > bottom:
            bottom = self._bottom
        if canvas.stale or top < HUD_ROWS:
            top = HUD_ROWS
        if canvas.stale or bottom > 128:
            bottom = 128
        self._camera = camera
        self._sway = sway
        if top < bottom:
            canvas.clip(0, top, 160, bottom - top)
            canvas.touch(top, bottom)
            self._paint(canvas, x, y)
            canvas.unclip()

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
            if game.countdown:
                top -= 10
        if game.age < (_CHEER_STEPS if game.mark == PERFECT else SPIN_FROM_STEPS + 1):
            top = min(top, y - (26 if game.mark == PERFECT and game.age >= _RING_STEPS else 13))
            bottom = y + 20
        if game.cut_px and game.age < _DEBRIS_STEPS:
            debris = self._debris
            debris.place(game.cut_left + x, y - BLOCK_PX * game.missed, game.cut_px, game.cut_side, game.age)
            if debris.top < top:
                top = debris.top
            if debris.bottom > bottom and debris.top < 128:
                bottom = debris.bottom
        self._top = top
        self._bottom = bottom

    def _paint(self, canvas: "Canvas", x: int, y: int) -> None:
        game = self._game
        art = self._art
        hue = art.hue(game.score)
        plinth = y + BLOCK_PX * game.score
        if plinth < canvas.bottom:
            self._scene.ground(canvas.top, canvas.bottom, hue, x, plinth)
        else:
            self._scene.sky(canvas.top, canvas.bottom, hue)
        if self._ghost_height > game.score:
            self._scene.ghost(x, y)
        self._scene.tower(x, y, canvas.bottom, hue, self._sway)
        if self._block_y:
            self._block(canvas, game.block_left() + x, self._block_y, hue + art.drift & HUES)
        age = game.age
        if game.mark == PERFECT:
            if age < _RING_STEPS:
                self._ring(canvas, y, GOLD if game.grown_px else WHITE if age < 7 else art.shades[hue])
            elif age < _CHEER_STEPS:
                y -= 21 + (age - _RING_STEPS >> 1 if age < 18 else 4)
                canvas.blit(art.perfect, game.left + (game.width >> 1) - 14, y)
        elif game.cut_px and age < _DEBRIS_STEPS:
            strips = 5 if plinth >= 128 else max(10 - 2 * game.score, 4)  # as many as the frame has time for
            if game.missed:
                hue = hue + art.drift & HUES
                strips += 0 if game.jam or game.age < 15 else 4
            elif age <= SPIN_FROM_STEPS:
                self._sparks(canvas, game.left + game.width if game.cut_side > 0 else game.left, y)
            self._debris.draw(canvas, strips, art.bodies[hue], art.shades[hue])

    def _block(self, canvas: "Canvas", left: int, y: int, hue: int) -> None:
        game = self._game
        width = game.width
        inset = game.theme == JELLY and width > 4
        canvas.rect(left + inset, y, width - 2 * inset, 2, self._art.tops[hue])
        canvas.rect(left, y + 2, width, BLOCK_PX - 3, self._art.bodies[hue])
        if game.phase == SKIDDING:
            tail = 14 - game.timer
            canvas.rect(
                left - tail - 1 if game.slider.heading > 0 else left + width + 1, y + 8, tail, 1, WHITE
            )
        elif game.countdown:
            canvas.number(game.countdown, left + width // 2 - 2, y - 10, GOLD)

    def _ring(self, canvas: "Canvas", y: int, colour: int) -> None:
        game = self._game
        if game.age and not game.reduced_motion:
            out = 1 + game.age * (20 - game.age) // 14
            left = game.left - out
            width = game.width + 2 * out
            out = out + 1 >> 1
            canvas.rect(left, y - out, width, 1, colour)
            canvas.rect(left, y + BLOCK_PX - 1 + out, width, 1, colour)
            canvas.rect(left, y - out, 1, BLOCK_PX + 2 * out, colour)
            canvas.rect(left + width - 1, y - out, 1, BLOCK_PX + 2 * out, colour)

    def _sparks(self, canvas: "Canvas", x: int, y: int) -> None:
        age = self._game.age
        if age:
            size = 2 if age < 8 else 1
            across = age * self._game.cut_side
            y += 4 + (age * age >> 4)
            canvas.rect(x + across * 2, y - age, size, size, WHITE)
            canvas.rect(x + across, y - 2 * age, size, size, GOLD)
            canvas.rect(x - (across >> 1), y - (7 * age >> 2), size, size, WHITE)

    def _portrait(self, canvas: "Canvas") -> None:
        if canvas.stale or self._portrayed < 0:
            self._portrayed = 0
            self._scene.sky(HUD_ROWS, 128, self._art.hue(self._game.score))
            canvas.touch(HUD_ROWS, 128)
        self._portrayed = draw_portrait(canvas, self._game, self._art, self._portrayed)
