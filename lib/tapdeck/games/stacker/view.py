"""Draws Stacker. Each frame repaints one range of rows: those in which something moved."""

from micropython import const

from tapdeck.effects import shake
from tapdeck.games.stacker.art import GOLD, HUES, SKY_ROWS, WHITE, Art
from tapdeck.games.stacker.debris import Debris
from tapdeck.games.stacker.hud import HUD_ROWS, Hud
from tapdeck.games.stacker.rules import (
    AIMING,
    BLOCK_PX,
    DROP_STEPS,
    ENDING,
    FALL_STEPS,
    JELLY,
    LEVELS,
    PERFECT,
    SKIDDING,
    WARN_STEPS,
    WIDEN_STEPS,
)
from tapdeck.games.stacker.scenery import draw_city, draw_portrait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.rules import Tower

_PLINTH_Y = const(100)  # the top of level 0 before the camera rises
_HOVER_PX = const(3)
_RING_STEPS = const(14)
_CHEER_STEPS = const(30)
_SPARK_STEPS = const(16)
_FALL_STEPS = const(50)
_SWAYING = const(3)  # levels of a jelly tower


class View:
    def __init__(self, game: "Tower", canvas: "Canvas") -> None:
        self._game = game
        self._art = art = Art(game.theme, game.look)
        for sprite in art.digits + [art.perfect]:
            sprite.bake(canvas.surface)
        self._hud = Hud(game, art)
        self._debris = Debris()
        ghost = game.ghost
        self._ghost_height = ghost[0] << 8 | ghost[1] if len(ghost) >= 4 else 0
        self._scene = self._sway = self._portrayed = -1  # as last drawn
        self._top = self._bottom = 0  # the rows that moving things covered then

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        self._hud.draw(canvas, self._ghost_height)
        if game.phase == ENDING and game.timer >= FALL_STEPS and game.score >= 3:
            self._portrait(canvas)
            return
        age = game.age
        calm = game.reduced_motion
        jolt = (
            0 if calm or not game.cut_px else shake(age, 5 if game.missed else min(1 + game.cut_px // 4, 4))
        )
        y = _PLINTH_Y - BLOCK_PX * game.score + (game.camera_q4 >> 4) + (jolt >> 1)  # of the top level
        top = self._top
        bottom = self._bottom
        self._measure(jolt, y)
        scene = (game.score << 8 | y) << 4 | jolt + 8
        sway = game.sway_px(age)
        if canvas.stale or scene != self._scene:
            top = HUD_ROWS
            bottom = 128
        elif sway != self._sway:
            top = min(top, y)
            bottom = max(bottom, y + _SWAYING * BLOCK_PX)
        self._scene = scene
        self._sway = sway
        top = max(min(top, self._top), HUD_ROWS)
        bottom = min(max(bottom, self._bottom), 128)
        if top < bottom:
            canvas.clip(0, top, 160, bottom - top)
            self._paint(canvas, jolt, y)
            canvas.unclip()

    def _measure(self, x: int, y: int) -> None:
        """Find the rows that moving things cover now."""
        game = self._game
        age = game.age
        top = 128
        bottom = 0
        if game.phase == AIMING or game.phase == SKIDDING:
            top = self._block_y(y)
            bottom = top + BLOCK_PX
            if game.timer >= DROP_STEPS - WARN_STEPS:
                top -= 15
        if age < _CHEER_STEPS:
            top = min(top, y - 26)
            bottom = max(bottom, y + 20)
        if game.cut_px and age < _FALL_STEPS:
            debris = self._debris
            debris.place(
                game.cut_left + x, y - BLOCK_PX if game.missed else y, game.cut_px, game.cut_side, age
            )
            top = min(top, debris.top)
            bottom = max(bottom, debris.bottom)
        self._top = top
        self._bottom = bottom

    def _block_y(self, y: int) -> int:
        game = self._game
        if game.phase == SKIDDING:
            return y - BLOCK_PX
        out = (game.slider.centre_q8 >> 8) - 80 if game.slider.swing else 0
        return y - BLOCK_PX - _HOVER_PX - min(out * out >> 9, 10)

    def _paint(self, canvas: "Canvas", x: int, y: int) -> None:
        game = self._game
        art = self._art
        hue = art.hue(game.score)
        ground = y + BLOCK_PX * game.score
        self._sky(canvas, hue)
        if ground < 128:
            draw_city(canvas, art, game.theme, ground)
        if self._ghost_height > game.score:
            self._ghost(canvas, x, y, art.skies[8 * hue + 7])
        self._tower(canvas, x, y)
        if game.phase == AIMING or game.phase == SKIDDING:
            self._block(canvas, game.block_left() + x, self._block_y(y))
        age = game.age
        if game.mark == PERFECT:
            if age < _CHEER_STEPS:
                self._cheer(canvas, y, age)
        elif game.cut_px and age < _FALL_STEPS:
            if game.missed:
                hue = art.hue(game.score + 1)
            elif 0 < age < _SPARK_STEPS:
                self._sparks(canvas, game.left + (game.width if game.cut_side > 0 else 0), y, art.tops[hue])
            strips = 14 if game.phase == ENDING else 4 if age < _SPARK_STEPS else 7
            self._debris.draw(canvas, strips, art.bodies[hue], art.shades[hue])

    def _sky(self, canvas: "Canvas", hue: int) -> None:
        skies = self._art.skies
        hue *= 8
        top = canvas.top
        start = HUD_ROWS
        for band in range(7):
            end = SKY_ROWS[band + 1]
            if end > top:
                canvas.rect(0, start, 160, end - start, skies[hue + band])
                if end >= canvas.bottom:
                    return
            start = end

    def _ghost(self, canvas: "Canvas", x: int, y: int, colour: int) -> None:
        """The best run's next two blocks. Past the end of its trace, its last one stands in."""
        ghost = self._game.ghost
        for level in range(self._game.score + 1, min(self._game.score + 2, self._ghost_height) + 1):
            at = min(2 * level, len(ghost) - 2)
            y -= BLOCK_PX
            canvas.rect(ghost[at] + x, y, ghost[at + 1], BLOCK_PX - 1, colour)

    def _tower(self, canvas: "Canvas", x: int, y: int) -> None:
        game = self._game
        art = self._art
        level = game.score
        hue = art.hue(level)
        lean = _SWAYING * self._sway
        grown = game.grown_px if game.age < WIDEN_STEPS else 0
        bottom = canvas.bottom
        while level and y < bottom:
            left = game.lefts[level & LEVELS] + x + (grown >> 1)
            if lean:
                left += lean // _SWAYING
                lean -= self._sway
            self._slab(canvas, left, y, game.widths[level & LEVELS] - grown, hue)
            grown = 0
            level -= 1
            hue = hue - art.drift & HUES
            y += BLOCK_PX
        if y < bottom:
            left = 80 - game.full_width // 2 + x
            canvas.rect(left, y, game.full_width, 2, art.soft)
            canvas.rect(left, y + 2, game.full_width, 126 - y, art.dim)

    def _slab(self, canvas: "Canvas", left: int, y: int, width: int, hue: int) -> None:
        inset = 1 if self._game.theme == JELLY and width > 4 else 0
        canvas.rect(left + inset, y, width - 2 * inset, 2, self._art.tops[hue])
        canvas.rect(left, y + 2, width, BLOCK_PX - 2, self._art.bodies[hue])

    def _block(self, canvas: "Canvas", left: int, y: int) -> None:
        game = self._game
        self._slab(canvas, left, y, game.width, self._art.hue(game.score + 1))
        if game.phase == SKIDDING:
            tail = 14 - game.timer
            canvas.rect(
                left - tail - 1 if game.slider.heading > 0 else left + game.width + 1, y + 8, tail, 1, WHITE
            )
        elif game.timer >= DROP_STEPS - WARN_STEPS:
            left += game.width // 2
            canvas.blit(self._art.digits[(DROP_STEPS - game.timer + 59) // 60], left - 4, y - 15)

    def _cheer(self, canvas: "Canvas", y: int, age: int) -> None:
        game = self._game
        art = self._art
        if age:
            canvas.blit(art.perfect, game.left + game.width // 2 - 14, y - 21 - min(age >> 1, 4))
        if age < _RING_STEPS and not game.reduced_motion:
            out = 1 + age * (28 - age) // 24
            colour = GOLD if game.grown_px else WHITE
            if age > 8:
                colour = art.shades[art.hue(game.score)]
            left = game.left - out
            width = game.width + 2 * out
            out = out + 1 >> 1
            canvas.rect(left, y - out, width, 1, colour)
            canvas.rect(left, y + BLOCK_PX - 1 + out, width, 1, colour)
            canvas.rect(left, y - out, 1, BLOCK_PX + 2 * out, colour)
            canvas.rect(left + width - 1, y - out, 1, BLOCK_PX + 2 * out, colour)

    def _sparks(self, canvas: "Canvas", x: int, y: int, colour: int) -> None:
        age = self._game.age
        size = 2 if age < 11 else 1
        across = age * self._game.cut_side
        y += 4 + (age * age >> 4)
        canvas.rect(x + across * 2, y - age, size, size, WHITE)
        canvas.rect(x + across, y - 2 * age, size, size, colour)
        canvas.rect(x - (across >> 1), y - (7 * age >> 2), size, size, WHITE)

    def _portrait(self, canvas: "Canvas") -> None:
        if canvas.stale or self._portrayed < 0:
            self._portrayed = 0
            self._sky(canvas, self._art.hue(self._game.score))
        self._portrayed = draw_portrait(canvas, self._game, self._art, self._portrayed)
