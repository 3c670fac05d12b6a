"""What every game is: the `Game` base class and the bits of a step's input."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

BUTTON = 1  # set in every step during which the one button is down
BUTTON_2 = 2
BUTTON_3 = 4
UP = 8
DOWN = 16
LEFT = 32
RIGHT = 64
AIM = 0x3F00  # player 1's aim; players 2 and 3 are 6 and 12 bits higher

# What a menu hears, beside the directions.
TAP = BUTTON
BACK = BUTTON_2
SELECT = BUTTON_3
START = 128
HOLD = 256


def aim(keys: int, player: int) -> int:
    """A player's (0..2) aim: 0 for none, else 1 (far left) to 63, with 32 in the middle."""
    return keys >> 8 + 6 * player & 63


class Game:
    """One run. `step` holds the rules and `draw` only shows them."""

    tune = ""  # one of the module's TUNES, or "" for none; it starts whenever this changes

    def __init__(self) -> None:
        self.score = 0
        self.over = False
        self.won = False
        self.sound = ""  # one of the module's SOUNDS; the console plays and clears it
        self.pitch = 0  # semitones, -12..24, for that sound
        self.lights = 0  # how many (0..5) << 24 | 0xRRGGBB
        self.held = 0
        # The console sets these two before the first step. Only `draw` may read them.
        self.reduced_motion = False
        self.ghost = b""

    def pressed(self, keys: int) -> int:
        """The buttons and directions that went down in this step. Call it once a step."""
        new = (keys ^ self.held) & keys & 127
        self.held = keys
        return new

    def play(self, sound: str, pitch: int = 0) -> None:
        self.sound = sound
        self.pitch = pitch

    def step(self, keys: int) -> None:
        """Advance 1/60 s."""
        raise NotImplementedError("a game needs step(keys)")

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError("a game needs draw(canvas)")

    def summary(self) -> "list[tuple[str, int]]":
        """Up to three labelled figures for the result, the score first. Two are shared."""
        return [("Score", self.score)]

    def marks(self) -> bytes:
        """A grade per move for the result and share text: 0 perfect, 1 fair, 2 bad; 3 ends a win."""
        return b""

    def trace(self) -> bytes:
        """Up to 128 bytes that come back as `ghost` when this run was the best on its build."""
        return b""

    def report(self) -> bytes:
        """What the game's own front needs to know of the run."""
        return b""
