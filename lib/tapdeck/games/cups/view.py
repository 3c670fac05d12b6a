"""Paints the parts of the scene whose looks have changed, and the cup in flight.

Every part lies inside the screen, so this draws on the surface itself: going through the canvas
would add a third to each draw.
"""

from micropython import const

from tapdeck.games.cups import kit
from tapdeck.games.cups.art import BACK, DARK, GOLD, GREY, LID_PX, WHITE, Picture, socket
from tapdeck.games.cups.rules import DRAIN, MERGE, SEAL, TO_PEG
from tapdeck.games.cups.scene import BANNER, CELLS, CONTROLS, FRONTS, HINT, INFO, PEGS, QUEUES, TOOLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.cups.play import CupJam

# Where things are among the kit's signs.
_LIGHT = const(5)  # the x of a white digit
_PADLOCK = const(10)  # with the sparkle at its right
_ICONS = const(11)
_DIMPLES = const(20)  # the x of the first empty one

_PEG_ROOM = const(6)  # the most cups that a peg shows one by one
_TRAY_ROOM = const(12)


class View:
    def __init__(self, game: "CupJam", canvas: "Canvas") -> None:
        self.surface = canvas.surface
        self._shown = list(game.scene.looks)
        self._blit = canvas.surface.blit
        self._rect = canvas.surface.rect
        self._level = game.board.level
        self._words = game.scene.words
        self._sparkling = not game.reduced_motion
        self._boxes = kit.boxes(self._level)
        self._width = kit.stack_width(self._level)
        self._height = max(15, self._width + 1)
        self._inks = kit.inks(self._level, self.surface, self._width)
        self._socket = socket(self._width - 2).on(self.surface)
        self._dimple_row = kit.dimples().on(self.surface)
        self._pole = Picture(3, 24).bits(b"\7\2\2\2" * _PEG_ROOM, 2, 0, GREY).on(self.surface)
        self._signs = kit.signs(self.surface)
        self._title = "Level %d" % game.setup.number if game.setup.titled else ""
        self._cup_x = self._cup_y = self._pen = 0

    def draw(self, game: "CupJam", canvas: "Canvas") -> None:
        self._canvas = canvas
        looks = game.scene.looks
        if canvas.stale:
            canvas.fill(BACK)
            canvas.text(self._title, 3, 2, WHITE)
            for part in range(len(looks)):
                self._shown[part] = -2 if part >= CELLS else 0
            self._update(looks)
        else:
            if self._cup_y:
                self._mend(looks)
            if looks != self._shown:
                self._update(looks)
        # Text is the deepest call, so it starts from here. The banner goes over the pile.
        for part in range(HINT, INFO):
            if looks[part] != self._shown[part]:
                self._write(part, looks[part], self._shown[part])
                self._shown[part] = looks[part]
        self._cup_y = 0
        if game.event and game.event != SEAL:
            self._fly(game)

    def _update(self, looks: "list[int]") -> None:
        shown = self._shown
        boxes = self._boxes
        for part in range(len(looks)):
            look = looks[part]
            if look != shown[part] and not HINT <= part < INFO:
                shown[part] = look
                x = boxes[4 * part]
                y = boxes[4 * part + 1]
                self._canvas.touch(y, y + boxes[4 * part + 3])
                if not self._canvas.stale:
                    self._rect(x, y, x + boxes[4 * part + 2], y + boxes[4 * part + 3], BACK)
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
        self._cup_y = y = max(13, y - (0 if event == MERGE else age * (game.lasts - age)))
        self._blit(self._inks[game.board.ink][2], x, y, 5, 0, 12, 4)
        self._canvas.touch(y, y + 4)

    def _mend(self, looks: "list[int]") -> None:
        """Put back what the flying cup covered."""
        boxes = self._boxes
        x = self._cup_x
        y = self._cup_y
        self._canvas.rect(x, y, 7, 4, BACK)
        for at in range(4 * (FRONTS if x > 100 else CELLS), 4 * (CELLS if x > 106 else len(looks)), 4):
            if -4 < y - boxes[at + 1] < boxes[at + 3] and -7 < x - boxes[at] < boxes[at + 2]:
                part = at >> 2
                if looks[part] == self._shown[part]:
                    self._paint(part, looks[part])

    def _cell(self, x: int, y: int, look: int) -> None:
        width = self._boxes[-2]
        height = self._boxes[-1]
        if look >= 1 << 12:
            self._rect(x, y + 1, x + width, y + height - 1, GOLD if look >> 13 else WHITE)
            self._rect(x + 1, y, x + width - 1, y + height, GOLD if look >> 13 else WHITE)
        x += width - self._width >> 1
        y += height - self._height >> 1
        if look < 0:
            self._blit(self._socket, x + 1, y + 1, 0, 0, self._width - 2, self._width)
            return
        _, _, _, lid, body = self._inks[look & 31]
        self._blit(lid, x, y, 0, 0, self._width, LID_PX)
        self._blit(body, x, y + LID_PX, 0, 0, self._width, self._height - LID_PX)
        cups = look >> 5 & 127
        x += self._width >> 1
        y += (self._height >> 2) - 2
        if look >> 12 and cups:
            width = 6 if cups > 9 else 4
            self._rect(x - width, y - 1, x + width + 1, y + 8, DARK)
        if cups:
            self._number(cups, x + (1 if cups > 9 else -2), y, _LIGHT if look >> 12 else 0)

    def _paint(self, part: int, look: int) -> None:
        x = self._boxes[4 * part]
        if part >= CELLS:
            if look > -2:
                self._cell(x, self._boxes[4 * part + 1], look)
        elif not look:
            return
        elif TOOLS <= part < FRONTS:
            if look == 2:
                self._rect(x, 9, x + 13, 11, GOLD)
            at = (part - TOOLS) % 2 * 7
            self._blit(self._signs[_ICONS + (part - TOOLS) // 2], x + 3, 3 - look, at, 0, at + 7, 7)
        elif part >= QUEUES:
            self._waiting(part, look)
        elif part >= PEGS:
            self._peg(x, self._boxes[4 * part + 2], look >> 1)
        elif part >= FRONTS:
            self._front(x, look)
        elif part > INFO:
            look -= 1
            self._number(look, 3 + 6 * ((look > 9) + (look > 99) + (look > 999) + (look > 9999)), 2, _LIGHT)
        elif part == INFO:
            self._number(look, 152, 120, _LIGHT)
        else:
            y = self._boxes[4 * part + 1]
            self._rect(0, y, look, y + 2, GREY if part and look > 40 else GOLD)

    def _number(self, number: int, x: int, y: int, digits: int) -> None:
        """Write a number with its last digit at x."""
        while True:
            self._blit(self._signs[number % 10], x, y, digits, 0, digits + 5, 7)
            if number < 10:
                return
            number //= 10
            x -= 6

    def _write(self, part: int, look: int, was: int) -> None:
        letter = was & 63
        if was >> 6 != look >> 6 or letter > look & 63:
            letter = 0
            self._pen = 3 if part == HINT else 18
            if part == BANNER:
                self._canvas.rect(6, 52, 96, 26, GOLD)
                self._canvas.rect(6, 54, 96, 22, DARK)
            elif not self._canvas.stale:
                self._canvas.rect(0, 120, 136, 8, BACK)
        colour = GREY if look >> 6 == CONTROLS else GOLD if look >> 6 == CONTROLS + 1 else WHITE
        for at in range(letter, look & 63):
            y = 120 if part == HINT else 58
            self._pen = self._canvas.text(self._words[look >> 6][at], self._pen, y, colour, part - 1)

    def _front(self, x: int, look: int) -> None:
        ink = self._inks[look & 31]
        stage = look >> 26
        if stage:  # sealed with a ribbon, and then away
            bottom = 40 if stage < 4 else 67 - 9 * stage
            self._rect(x, 15, x + 25, bottom, ink[0])
            self._rect(x + 10, 15, x + 15, bottom, WHITE)
            if self._sparkling and stage < 4:
                self._blit(self._signs[_PADLOCK], x + 5 - stage, 28 - 4 * stage, 5, 0, 10, 7)
                self._blit(self._signs[_PADLOCK], x + 15 + stage, 22 + 3 * stage, 5, 0, 10, 7)
            return
        self._rect(x, 15, x + 25, 24, ink[1])
        self._rect(x, 24, x + 25, 40, ink[0])
        self._blit(ink[2], x + 3, 17, 0, 0, 5, 5)
        self._number(look >> 5 & 127, x + 17, 16, 0)
        if look >> 19:
            self._rect(x + 3, 27, x + 22, 36, DARK)
            self._blit(self._signs[_PADLOCK], x + 4, 28, 0, 0, 5, 7)
            self._number(look >> 19, x + 16, 28, _LIGHT)
        else:
            self._dimples(x, (look >> 12) - (look >> 5 & 127), look >> 12)

    def _dimples(self, x: int, full: int, size: int) -> None:
        if size > _TRAY_ROOM:
            full = full * _TRAY_ROOM // size
            size = _TRAY_ROOM
        across = 4 if size > 9 or size == 8 else 2 if size == 4 else 3
        x += 13 - (5 * across >> 1) - (across & 1)
        y = 32 - (size + across - 1) // across * 5 // 2
        while size > 0:
            count = across if size > across else size
            at = _DIMPLES - 5 * (count if full > count else full if full > 0 else 0)
            self._blit(self._dimple_row, x, y, at, 0, at + 5 * count - 1, 4)
            full -= across
            size -= across
            y += 5

    def _waiting(self, part: int, look: int) -> None:
        x = self._boxes[4 * part]
        y = self._boxes[4 * part + 1]
        ink = self._inks[look & 31]
        wait = look >> 19 & 127
        self._rect(x, y, x + (13 if wait else 25), y + 9, WHITE if look >> 26 & 1 else ink[0])
        if look >> 26 & 1:
            self._rect(x, y + 1, x + 7, y + 8, ink[0])
        if wait:
            self._blit(self._signs[_PADLOCK], x + 14, y + 1, 0, 0, 5, 7)
            self._number(wait if wait < 9 else 9, x + 20, y + 1, _LIGHT)
        if look & 31:
            room = look >> 5 & 127
            self._blit(ink[2], x + (1 if wait or look >> 26 else 3), y + 2, 0, 0, 5, 5)
            self._number(9 if wait and room > 9 else room, x + (7 if wait else 17), y + 1, 0)

    def _peg(self, x: int, width: int, peg: int) -> None:
        cups = peg >> 5
        ink = self._inks[peg & 31 if cups else 0]
        size = self._level.peg_cups
        self._rect(x, 108, x + width - 1, 115, ink[0])
        x += width - 2 >> 1
        if cups:
            self._blit(ink[2], x - 2, 109, 0, 0, 5, 5)
        if size > _PEG_ROOM:  # a number says how many more it takes
            wide = width > 12 and size - cups > 9
            self._number(size - cups if wide else min(size - cups, 9), x + (1 if wide else -2), 83, _LIGHT)
            cups = (cups * 3 + size - 2) // (size - 1)  # 4 only when it is full
            size = 4
        self._blit(self._pole, x - 1, 108 - 4 * size, 0, 0, 3, 4 * size)
        for n in range(cups):
            self._blit(ink[2], x - 3, 104 - 4 * n, 5, 0, 12, 4)
