"""Paints the parts of the scene whose looks have changed, and the cup in flight."""

from micropython import const

from tapdeck.canvas import END
from tapdeck.games.cups import counter, pile
from tapdeck.games.cups.art import DARK, GOLD, GREY, RED, WHITE
from tapdeck.games.cups.cursor import TOOLS as TOOL_COUNT
from tapdeck.games.cups.finale import Finale
from tapdeck.games.cups.kit import Kit
from tapdeck.games.cups.level import INK, MAX_PEGS
from tapdeck.games.cups.rules import DRAIN, MERGE, SEAL, TO_PEG
from tapdeck.games.cups.scene import (
    ALARM,
    CELLS,
    CONTROLS,
    CUT_OUT,
    FINALE,
    FRONTS,
    HINT,
    INFO,
    PEGS,
    QUEUES,
    SCORE,
    STARS,
    TOOLS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.cups.level import Level
    from tapdeck.games.cups.play import CupJam

_PILE_Y = const(13)
_PILE_PX = const(105)
_WIDEST_CELL = const(21)
_TALLEST_CELL = const(23)
_HINT_Y = const(120)
_HINT_PX = const(134)
_CAFE_LEVELS = const(10)  # after so many, the walls change


def _boxes(level: "Level") -> bytearray:
    """The x, y, width and height of each of the scene's parts. Two clear up after themselves."""
    boxes = [
        (0, counter.BOTTOM, 160, 2),  # the hold
        (0, counter.TOP, counter.LEFT, 2),  # the timer
        (0, 0, 0, 0),  # the hint
        (0, 0, 0, 0),  # the finale
        (_HINT_PX, _HINT_Y, 160 - _HINT_PX, 8),
        (2, 2, 72, 7),  # the score
        (counter.LEFT, 76, 160 - counter.LEFT, 7),  # the stars
    ]
    boxes += [(76 + 12 * tool, 0, 11, 11) for tool in range(TOOL_COUNT)]
    left = counter.LEFT + 1
    slots = (left + 13 if len(level.queues) == 1 else left, left + 26)
    boxes += [(x, counter.TRAY_Y, counter.TRAY_PX, counter.TRAY_PX) for x in slots]
    count = max(1, min(level.pegs + level.extra_pegs, MAX_PEGS))
    width = min(51 // count, 14)
    boxes += [(left + (52 - count * width) // 2 + peg * width, 83, width, 32) for peg in range(MAX_PEGS)]
    boxes += [(x, y, counter.TRAY_PX, 9) for x in slots for y in (45, 55, 65)]
    out = bytearray()
    for box in boxes:
        out.extend(bytes(box))
    count = len(level.lengths)
    width = min(2 * _PILE_PX // level.halves, _WIDEST_CELL)
    height = min(_PILE_PX // count, _TALLEST_CELL)
    for cell in range(len(level.xs)):
        x = 1 + (2 * _PILE_PX + (2 * level.xs[cell] - level.halves) * width) // 4
        y = _PILE_Y + (_PILE_PX - count * height) // 2 + level.ys[cell] * height
        out.extend(bytes((x, y, width, height)))
    return out


class View:
    def __init__(self, game: "CupJam", canvas: "Canvas") -> None:
        self.surface = canvas.surface
        self._level = game.board.level
        inks = self._level.inks + bytearray([tray & INK for tray in self._level.trays])
        self._kit = Kit(self.surface, inks, (game.setup.number - 1) // _CAFE_LEVELS)
        self._finale = Finale(self._kit, self._level.inks)
        self._shown = list(game.scene.looks)
        self._words = game.scene.words
        self._sparkling = not game.reduced_motion
        self._boxes = _boxes(self._level)
        self._title = "Level %d" % game.setup.number if game.setup.titled else ""
        self._cup_x = 0
        self._cup_y = 0
        self._pen = 0

    def draw(self, game: "CupJam", canvas: "Canvas") -> None:
        self._canvas = canvas
        looks = game.scene.looks
        shown = self._shown
        if canvas.stale:
            canvas.fill(DARK)
            canvas.rect(0, counter.TOP, counter.LEFT, counter.BOTTOM - counter.TOP, self._kit.table)
            counter.shop(self._kit)
            canvas.text(self._title, 3, 2, WHITE)
            for part in range(len(looks)):
                shown[part] = CUT_OUT if part >= CELLS else 0
        elif self._cup_y:
            self._mend(looks)
        if looks != shown:
            self._update(looks)
        # Text is the deepest call, so it starts from here.
        if looks[HINT] != shown[HINT]:
            self._write(looks[HINT], shown[HINT])
            shown[HINT] = looks[HINT]
        while shown[FINALE] < looks[FINALE]:
            self._finale.paint(canvas, shown[FINALE], game.stars)
            shown[FINALE] += 1
        self._cup_y = 0
        if game.event and game.event != SEAL:
            self._fly(game)

    def _update(self, looks: "list[int]") -> None:
        shown = self._shown
        boxes = self._boxes
        kit = self._kit
        for part in range(len(looks)):
            look = looks[part]
            if look != shown[part] and boxes[4 * part + 2]:
                shown[part] = look
                x = boxes[4 * part]
                y = boxes[4 * part + 1]
                bottom = y + boxes[4 * part + 3]
                self._canvas.touch(y, bottom)
                if not self._canvas.stale:
                    ground = kit.table if x < counter.LEFT else kit.wall
                    if not counter.TOP <= y < counter.BOTTOM:
                        ground = DARK
                    kit.rect(x, y, x + boxes[4 * part + 2], bottom, ground)
                self._paint(part, look)

    def _fly(self, game: "CupJam") -> None:
        boxes = self._boxes
        event = game.event
        start = 4 * (game.board.source + (PEGS if event == DRAIN else CELLS))
        end = 4 * (game.board.target + (CELLS if event == MERGE else PEGS if event == TO_PEG else FRONTS))
        x = boxes[start] + boxes[start + 2] // 2
        y = boxes[start + 1] + 3
        age = game.age + 1
        self._cup_x = x = x - 3 + (boxes[end] + boxes[end + 2] // 2 - x) * age // game.lasts
        y += (boxes[end + 1] + boxes[end + 3] // 3 - y) * age // game.lasts
        self._cup_y = y = max(counter.TRAY_Y, y - (0 if event == MERGE else age * (game.lasts - age)))
        self._kit.cup(x, y, self._kit.inks[game.board.ink])
        self._canvas.touch(y, y + 4)

    def _mend(self, looks: "list[int]") -> None:
        """Put back what the flying cup covered."""
        boxes = self._boxes
        x = self._cup_x
        y = self._cup_y
        self._canvas.rect(x, y, 7, 4, self._kit.table)
        first = CELLS
        if x + 7 > counter.LEFT:
            first = STARS
            self._kit.rect(max(x, counter.LEFT), y, x + 7, y + 4, self._kit.wall)
        for at in range(4 * first, 4 * (CELLS if x >= counter.LEFT else len(looks)), 4):
            if -4 < y - boxes[at + 1] < boxes[at + 3] and -7 < x - boxes[at] < boxes[at + 2]:
                part = at >> 2
                if looks[part] == self._shown[part]:
                    self._paint(part, looks[part])

    def _paint(self, part: int, look: int) -> None:
        kit = self._kit
        x = self._boxes[4 * part]
        y = self._boxes[4 * part + 1]
        if part >= CELLS:
            if look != CUT_OUT:
                pile.cell(kit, x, y, self._boxes[-2], self._boxes[-1], look)
        elif not look:
            return
        elif part >= QUEUES:
            counter.waiting(self._canvas, kit, x, y, look)
        elif part >= PEGS:
            counter.peg(kit, x, self._boxes[4 * part + 2], look, self._level.peg_cups)
        elif part >= FRONTS:
            counter.front(self._canvas, kit, x, look, self._sparkling)
        elif part >= TOOLS:
            if look == 2:  # pointed at
                kit.plate(x, 0, x + 11, 11, WHITE)
                kit.rect(x + 1, 1, x + 10, 10, RED)
            kit.blit(kit.tools, x + 2, 2, 7 * (part - TOOLS), 0, 7 * (part - TOOLS + 1), 7)
        elif part == STARS:
            counter.stars(kit, y, look, len(self._level.solution))
        elif part == SCORE:
            self._canvas.number(look - 1, 3, y, WHITE)
        elif look < 0:
            kit.rect(x, y, 160, 128, RED)
        elif part == INFO:
            self._canvas.number(look >> 5, 159, y, WHITE, 1, END)
            if look & INK:
                digits = 1 + (look >> 5 > 9) + (look >> 5 > 99)
                kit.cup(152 - 6 * digits, y + 2, kit.inks[look & INK])
        else:
            kit.rect(0, y, look, y + 2, GOLD if not part else GREY if look > 27 else RED)

    def _write(self, look: int, was: int) -> None:
        """Add the letters that the hint has gained."""
        words = look >> 6
        letter = was & 63
        if was >> 6 != words or letter > look & 63:
            letter = 0
            self._pen = 3
            self._canvas.rect(0, _HINT_Y, _HINT_PX, 8, RED if ALARM >> words & 1 else DARK)
        colour = GREY if words == CONTROLS else GOLD if words == CONTROLS + 1 else WHITE
        for at in range(letter, look & 63):
            self._pen = self._canvas.text(self._words[words][at], self._pen, _HINT_Y, colour)
