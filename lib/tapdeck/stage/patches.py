"""Sends small changes as boxes of their own, when that is quicker than sending their whole rows."""

from micropython import const

from tapdeck.canvas import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tapdeck.stage import Item

PATCH_PX = const(20)  # the width, and the most height: a 16 px sprite and its last place
_ROWS = const(4)  # in an item


class Patches:
    """`send_patch(x, y, height)` sends a box of the frame to the display."""

    def __init__(self, send_patch: "Callable[[int, int, int], None]") -> None:
        self._send_patch = send_patch

    def send(self, olds: "list[Item]", news: "list[Item]", count: int, rows: int, dirty: int) -> int:
        """`rows` are those of the changes, and `dirty` will be sent anyway. Returns the rows left to send."""
        if count >= _count_bits(rows & ~dirty):  # a patch takes as long as a band of 8 rows
            return rows
        send_patch = self._send_patch
        for i in range(count):
            old = olds[i]
            new = news[i]
            rows = old[_ROWS] | new[_ROWS]
            if rows & ~dirty:
                # This runs for every sprite, and `min` costs five times what `if` does.
                x = old[0] if old[0] < new[0] else new[0]
                y = old[1] if old[1] < new[1] else new[1]
                height = (old[3] if old[3] > new[3] else new[3]) - y
                right = x + PATCH_PX
                if old[2] > right or new[2] > right or height > PATCH_PX:
                    dirty |= rows
                else:
                    send_patch(x if right < WIDTH else WIDTH - PATCH_PX, y, height)
        return dirty


def _count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
