"""Which level a run plays and with what in hand, as kept in its setup."""

from tapdeck.games.cups.boosters import BOOSTERS, FIRST_CHARGES, MAX_CHARGES
from tapdeck.games.cups.level import PALETTE, Level, read_record
from tapdeck.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Reader

HOURLY = 0
DAILY = 1
CAMPAIGN = 2
OWN = 3  # the level's record follows the setup
LEVELS = 500
_SCANNING = 4
_HEAD = 7  # mode and auto-scan; the level, in two bytes; each booster's charges

LESSONS = {
    2: "Spare cups wait on pegs",
    3: "Gaps keep stacks apart",
    4: "Trays come in all sizes",
    6: "Clear next to a ? to see it",
    7: "Dig in from the outside",
    9: "Seal trays to open locks",
}


def make_setup(
    mode: int, scanning: bool, number: int = 0, charges: bytes = bytes(4), own: bytes = b""
) -> bytes:
    if mode < CAMPAIGN:
        return bytes([mode | _SCANNING * scanning])
    return bytes([mode | _SCANNING * scanning, number >> 8, number & 255]) + charges + own


def setup_for(kind: str, value: int) -> bytes:
    if kind != "l":
        return make_setup(HOURLY if kind == "h" else DAILY, False)
    if not 1 <= value <= LEVELS:
        raise ValueError("there is no level %d: the levels are 1 to %d" % (value, LEVELS))
    return make_setup(CAMPAIGN, False, value, bytes([FIRST_CHARGES * (value >= b[1]) for b in BOOSTERS]))


class Run:
    def __init__(self, setup: bytes) -> None:
        head = (setup + bytes(_HEAD))[:_HEAD]
        self.mode = head[0] & 3
        self.scanning = bool(head[0] & _SCANNING)
        self.number = head[1] << 8 | head[2]
        self.charges = bytearray(head[3:])
        self.titled = self.mode >= CAMPAIGN  # the level's number is shown in place of the score
        self.lesson = LESSONS.get(self.number, "") if self.mode == CAMPAIGN else ""
        self._own = setup[_HEAD:]
        if head[0] > 7 or max(self.charges) > MAX_CHARGES or (self.mode < CAMPAIGN and len(setup) > 1):
            raise ValueError("this is not a Cup Jam setup")

    def load(self, seed: int, mods: "tuple[str, ...]", read: "Reader") -> Level:
        if self.mode == OWN:
            level = Level(self._own)
            if level.misfit():
                raise ValueError("the level is too large")
            return level
        if self.mode == CAMPAIGN:
            return Level(read_record(read, self.number))
        rng = Rng(seed)
        self.number = rng.between(401, LEVELS) if "Deep end" in mods else rng.between(171, 400)
        colours = bytearray(PALETTE[:8].encode())
        rng.shuffle(colours)
        if "Toolbox" in mods:
            self.charges = bytearray(b"\1\1\1\1")
        return Level(read_record(read, self.number), rng.below(2) == 1, bytes(colours))
