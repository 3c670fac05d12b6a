"""One run: the rules joined to their picture."""

from tapdeck.games.stacker.rules import Tower
from tapdeck.games.stacker.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas


class Stacker(Tower):
    def __init__(self, seed: int, mods: "tuple[str, ...]", theme: int, mode: int) -> None:
        super().__init__(seed, mods, theme, mode)
        self.view: "View | None" = None

    def draw(self, canvas: "Canvas") -> None:
        if self.view is None:  # a replay that is never drawn pays for no art
            self.view = View(self, canvas)
        self.view.draw(canvas)
