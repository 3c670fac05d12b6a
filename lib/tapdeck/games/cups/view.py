"""Paints the parts of the scene whose looks have changed, and the cup in flight."""

from micropython import const

from tapdeck.canvas import text_width
from tapdeck.games.cups.art import BACK, BAR, DIM, GOLD, GREY, WHITE
from tapdeck.games.cups.kit import Kit
from tapdeck.games.cups.rules import DRAIN, MERGE, SEAL, TO_PEG
from tapdeck.games.cups.scene import (
    BANNER,
    CELLS,
    CLEARED,
    CONTROLS,
    FRONTS,
    HINT,
    INFO,
    PEGS,
    QUEUES,
    SCORE,
    TIMER,
    TOOLS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.cups.play import CupJam

_LIGHT = const(10)  # where the white digits start
_PEG_ROOM = const(6)  # the most cups that a peg shows one by one
_DIMPLES = const(12)


class View(Kit):
    def __init__(self, game: "CupJam", canvas: "Canvas") -> None:
        super().__init__(game, canvas.surface)
        self._level = game.board.level
        self._words = game.scene.words
        self._shown = [0] * len(game.scene.looks)
        self._cup_x = self._cup_y = self._pen = self._banner_pen = 0
        self._sparkling = not game.reduced_motion

    def draw(self, game: "CupJam", canvas: "Canvas") -> None:
        self._canvas = canvas
        looks = game.scene.looks
        shown = self._shown
        if canvas.stale:
            self._backdrop()
        elif self._cup_y:
            self._mend(looks)
        if canvas.stale or looks != shown:
            for part in range(len(looks) - 1, -1, -1):  # the banner goes over the pile
                if canvas.stale or looks[part] != shown[part]:
                    self._paint(part, looks[part], -1 if canvas.stale else shown[part])
                    shown[part] = looks[part]
        self._cup_y = 0
        if game.event and game.event != SEAL:
            self._fly(game)

    def _backdrop(self) -> None:
        canvas = self._canvas
        canvas.fill(BACK)
        canvas.rect(0, 0, 160, 11, BAR)
        canvas.rect(0, 120, 160, 8, BAR)
        if self.title:
            canvas.blit(self.title, 3, 2)

    def _fly(self, game: "CupJam") -> None:
        board = game.board
        boxes = self.boxes
        event = game.event
        start = 4 * (board.source + (PEGS if event == DRAIN else CELLS))
        end = 4 * (board.target + (CELLS if event == MERGE else PEGS if event == TO_PEG else FRONTS))
        x = boxes[start] + boxes[start + 2] // 2
        y = boxes[start + 1] + 3
        age = game.age + 1
        self._cup_x = x - 3 + (boxes[end] + boxes[end + 2] // 2 - x) * age // game.lasts
        y += (boxes[end + 1] + boxes[end + 3] // 3 - y) * age // game.lasts
        self._cup_y = max(13, y - (0 if event == MERGE else age * (game.lasts - age)))
        self._canvas.blit(self.cups[board.ink], self._cup_x, self._cup_y)

    def _mend(self, looks: "list[int]") -> None:
        """Put back what the flying cup covered."""
        canvas = self._canvas
        boxes = self.boxes
        x = self._cup_x
        y = self._cup_y
        canvas.rect(x, y, 7, 4, BACK)
        canvas.clip(x, y, 7, 4)
        for part in range(FRONTS if x > 100 else CELLS, CELLS if x > 106 else len(looks)):
            if (
                -4 < y - boxes[4 * part + 1] < boxes[4 * part + 3]
                and -7 < x - boxes[4 * part] < boxes[4 * part + 2]
            ):
                if looks[part] == self._shown[part]:
                    self._paint(part, looks[part], -1)
        canvas.unclip()

    def _paint(self, part: int, look: int, was: int) -> None:
        """`was` is -1 where the backdrop is bare."""
        boxes = self.boxes
        x = boxes[4 * part]
        y = boxes[4 * part + 1]
        width = boxes[4 * part + 2]
        if was > 0 and part > BANNER or was == 0 and (part >= CELLS or TOOLS <= part < FRONTS):
            self._canvas.rect(x, y, width, boxes[4 * part + 3], BACK if part >= FRONTS else BAR)
        if part >= CELLS:
            if self._level.inks[part - CELLS]:
                self._cell(x, y, width, look, self._level.inks[part - CELLS])
        elif part >= FRONTS:
            if look and part >= QUEUES:
                self._waiting(x, y, look)
            elif look and part >= PEGS:
                self._peg(x, width, look >> 1)
            elif look:
                self._front(x, look)
        elif part >= TOOLS:
            if look == 2:
                self._canvas.rect(x, 0, 13, 11, DIM)
                self._canvas.rect(x, 9, 13, 2, GOLD)
            if look:
                self._canvas.blit(self.icons[part - TOOLS], x + 3, 3 - look)
        elif part == SCORE:
            if not self.title:
                self._number(
                    look,
                    4 + 6 * (look > 9) + 6 * (look > 99) + 6 * (look > 999) + 6 * (look > 9999),
                    2,
                    _LIGHT,
                )
        elif part == INFO:
            if look & 31:
                self._canvas.rect(152, 120, 7, 7, self.shades[look & 31][0])
                self._canvas.blit(self.marks[look & 31], 153, 121)
            if look:
                self._number(look >> 5, 145 if look & 31 else 153, 120, _LIGHT)
        elif part >= HINT:
            self._write(part, look, was)
        else:
            if was > look:
                self._canvas.rect(look, y, was - look, 2, BACK)
            self._canvas.rect(0, y, look, 2, GREY if part == TIMER and look > 40 else GOLD)

    def _number(self, number: int, x: int, y: int, style: int) -> None:
        """Write digits, the last of them at x."""
        while True:
            self._canvas.blit(self.digits[style + number % 10], x, y)
            number //= 10
            x -= 6
            if not number:
                return

    def _write(self, part: int, look: int, was: int) -> None:
        canvas = self._canvas
        words = self._words[look >> 6]
        letter = was & 63
        if was >> 6 != look >> 6 or letter > look & 63:
            letter = 0
            if part == HINT:
                self._pen = 3
                if was > 0:
                    canvas.rect(0, 120, 134, 8, BAR)
            elif words:
                self._banner_pen = 53 - text_width(words)
                canvas.rect(7, 52, 92, 26, GOLD if look >> 6 == CLEARED else GREY)
                canvas.rect(7, 54, 92, 22, BAR)
        if look >> 6 == CONTROLS:
            canvas.blit(self.controls, 3, 120)
            return
        while letter < look & 63:
            if part == HINT:
                self._pen = canvas.text(words[letter], self._pen, 120, WHITE)
            else:
                self._banner_pen = canvas.text(words[letter], self._banner_pen, 58, WHITE, 2)
            letter += 1

    def _cell(self, x: int, y: int, width: int, look: int, ink: int) -> None:
        canvas = self._canvas
        if look & 3:
            height = self.boxes[-1]
            canvas.rect(x + 1, y, width - 2, height, WHITE)
            canvas.rect(x, y + 1, width, height - 2, WHITE)
            if look & 2:
                canvas.rect(x, y + height - 6, width, 6, GOLD)
        x += width - self.width >> 1
        cups = look >> 3
        if not look:
            canvas.blit(self.socket, x + 1, y + 1)
        elif cups << 5 | ink in self.stacks and cups:
            canvas.blit(self.stacks[cups << 5 | ink], x, y)
        else:
            canvas.blit(self.stacks[ink if cups else 0], x, y)
            if cups and self.counted:
                self._number(
                    cups if cups < 99 else 99,
                    x + self.width // 2 + (1 if cups > 9 else -2),
                    y + self.count_y,
                    0,
                )

    def _front(self, x: int, look: int) -> None:
        canvas = self._canvas
        colour, shadow = self.shades[look & 31]
        stage = look >> 26
        height = 27 if stage < 4 else 54 - 9 * stage
        canvas.rect(x, 15, 25, height - 2, colour)
        canvas.rect(x + 1, 13 + height, 23, 2, shadow)
        if stage:
            canvas.rect(x + 10, 15, 5, height - 2, WHITE)
            if self._sparkling and stage < 4:
                canvas.blit(self.sparkle, x + 5 - stage, 28 - 4 * stage)
                canvas.blit(self.sparkle, x + 15 + stage, 23 + 3 * stage)
            return
        room = look >> 5 & 127
        canvas.blit(self.marks[look & 31], x + 3, 17)
        self._number(room, x + 17, 16, 0)
        if look >> 19:
            canvas.rect(x + 2, 25, 21, 13, BAR)
            canvas.blit(self.padlock, x + 4, 28)
            self._number(look >> 19, x + (17 if look >> 19 > 9 else 15), 28, _LIGHT)
        else:
            self._dimples(x, room, look >> 12 & 127)

    def _dimples(self, x: int, room: int, size: int) -> None:
        if size > _DIMPLES:
            room = (room * _DIMPLES + size - 1) // size
            size = _DIMPLES
        across = 4 if size > 9 or size == 8 else 2 if size == 4 else 3 if size > 2 else size
        pitch = 5 if size > 8 else 6
        x += 15 - (across * pitch + 9 - pitch >> 1)
        y = 35 - ((size + across - 1) // across * pitch + 10 - pitch >> 1)
        for n in range(size):
            picture = self.filled if n < size - room else self.dimple
            self._canvas.blit(picture, x + n % across * pitch, y + 2 + n // across * pitch)

    def _waiting(self, x: int, y: int, look: int) -> None:
        canvas = self._canvas
        ink = look & 31
        canvas.rect(x, y, 25, 9, WHITE if look >> 26 & 1 else self.shades[ink][0])
        if look >> 26 & 1:
            canvas.rect(x + 1, y + 1, 7, 7, self.shades[ink][0])
        if not ink:
            return
        room = look >> 5 & 127
        wait = look >> 19 & 127
        canvas.blit(self.marks[ink], x + (1 if wait else 2), y + 2)
        self._number(min(room, 9) if wait else room, x + (7 if wait else 17), y + 1, 0)
        if wait:
            canvas.rect(x + 13, y, 12, 9, BAR)
            canvas.blit(self.padlock, x + 14, y + 1)
            self._number(min(wait, 9), x + 20, y + 1, _LIGHT)

    def _peg(self, x: int, width: int, peg: int) -> None:
        canvas = self._canvas
        cups = peg >> 5
        ink = peg & 31 if cups else 0
        size = self._level.peg_cups
        middle = x + (width - 1 >> 1)
        canvas.rect(x, 110, width - 1, 7, self.shades[ink][0])
        if ink:
            canvas.blit(self.marks[ink], middle - 2, 111)
        if size > _PEG_ROOM:  # a number says how many more it takes
            wide = width > 12 and size - cups > 9
            self._number(
                size - cups if wide else min(size - cups, 9), middle + (1 if wide else -2), 85, _LIGHT
            )
            cups = (cups * 3 + size - 2) // (size - 1)  # 4 only when it is full
            size = 4
        for n in range(size):
            canvas.blit(self.cups[ink if n < cups else 0], middle - 3, 106 - 4 * n)
