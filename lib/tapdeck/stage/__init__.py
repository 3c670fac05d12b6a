"""A stage that repaints for you: say what stands where, and it erases and redraws what has changed."""

from micropython import const

from tapdeck.canvas import CENTRE, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tapdeck.canvas import Canvas
    from tapdeck.sprite import Sprite
    from tapdeck.stage.band import Band
    from tapdeck.stage.patches import Patches
    from tapdeck.stage.plate import Plate

    Art = str | Callable[[], dict[str, list[Sprite]]]  # a sheet's text, or what makes the named sprites
    # A list, since two compare at once: its box on the screen (x1, y1, x2, y2), that box's rows as bits of
    # `canvas.dirty`, its look (a sprite, a colour, a text or a writer), its kind, and a detail: for a sprite,
    # where the box starts in it (left << 8 | top); a text's colour; whether a line rises; a writer's number.
    Item = list[Any]

_ROWS = const(4)  # places in an item
_KIND = const(6)
_ITEM_SIZE = const(8)

_SPRITE = const(0)  # kinds of item
_TEXT = const(1)
_LINE = const(2)
WRITING = const(3)
_RECT = const(4)  # this kind and the next hide all that is behind them
PLATE = const(5)

_LETTER_PX = const(6)  # at most, with the gap after it
_TEXT_PX = const(8)

_FEW = const(3)  # changes, whose rows can all be sent within a step


