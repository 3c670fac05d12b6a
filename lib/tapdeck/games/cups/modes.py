"""Which level a run plays and with what in hand, as kept in its setup, and how it can end."""

from micropython import const

HOURLY = 0
DAILY = 1
CAMPAIGN = 2
OWN = 3  # the level's record follows the setup
LEVELS = 500
SCANNING = 4
_SECOND = const(8)  # the second campaign. Without it, the first: earlier days, hours and tapes have that
_LONG_TAPS = const(16)  # any press that is not a hold is a tap. Earlier days, hours and tapes lack it
_HEAD = const(7)  # the mode and those three bits; the level, in two bytes; each booster's charges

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
    5: "Match par for three stars",
    6: "Clear next to a ? to see it",
    7: "Dig down to the dark stacks",
    8: "Fill the pegs and you jam",
    9: "Seal trays to open locks",
    10: "Dig for what the trays want",
}


def make_setup(
    mode: int, scanning: bool, number: int = 0, charges: bytes = bytes(4), own: bytes = b""
) -> bytes:
    """For a level of the campaign, or an own one."""
    first = mode | SCANNING * scanning | _SECOND * (mode == CAMPAIGN) | _LONG_TAPS
    return bytes([first, number >> 8, number & 255]) + charges + own


def as_on_tapes(setup: bytes, dated: bool) -> "list[bytes]":
    """A setup and its earlier forms. Without a date, it may be of either campaign."""
    lacking = [0, _LONG_TAPS] if dated else [0, _LONG_TAPS, _LONG_TAPS | _SECOND]
    return [bytes([setup[0] & ~bits]) + setup[1:] for bits in lacking]


def setup_for(kind: str, value: int, scanning: bool = False) -> bytes:
    if kind != "l":
        from tapdeck.schedule import in_second_line_up  # late, since a run has no use for it

        later = _SECOND | _LONG_TAPS if kind == "s" or in_second_line_up(kind, value) else 0
        return bytes([(HOURLY if kind == "h" else DAILY) | SCANNING * scanning | later])
    if not 1 <= value <= LEVELS:
        raise ValueError("there is no level %d: the levels are 1 to %d" % (value, LEVELS))
    return make_setup(
        CAMPAIGN, scanning, value, bytes([FIRST_CHARGES * (value >= level) for level in BOOSTER_LEVELS])
    )


class Setup:
    def __init__(self, setup: bytes) -> None:
        head = (setup + bytes(_HEAD))[:_HEAD]
        self.mode = head[0] & 3
        self.scanning = bool(head[0] & SCANNING)
        self.second = bool(head[0] & _SECOND)
        self.long_taps = bool(head[0] & _LONG_TAPS)
        self.number = head[1] << 8 | head[2]
        self.charges = bytearray(head[3:])
        self.titled = self.mode >= CAMPAIGN  # the level's number is shown in place of the score
        self.lesson = LESSONS.get(self.number, "") if self.mode == CAMPAIGN else ""
        self.own_level = setup[_HEAD:]
        known = head[0] < 2 * _LONG_TAPS and not (self.second and self.mode == OWN)
        if not known or max(self.charges) > MAX_CHARGES or (self.mode < CAMPAIGN and len(setup) > 1):
            raise ValueError("this is not a Cup Jam setup")
