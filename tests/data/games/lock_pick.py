"""Lock Pick: stop the needle on each pin."""

from tapdeck.canvas import CENTRE, Canvas, rgb
from tapdeck.fixed import cos, sin
from tapdeck.game import BUTTON, Game
from tapdeck.rng import Rng

TITLE = "Lock Pick"
PITCH = "Pick the lock. Each pin turns the needle round."
CONTROLS = "Press on the gold pin"
RULES = 1  # raise it when a change would give old tapes another score
MODS = ("fast", "small pins", "far apart", "one way")  # each hour deals 2 to 4
SOUNDS = ("plink", "thud")

# Angles are 65,536 to the turn, and a step is 1/60 s.
START_SPEED = 420  # angle a step
SPEED_GAIN = 16  # for each pin
REACH = 2800  # how far from a pin's middle still counts
LIVES = 3
ENDING_STEPS = 45

NIGHT = rgb(24, 20, 48)
DIAL = rgb(88, 80, 144)
GOLD = rgb(255, 200, 64)
WHITE = rgb(240, 240, 255)
RED = rgb(255, 88, 104)
TICKS = [(79 + sin(hour * 5461) * 48 // 4096, 63 - cos(hour * 5461) * 48 // 4096) for hour in range(12)]


class Lock(Game):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__()
        self.rng = Rng(seed)  # the only source of chance
        self.speed = START_SPEED + 120 if "fast" in mods else START_SPEED
        self.reach = REACH - 500 if "small pins" in mods else REACH
        self.spread = 40 if "far apart" in mods else 24
        self.turn = 1 if "one way" in mods else -1
        self.lives = LIVES
        self.ending = ENDING_STEPS
        self.needle = 0
        self.heading = 1
        self.gap = 0  # from the needle on to the pin
        self.next_pin()

    def next_pin(self) -> None:
        self.heading *= self.turn
        self.gap = (14 + self.rng.below(self.spread)) * 1024

    def step(self, keys: int) -> None:
        """The rules: whole numbers only, and nothing new is made here."""
        pressed = self.pressed(keys) & BUTTON
        if not self.lives:
            self.ending -= 1
            self.over = self.ending == 0
        elif pressed and abs(self.gap) <= self.reach:
            self.score += 1
            self.speed += SPEED_GAIN
            self.play("plink", self.score % 12)
            self.next_pin()
        elif pressed or self.gap < -self.reach:
            self.lives -= 1
            self.play("thud")
            self.next_pin()
        else:
            self.needle = (self.needle + self.speed * self.heading) % 65536
            self.gap -= self.speed

    def draw(self, canvas: Canvas) -> None:
        """The picture. It changes nothing, because a slow board skips frames."""
        canvas.fill(NIGHT)
        for x, y in TICKS:
            canvas.rect(x, y, 3, 3, DIAL)
        if self.lives:
            spot(canvas, self.needle + self.gap * self.heading, 48, self.reach // 200, GOLD)
        for size in (3, 4, 5):
            spot(canvas, self.needle, 32 + 4 * size, size, WHITE if self.lives else RED)
        canvas.number(self.score, 80, 50, WHITE, 3, CENTRE)
        for life in range(self.lives):
            canvas.rect(69 + 8 * life, 78, 5, 5, RED)


def spot(canvas: Canvas, angle: int, radius: int, size: int, colour: int) -> None:
    """A square on a circle round the middle of the screen."""
    x = 80 + sin(angle) * radius // 4096
    y = 64 - cos(angle) * radius // 4096
    canvas.rect(x - size // 2, y - size // 2, size, size, colour)


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> Lock:
    return Lock(seed, mods)


class Bot:
    """Plays the demo and the checks. Like a person, it is a few steps early or late."""

    def __init__(self, game: Lock) -> None:
        self.game = game
        self.rng = Rng(game.gap)
        self.early_steps = 0

    def step(self) -> int:
        if self.game.gap > self.early_steps * self.game.speed or self.game.held:
            return 0
        self.early_steps = self.rng.between(-2, 4)
        return BUTTON
