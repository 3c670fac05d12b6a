"""Where everything goes on the screen for one level, and the pictures that it needs."""

from micropython import const

from tapdeck.games.cups import art
from tapdeck.games.cups.art import DARK, GOLD, GREY, WHITE, Picture
from tapdeck.games.cups.level import INK, MAX_PEGS
from tapdeck.games.cups.scene import CONTROLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.play import CupJam
    from tapdeck.protocols import Surface

_PILE_PX = const(105)
_SIDE_X = const(108)
_NUMBERED_PIXELS = const(3600)  # spent on stacks with their counts baked in, which draw faster


class Kit:
    """`boxes` has x, y, width and height for each of the scene's parts."""

    def __init__(self, game: "CupJam", surface: "Surface") -> None:
        self.surface = surface
        self._lay_out(game)
        self._bake_inks(game)
        self._bake_rest(game)

    def _lay_out(self, game: "CupJam") -> None:
        level = game.board.level
        boxes = bytearray((0, 118, 160, 2, 0, 11, 160, 2, 0, 120, 134, 8, 7, 52, 92, 26))
        boxes.extend(bytes((134, 120, 26, 8, 2, 2, 72, 7)))
        for tool in range(6):
            boxes.extend(bytes((80 + 13 * tool + tool // 4 * 2, 0, 13, 11)))
        shift = 13 if len(level.queues) == 1 else 0
        for slot in range(2):
            boxes.extend(bytes((_SIDE_X + (slot * 26 or shift), 15, 25, 27)))
        pegs = max(1, min(len(game.board.pegs), MAX_PEGS))
        pitch = min(51 // pegs, 17)
        for peg in range(MAX_PEGS):
            boxes.extend(bytes((_SIDE_X + (52 - pegs * pitch) // 2 + peg * pitch, 85, pitch, 32)))
        for pick in range(8):
            boxes.extend(bytes((_SIDE_X + (pick // 4 * 26 or shift), 44 + pick % 4 * 10, 25, 9)))
        rows = len(level.lengths)
        pitch = min(2 * _PILE_PX // level.halves, 21)
        height = min(_PILE_PX // rows, 21, max(pitch, 15))
        pitch = min(pitch, height)
        for cell in range(len(level.xs)):
            x = 1 + (2 * _PILE_PX + (2 * level.xs[cell] - level.halves) * pitch) // 4
            y = 13 + (_PILE_PX - rows * height) // 2 + level.ys[cell] * height
            boxes.extend(bytes((x, y, pitch, height)))
        self.boxes = boxes
        self.width = max(13, pitch - 3 | 1)
        self.height = max(15, height - 1)
        self.count_y = (art.lid_height(self.height) - 7) // 2

    def _bake_inks(self, game: "CupJam") -> None:
        level = game.board.level
        self.counted = "No counts" not in game.mods
        # All by ink. A stack is also kept under cups << 5 | ink.
        self.stacks: "dict[int, Picture]" = {}
        self.marks: "dict[int, Picture]" = {}
        self.cups: "dict[int, Picture]" = {}
        self.shades: "dict[int, tuple[int, int]]" = {}
        room = _NUMBERED_PIXELS // (self.width * self.height) if self.counted else 0
        keys = [level.cups[cell] << 5 | level.inks[cell] for cell in range(len(level.cups))]
        for ink in bytes(1) + level.inks + bytes([tray & INK for tray in level.trays]):
            if ink not in self.cups:
                self.cups[ink] = art.cup(ink).on(self.surface)
                self.marks[ink] = Picture(5, 5).bits(art.mark(ink), 4, 0, DARK).on(self.surface)
                self.shades[ink] = art.shade(ink, 0), art.shade(ink, -4)
                blank = art.stack(ink, self.width, self.height)
                for key in keys:
                    if (
                        room
                        and ink
                        and key & INK == ink
                        and key not in self.stacks
                        and key < 320
                        and keys.count(key) > 1
                    ):
                        room -= 1
                        copy = Picture(self.width, self.height, blank.pixels)
                        copy.text(str(key >> 5), self.width // 2 - 2, self.count_y, DARK)
                        self.stacks[key] = copy.on(self.surface)
                self.stacks[ink] = blank.on(self.surface)

    def _bake_rest(self, game: "CupJam") -> None:
        surface = self.surface
        self.digits = [
            Picture(5, 7).text(str(n % 10), 0, 0, WHITE if n > 9 else DARK).on(surface) for n in range(20)
        ]
        self.icons = [
            Picture(7, 7).bits(art.ICONS[7 * n : 7 * n + 7], 6, 0, WHITE).on(surface) for n in range(6)
        ]
        self.socket = art.socket(self.width - 2, self.height - 2, art.SOCKET).on(surface)
        self.padlock = Picture(5, 7).bits(art.PADLOCK, 4, 0, GOLD).on(surface)
        self.sparkle = Picture(5, 5).bits(art.SPARKLE, 4, 0, WHITE).on(surface)
        self.dimple = Picture(4, 4).bits(b"\x06\x0f\x0f\x06", 3, 0, DARK).on(surface)
        self.filled = Picture(4, 4).bits(b"\x06\x0f\x0f\x06", 3, 0, WHITE).on(surface)
        self.controls = art.label(game.scene.words[CONTROLS], GREY).on(surface)
        self.title = art.label("Level %d" % game.run.number, WHITE).on(surface) if game.run.titled else None
