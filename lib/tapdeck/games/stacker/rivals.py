"""What there is to beat: the ghost's tower, and lines at space, yesterday's height and the best."""

from micropython import const

from tapdeck.games.stacker.art import GOLD, MINT, SOFT, WHITE, Art
from tapdeck.games.stacker.hud import HUD_ROWS
from tapdeck.games.stacker.modes import HEIGHTS_MARK, SPACE
from tapdeck.games.stacker.rules import BLOCK_PX, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stacker.backdrop import Box
    from tapdeck.games.stacker.rules import Tower

_TAG_PX = const(6)


class Rivals:
    """Reads `game.ghost`: a trace, before which `labels.ghost` may have put two heights."""

    def __init__(self, game: "Tower", art: Art) -> None:
        self._game = game
        trace = game.ghost
        self.best = yesterday = 0
        if trace[:1] == HEIGHTS_MARK:
            self.best = int.from_bytes(trace[1:3], "big")
            yesterday = int.from_bytes(trace[3:5], "big")
            trace = trace[5:]
        self.trace = trace[: len(trace) & ~1]
        self.height = int.from_bytes(trace[:2], "big") if len(trace) >= 4 else 0  # the ghost's
        # Each is a height, a colour, a tag and its x. The tags stand apart, since heights may be equal.
        lines = (
            (self.best, GOLD, art.tags[2], 0),
            (yesterday, MINT, art.tags[1], 123),
            (SPACE, WHITE, art.tags[0], 20),
        )
        self.lines = [line for line in lines if line[0]]

    def paint(self, canvas: "Canvas", box: "Box", ground: int) -> None:
        """The rows that the canvas is clipped to, when the plinth's top is at row `ground`.

        Beside the player's own blocks, the ghost shows only where it sticks out.
        """
        top = canvas.top
        bottom = canvas.bottom
        level = (ground - top + BLOCK_PX - 1) // BLOCK_PX
        if level > self.height:
            level = self.height
        y = ground - BLOCK_PX * level
        game = self._game
        trace = self.trace
        last = len(trace) - 2  # this block stands for all that came after
        while level > 0 and y < bottom:
            at = 2 * level if 2 * level < last else last
            left = trace[at]
            right = left + trace[at + 1]
            if left < right <= 160:  # it comes from storage
                y1 = y if y > top else top
                y2 = y + BLOCK_PX if y + BLOCK_PX < bottom else bottom
                own = game.lefts[level & LEVELS]
                ahead = level > game.score
                if ahead or left < own:
                    box(left, y1, left + 1, y2, SOFT)
                if ahead or right > own + game.widths[level & LEVELS]:
                    box(right - 1, y1, right, y2, SOFT)
                if ahead and y >= top:
                    box(left, y, right, y + 1, SOFT)
            level -= 1
            y += BLOCK_PX
        for height, colour, tag, x in self.lines:
            y = ground - BLOCK_PX * height
            if top <= y < bottom + _TAG_PX and y - _TAG_PX >= HUD_ROWS:
                canvas.rect(0, y, 160, 1, colour)
                canvas.blit(tag, x, y - _TAG_PX)
