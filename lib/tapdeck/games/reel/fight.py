"""A fish on the line: its moods, the tension, and how much line is still out."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.rng import Rng

SNAP = const(1000)  # the tension at which the line breaks. At 0 the fish throws the hook
GOLD_TOP = const(840)
LINE_OUT = const(1000)
_FIRST_TENSION = const(480)
_GOLD_WIDTH = const(300)
_THIN_GOLD_WIDTH = const(200)
_REEL = const(13)  # what the tension gains in a step with the button down, and loses with it up
_SETTLE_STEPS = const(30)  # after the strike, it moves only half as fast

CALM = const(0)  # moods
RUNNING = const(1)  # away, which tightens the line
CHARGING = const(-1)  # at the boat, which slackens it

_WARNING_STEPS = (24, 16, 10)  # by water
_PULL = (6, 7, 9, 9)  # by size, and one more in each water
_FEISTY_PULL = const(1)
_GAIN = (9, 7, 6, 4)  # line won in a step in the gold, by size. Out of it, a third of that


class Fight:
    def __init__(self, rng: "Rng", mods: "tuple[str, ...]") -> None:
        self._rng = rng
        self._extra_pull = _FEISTY_PULL if "feisty" in mods else 0
        self._big_game = "big game" in mods
        self.gold_bottom = GOLD_TOP - (_THIN_GOLD_WIDTH if "thin line" in mods else _GOLD_WIDTH)
        self.start(0, 0)

    def start(self, water: int, size: int) -> None:
        self._water = water
        self._pull = _PULL[size] + water + self._extra_pull
        self._gain = _GAIN[size] - self._big_game
        self.tension = _FIRST_TENSION
        self.line = LINE_OUT
        self.steps = 0
        self.gold_steps = 0
        self._calm_down()

    def _calm_down(self) -> None:
        """Pond fish only ever run."""
        self.mood = CALM
        self._coming = CHARGING if self._water and self._rng.below(3) == 0 else RUNNING
        self._turns_at = self.steps + 55 + self._rng.below(64)

    def warning(self) -> int:
        """The mood that is about to come, or has."""
        return (
            self._coming if self.mood or self._turns_at - self.steps < _WARNING_STEPS[self._water] else CALM
        )

    def in_gold(self) -> bool:
        return self.gold_bottom <= self.tension <= GOLD_TOP

    def step(self, reeling: int) -> None:
        self.steps += 1
        if self.steps == self._turns_at and self.mood:
            self._calm_down()
        elif self.steps == self._turns_at:
            self.mood = self._coming
            self._turns_at += 30 + self._rng.below(32)
        reel = _REEL // 2 if self.steps < _SETTLE_STEPS else _REEL
        self.tension += (reel if reeling else -reel) + self.mood * self._pull
        self.gold_steps += self.in_gold()
        if self.mood == RUNNING:
            self.line += 1
        else:
            self.line -= self._gain if self.in_gold() else max(self._gain // 3, 1)
