"""One run: the rules with their picture."""

from tapdeck.cabinet import BAR_PX, STATUS_PX, Status, palette, sheet
from tapdeck.canvas import Canvas, rgb
from tapdeck.effects import noise
from tapdeck.games.orbit.globe import Globe
from tapdeck.games.orbit.rules import HOME, RADII, REST_Y, Voyage
from tapdeck.shapes import scroll

_INKS = "fff 9ef 4ad 78b fd3 f82 f45 001"
# The solar wind blowing right and left, a star and the comet.
_ART = """.o..o... ..o..o.. oooooooo ..o..o.. .o..o...,...o..o. ..o..o.. oooooooo ..o..o.. ...o..o.,
...y... ...y... ..ywy.. yywwwyy ..ywy.. ...y... ...y...,
..bbb.. .bcccb. bcwwwcb bcwwwcb bcwwwcb .bcccb. ..bbb.."""


class Orbit(Voyage):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(seed, mods)
        self._globes = [Globe(kind) for kind in range(5)]
        self._inks = palette(_INKS)
        self._art = sheet(_ART, "wcb_yor ", self._inks)
        self._status = Status(self._inks[7], list(self._globes) + self._art)
        self._sky = [rgb(3 * abs(band - 14), 14 - abs(band - 14), 48) for band in range(28)]
        self._dust = bytes([noise(row) for row in range(128)])
        self.shown_left = self.shown_top = self.shown_right = self.shown_bottom = 0
        self.shown_stars = self.shown_camera = 0

    def draw(self, canvas: Canvas) -> None:
        """Space stays in the frame and is scrolled. Only the box round the comet is painted again."""
        panned = self.shown_camera - self.camera
        self.shown_camera = self.camera
        self._status.draw(canvas, self.score, self.chain, self.at * BAR_PX // HOME, self.comets)
        if canvas.stale or panned > 40:
            if self.wind_q8:
                canvas.blit(self._art[self.wind_q8 < 0], 63, 3)
            self._space(canvas, 0, self.camera, 160, self.camera + 128)
        else:
            if panned:
                scroll(canvas, STATUS_PX, 128, panned)
                self._space(canvas, 0, self.camera, 160, self.camera + STATUS_PX + panned)
            self._space(canvas, self.shown_left, self.shown_top, self.shown_right, self.shown_bottom)
        while self.shown_stars < self.taken:
            _, _, _, x, y = self.worlds[self.takings[self.shown_stars]]
            self._space(canvas, x - 3, y - 3, x + 4, y + 4)
            self.shown_stars += 1
        canvas.clip(0, STATUS_PX, 160, 128)
        self._comet(canvas, self.x_q8 >> 8, self.y_q8 >> 8)

    def _space(self, canvas: Canvas, left: int, top: int, right: int, bottom: int) -> None:
        """Paint all that stands still inside a box, given in the rows of the journey."""
        camera = self.camera
        if top < camera + STATUS_PX:
            top = camera + STATUS_PX
        canvas.clip(left, top - camera, right - left, bottom - top)
        for band in range(top >> 6, (bottom - 1 >> 6) + 1):  # the sky changes hue all the way home
            canvas.rect(0, (band << 6) - camera, 160, 64, self._sky[band % 28])
        for row in range(top + 2 >> 2, (bottom + 3 >> 2)):
            x = self._dust[row & 127]
            if left - 2 < x < right:
                size = 1 if x & 7 else 2
                canvas.rect(x, (row << 2) - camera, size, size, self._inks[x // 8 & 3])
        for i in range(self.lowest, HOME + 1):
            x, y, kind, star_x, star_y = self.worlds[i]
            if y < top - 31:
                return
            if y < bottom + 31 and left - 31 < x < right + 31:
                radius = RADII[kind]
                if top - radius <= y < bottom + radius and left - radius <= x < right + radius:
                    self._globes[kind].draw(canvas, x, y - camera, self._inks[3])
                if self.stars[i]:
                    canvas.blit(self._art[2], star_x - 3, star_y - 3 - camera)

    def _comet(self, canvas: Canvas, x: int, y: int) -> None:
        self.shown_left, self.shown_right = x - 3, x + 4
        self.shown_top, self.shown_bottom = y - 3, y + 4
        age = self.clock - self.burst_at
        if age < (24 if self.lost else 10):
            out = 3 + age // 2
            for i in range(4):
                self._dot(canvas, x + (i & 1) * 2 * out - out, y + (i & 2) * out - out, 6 if self.lost else 4)
        elif not self.lost:
            still = self.camera + REST_Y == self.worlds[self.at][1]  # scrolling leaves time for less
            for i in range(2 if still and (self.flown or self.swept > 8 * self.rate) else 0):
                then = self.clock - 4 - 3 * i & 7
                self._dot(canvas, self.trail[then], self.trail[8 + then], 6 if self.sunk_q8 else 2)
            if not (self.flown or self.ending or "no sight" in self.mods):
                apart = 4 if still and "long sight" in self.mods else 2
                for ahead in range(1, 2 + still + apart // 2):
                    ahead = ahead * apart + 1
                    self._dot(canvas, x + (ahead * self.dx_q8 >> 8), y + (ahead * self.dy_q8 >> 8), 4)
        if not self.lost:
            canvas.blit(self._art[3], x - 3, y - 3 - self.camera)

    def _dot(self, canvas: Canvas, x: int, y: int, ink: int) -> None:
        canvas.rect(x - 1, y - 1 - self.camera, 2, 2, self._inks[ink])
        self.shown_left = x - 1 if x <= self.shown_left else self.shown_left
        self.shown_right = x + 1 if x >= self.shown_right else self.shown_right
        self.shown_top = y - 1 if y <= self.shown_top else self.shown_top
        self.shown_bottom = y + 1 if y >= self.shown_bottom else self.shown_bottom
