"""The screen: the countdown above, three lanes, and their captions below. It repaints what changed."""

from micropython import const

from tapdeck.canvas import CENTRE, END, rgb
from tapdeck.games.stackfall.lane import OUT, STATES, WINS
from tapdeck.games.stackfall.painter import Painter
from tapdeck.games.stackfall.tilted import Tilted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stackfall.rules import StackFall

NAMES = ("RED", "GREEN", "BLUE")
COLOURS = ((255, 40, 60), (20, 235, 70), (50, 120, 255))

_WHITE = const(0xFFFF)
_BAR_X = const(10)
_BAR_PX = const(148)
_NAME_Y = const(111)
_STATE_Y = const(120)


class View:
    def __init__(self) -> None:
        tilted = Tilted(1)
        self._painters = [Painter(1 + 53 * i, COLOURS[i], tilted) for i in range(3)]
        self._captions = [0, 0, 0]
        self._tallies = [0, 0, 0]
        self._banner = ""
        self._seconds = self._bar = 0

    def draw(self, canvas: "Canvas", game: "StackFall", steps: int, banner: str) -> None:
        """`steps` is the time left to aim."""
        stale = canvas.stale
        if stale:
            canvas.fill(0)
            for x in (0, 53, 106, 159):
                canvas.rect(x, 10, 1, 100, rgb(44, 24, 80))
        if stale or banner != self._banner:
            self._banner = banner
            self._seconds = self._bar = -1
            if banner:
                canvas.rect(0, 0, 160, 9, 0)
                canvas.text(banner, 80, 1, rgb(255, 230, 60), 1, CENTRE)
        if not banner:
            self._countdown(canvas, (steps + 59) // 60, steps * _BAR_PX // game.aim_steps)
        for i in range(3):
            self._painters[i].draw(canvas, game.lanes[i])
            self._letter(canvas, game, i)

    def _countdown(self, canvas: "Canvas", seconds: int, bar: int) -> None:
        if bar == self._bar and seconds == self._seconds:
            return
        colour = rgb(0, 240, 255) if seconds > 1 else rgb(255, 60, 230)
        if seconds != self._seconds:
            canvas.rect(2, 1, 5, 7, 0)
            canvas.number(seconds, 2, 1, colour)
        canvas.rect(_BAR_X, 3, bar, 3, colour)
        canvas.rect(_BAR_X + bar, 3, _BAR_PX - bar, 3, rgb(24, 24, 56))
        self._seconds = seconds
        self._bar = bar

    def _letter(self, canvas: "Canvas", game: "StackFall", i: int) -> None:
        lane = game.lanes[i]
        x = 1 + 53 * i
        colour = self._painters[i].colour
        if canvas.stale:
            canvas.clip(x, _NAME_Y - 1, 39, 9)
            canvas.fill(colour)
            canvas.text(NAMES[i], x + 2, _NAME_Y, 0)
            canvas.unclip()
        if canvas.stale or lane.tally != self._tallies[i]:
            self._tallies[i] = lane.tally
            canvas.rect(x + 39, _NAME_Y - 1, 13, 9, colour)
            canvas.number(lane.tally & 31, x + 51, _NAME_Y, 0, 1, END)
            canvas.rect(x + 28, _STATE_Y, 24, 7, 0)
            canvas.number(lane.tally >> 5, x + 51, _STATE_Y, _WHITE, 1, END)
        if canvas.stale or lane.caption != self._captions[i]:
            self._captions[i] = state = lane.caption
            canvas.rect(x, _STATE_Y, 28, 8, 0)
            canvas.text(STATES[state], x + 2, _STATE_Y, rgb(255, 230, 60) if state in (OUT, WINS) else colour)