class Stage:
    """Scenery of one `colour`, but for the rows that `bands` take. It leaves the rows above `top` alone.

    `room` is for the items of a frame. The first frame that has more makes more, and so allocates.
    """

    def __init__(self, art: "Art", colour: int, *bands: "Band", top: int = 0, room: int = 16) -> None:
        self.top = top
        self.patches: "Patches | None" = None  # the console gives them, where its display takes small boxes
        # Erasing over a map leaves no time to send whole rows. Patches cost heap, so only a map has them.
        self.wants_patches = any([band.is_map for band in bands])
        self._plan = (art, colour, bands)
        self._surface: object = None
        self._plate: "Plate | None" = None
        # Two lists take turns, so that this frame's items can be compared with the last frame's.
        self._items: "list[Item]" = []
        self._shown: "list[Item]" = []
        self._room = room

    def _make_room(self, room: int) -> None:
        more = range(room - len(self._items))
        self._items = self._items + [[0] * _ITEM_SIZE for _ in more]
        self._shown = self._shown + [[0] * _ITEM_SIZE for _ in more]
        self._room = room
        self._olds = self._items[:]  # each change of a frame, as the item was and as it is
        self._news = self._items[:]

    def rig(self, canvas: "Canvas", room: "list[bytearray]") -> None:
        """Bake the sprites, into the `room` that was held. The first frame does this, if nothing has."""
        from tapdeck.stage.rigging import rig  # a board unloads it before the run

        art, colour, bands = self._plan
        self.art, self._bands = rig(canvas.surface, art, colour, bands, self.top, room)
        self._surface = canvas.surface

    def begin(self, canvas: "Canvas", shake_px: int = 0) -> None:
        """Start a frame, with the camera at (0, 0). All of it is moved left by `shake_px`."""
        if canvas.surface is not self._surface:
            self.rig(canvas, [])
        if canvas.stale:
            if not self._items:  # only now, in the holes that the rigging has left
                self._make_room(self._room)
            self._shown_count = 0
            for band in self._bands:
                band.canvas = canvas
                band.stale = True
        self.canvas = canvas
        self.x = shake_px  # the camera
        self.y = 0
        self._shake_px = shake_px
        self._count = 0

    def look(self, x: int, y: int = 0) -> None:
        """Put this point of the world at the screen's top left. Call it before the frame's `put`s."""
        self.x = x + self._shake_px
        self.y = y

    def put(self, name: str, x: int, y: int, frame: int = 0) -> None:
        """A sprite, with its top left at a point of the world. Its frames wrap round."""
        try:
            frames = self.art[name]
        except KeyError:
            raise ValueError("no sprite '%s' in the art, or a band has it" % name) from None
        sprite = frames[frame % len(frames)]
        self.add(_SPRITE, sprite, x - self.x, y - self.y, sprite.width, sprite.height)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A filled box in the world."""
        self.add(_RECT, colour, x - self.x, y - self.y, width, height)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        """A line between two points of the world. An end that is off the stage is moved to its edge."""
        x1 = max(0, min(x1 - self.x, WIDTH - 1))
        x2 = max(0, min(x2 - self.x, WIDTH - 1))
        y1 = max(self.top, min(y1 - self.y, HEIGHT - 1))
        y2 = max(self.top, min(y2 - self.y, HEIGHT - 1))
        rises = (x1 < x2) == (y1 > y2)
        self.add(_LINE, colour, min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1, rises)

    def text(self, text: str, x: int, y: int, colour: int) -> None:
        """Words with the middle of their top at a point of the screen. They are moved until they show."""
        width = _LETTER_PX * len(text)
        x = max(0, min(x - width // 2, WIDTH - width))
        self.add(_TEXT, text, x, max(self.top, min(y, HEIGHT - _TEXT_PX)), width, _TEXT_PX, colour)

    def number(self, value: int, x: int, y: int, align: int = 0) -> None:
        """A number on a dark plate, at a point of the screen."""
        if self._plate is None:
            from tapdeck.stage.plate import Plate  # most games have the status line instead

            self._plate = Plate()
        self._plate.show(self, value, x, y, align)

    def add(self, kind: int, look: object, x: int, y: int, width: int, height: int, value: int = 0) -> None:
        """An item at a point of the screen. A writer's box must be all on the stage."""
        x1 = x if x > 0 else 0
        y1 = y if y > self.top else self.top
        x2 = x + width if x + width < WIDTH else WIDTH
        y2 = y + height if y + height < HEIGHT else HEIGHT
        if x1 < x2 and y1 < y2:
            count = self._count
            if count == self._room:
                self._make_room(2 * count)
            self._count = count + 1
            item = self._items[count]
            item[0] = x1
            item[1] = y1
            item[2] = x2
            item[3] = y2
            item[4] = (2 << (y2 - 1 >> 3)) - (1 << (y1 >> 3))
            item[5] = look
            item[6] = kind
            item[7] = value if kind else x1 - x << 8 | y1 - y

    def end(self) -> None:
        """Show all that the frame was given, with the later in front."""
        canvas = self.canvas
        moved = 0  # the rows in which the scenery has moved or changed
        for band in self._bands:
            moved |= band.follow(self.x, self.y)
        dirty = canvas.dirty | moved
        rows = self._erase_changes(moved)
        if rows:
            self._draw_changes(canvas, rows)
        if self._changes > _FEW and self.patches:
            rows = self.patches.send(self._olds, self._news, self._changes, rows, dirty)
        canvas.dirty = dirty | rows
        self._items, self._shown = self._shown, self._items
        self._shown_count = self._count

    def _erase_changes(self, moved: int) -> int:
        """Note the items that differ from the last frame's, and erase those. Returns their rows."""
        items = self._items
        count = self._count
        shown_count = self._shown_count
        changes = 0
        changed_rows = 0
        for i in range(count if count > shown_count else shown_count):
            old = self._shown[i] if i < shown_count else items[i]
            new = items[i] if i < count else old
            x1, y1, x2, y2, rows, _, _, _ = old
            if not rows & moved and old == new and old is not new:
                continue
            self._olds[changes] = old
            self._news[changes] = new
            changes += 1
            changed_rows |= rows | new[_ROWS]
            if i >= shown_count:
                continue
            covered = new[_KIND] >= _RECT and i < count and new[1] <= y1 and new[3] >= y2
            if covered and not rows & moved and new[0] <= x1 and new[2] >= x2:
                continue
            for band in self._bands:
                if y1 < band.bottom and y2 > band.top:
                    if covered and not band.dy:
                        band.erase_beside(x1, y1, x2, y2, new[0], new[2])
                    else:
                        band.erase(x1, y1, x2, y2)
        self._changes = changes
        return changed_rows

    def _draw_changes(self, canvas: "Canvas", spoilt_rows: int) -> None:
        """Draw the changed items, and again any other that a change has touched."""
        surface = canvas.surface
        olds = self._olds
        news = self._news
        changes = self._changes
        spoilers = changes
        next_change = 0
        for i in range(self._count):
            item = self._items[i]
            x1, y1, x2, y2, rows, look, kind, detail = item
            if next_change < changes and item is news[next_change]:
                next_change += 1
            elif rows & spoilt_rows and self._touches(x1, y1, x2, y2, spoilers):
                olds[spoilers] = news[spoilers] = item  # drawing it may spoil those in front
                spoilers += 1
                spoilt_rows |= rows
            else:
                continue
            if kind == _SPRITE:
                left = detail >> 8
                top = detail & 255
                surface.blit(look.image, x1, y1, left, top, left + x2 - x1, top + y2 - y1)
            elif kind == _RECT:
                surface.rect(x1, y1, x2, y2, look)
            elif kind == _LINE:
                surface.line(x1, y2 - 1 if detail else y1, x2 - 1, y1 if detail else y2 - 1, look)
            elif kind == _TEXT:
                canvas.text(look, x1 + x2 >> 1, y1, detail, 1, CENTRE)
            else:
                look.write(canvas, detail, x1, y1, x2)

    def _touches(self, x1: int, y1: int, x2: int, y2: int, count: int) -> bool:
        for i in range(count):
            old = self._olds[i]
            new = self._news[i]
            if old[1] < y2 and old[0] < x2 and old[3] > y1 and old[2] > x1:
                return True
            if new[1] < y2 and new[0] < x2 and new[3] > y1 and new[2] > x1:
                return True
        return False
