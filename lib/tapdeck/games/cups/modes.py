"""Which level a run plays and with what in hand, as kept in its setup, and how it can end."""

HOURLY = 0
DAILY = 1
CAMPAIGN = 2
OWN = 3  # the level's record follows the setup
LEVELS = 500
_SCANNING = 4
_HEAD = 7  # mode and auto-scan; the level, in two bytes; each booster's charges

CLEARED = 1  # endings
JAMMED = 2
TIME_UP = 3
LEFT = 4

BOOSTER_NAMES = ("Shuffle", "Extra Peg", "Unlock", "Pull Forward")
BOOSTER_LEVELS = (5, 8, 12, 15)  # the campaign level that unlocks each
FIRST_CHARGES = 3
MAX_CHARGES = 9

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
    return make_setup(
        CAMPAIGN, False, value, bytes([FIRST_CHARGES * (value >= level) for level in BOOSTER_LEVELS])
    )


class Setup:
    def __init__(self, setup: bytes) -> None:
        head = (setup + bytes(_HEAD))[:_HEAD]
        self.mode = head[0] & 3
        self.scanning = bool(head[0] & _SCANNING)
        self.number = head[1] << 8 | head[2]
        self.charges = bytearray(head[3:])
        self.titled = self.mode >= CAMPAIGN  # the level's number is shown in place of the score
        self.lesson = LESSONS.get(self.number, "") if self.mode == CAMPAIGN else ""
        self.own_level = setup[_HEAD:]
        if head[0] > 7 or max(self.charges) > MAX_CHARGES or (self.mode < CAMPAIGN and len(setup) > 1):
            raise ValueError("this is not a Cup Jam setup")
