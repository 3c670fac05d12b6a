"""One run: the rules joined to their scenery, picture and jingles, none of which can change a score."""

from micropython import const

from tapdeck.games.stacker.modes import JELLY, SPACE
from tapdeck.games.stacker.rules import ENDING, FALL_STEPS, SWAY_STEPS, WIDEN_STEPS, Tower
from tapdeck.games.stacker.view import DEBRIS_STEPS, View
from tapdeck.games.stacker.zones import FLOORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

# Jingles, in semitones.
_WIDENED = (7, 11, 16)
_NEW_ZONE = (7, 12)
_REACHED_SPACE = (12, 16, 19, 24)
_WON = (0, 4, 7, 12, 7, 12, 16, 19, 24, 24)
_LOST = (-1, -3, -5, -10)
_NOTE_STEPS = const(6)
_WIDENED_NOTE_STEPS = const(3)
_WON_LIGHTS = const(0x5FFC020)
_WIPE_PX = const(8)  # a step
_FLYER_STEPS = const(6)  # for each pixel
_SETTLED_STEPS = const(16)  # from a landing until its ring and its shake are nearly over


class Stacker(Tower):
    def __init__(self, seed: int, mods: "tuple[str, ...]", theme: int, mode: int) -> None:
        super().__init__(seed, mods, theme, mode)
        self.view: "View | None" = None
        self.zone = 0
        self.wiped_y = 128  # the rows from here down still show the zone before
        self.flyer_x = 30  # of whatever crosses the sky
        self.seconds = self.clock_steps // 60  # as a jam's clock shows them

    def step(self, keys: int) -> None:
        Tower.step(self, keys)
        if not self.age:
            self.won = self.score >= SPACE
        if self.jam:
            self._set_clock()
        if self.phase == ENDING:
            self._sing(_WON if self.won else _LOST, self.timer - FALL_STEPS)
            if self.won:
                self.lights = _WON_LIGHTS
            return
        if self.grown_px:
            self._sing(_WIDENED, self.age - WIDEN_STEPS, _WIDENED_NOTE_STEPS)
        if self.score in FLOORS and self.score and not self.missed:
            self._sing(_REACHED_SPACE if self.score == SPACE else _NEW_ZONE, self.age - _SETTLED_STEPS)
        if self.age >= _SETTLED_STEPS:
            self._move_scenery()

    def _set_clock(self) -> None:
        """A frame has no time for both the clock and a swaying tower, so wait until that is still."""
        seconds = (self.clock_steps + 59) // 60
        if seconds != self.seconds and self.sway_px(self.age) == self.sway_px(self.age - 1):
            self.seconds = seconds

    def _move_scenery(self) -> None:
        """One thing at a time, and only in frames that have time for it."""
        if self.wiped_y < 128:
            self.wiped_y += _WIPE_PX
        elif self.zone + 1 < len(FLOORS) and self.score >= FLOORS[self.zone + 1]:
            self.zone += 1
            self.wiped_y = 0
        elif not self.age % _FLYER_STEPS:
            falling = self.cut_px and self.age <= DEBRIS_STEPS
            swaying = self.theme == JELLY and self.age <= SWAY_STEPS
            if not falling and not swaying:
                self.flyer_x = self.flyer_x + 1 if self.flyer_x < 160 else -24

    def _sing(self, notes: "tuple[int, ...]", steps: int, note_steps: int = _NOTE_STEPS) -> None:
        if 0 <= steps < note_steps * len(notes) and steps % note_steps == 0 and not self.over:
            self.play("plink", notes[steps // note_steps])

    def draw(self, canvas: "Canvas") -> None:
        if self.view is None:  # a replay that is never drawn pays for no art
            self.view = View(self, canvas)
        self.view.draw(canvas)
