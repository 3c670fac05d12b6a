"""What a person does to the board, as a timeline for each button."""

from bisect import bisect_right
from operator import itemgetter

from tapdeck_emulator.hardware.clock import NEVER

BUTTONS = ("a", "b", "select", "start", "up", "down", "left", "right")
_WHEN = itemgetter(0)


class Controls:
    def __init__(self) -> None:
        self._changes: dict[str, list[tuple[int, bool]]] = {name: [(-1, False)] for name in BUTTONS}
        self.edits = 0
        self.stick = (0.0, 0.0)  # -1..1, right and down; a held direction overrides it
        self.tilt = 0.0  # in g, to the right

    def change(self, name: str, down: bool, at_us: int) -> None:
        if name not in BUTTONS:
            raise ValueError(f"there is no button called {name!r}: use {', '.join(BUTTONS)}")
        changes = self._changes[name]
        changes.insert(bisect_right(changes, at_us, key=_WHEN), (at_us, down))
        self.edits += 1

    def is_down(self, name: str, at_us: int) -> bool:
        changes = self._changes[name]
        if changes[-1][0] <= at_us:
            return changes[-1][1]
        return changes[bisect_right(changes, at_us, key=_WHEN) - 1][1]

    def next_change_us(self, after_us: int) -> int:
        later = (changes for changes in self._changes.values() if changes[-1][0] > after_us)
        return min(
            (changes[bisect_right(changes, after_us, key=_WHEN)][0] for changes in later), default=NEVER
        )

    def axis(self, vertical: bool, at_us: int) -> float:
        low, high = ("up", "down") if vertical else ("left", "right")
        return self.is_down(high, at_us) - self.is_down(low, at_us) or self.stick[vertical]
