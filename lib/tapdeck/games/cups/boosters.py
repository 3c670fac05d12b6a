"""The boosters. Each returns whether it changed anything; one that would not leaves the board alone."""

from tapdeck.games.cups.level import LOCK, MAX_PEGS, ROOM, SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.rules import Board

PULL_REACH = 3  # how many waiting trays of each queue are on show
_UNLOCKED = (1 << LOCK) - 1


def shuffle(board: "Board", salt: int, doing: bool) -> bool:
    """Deal again the trays that are neither locked nor begun."""
    trays = board.trays
    loose = board.spare
    count = 0
    differ = False
    for slot in range(len(board.ends)):
        for at in range(board.fronts[slot], board.ends[slot]):
            tray = trays[at]
            if tray >> LOCK <= board.sealed and not (tray >> ROOM ^ tray >> SIZE) & 255:
                loose[count] = at
                count += 1
                if (tray ^ trays[loose[0]]) & _UNLOCKED:
                    differ = True
    # One long cycle moves every tray, so the queues cannot come out as they were.
    while doing and differ and count > 1:
        count -= 1
        salt = (salt & 0xFFFF) * 2533 + 1013 & 0xFFFF
        other = loose[salt * count >> 16]
        trays[other], trays[loose[count]] = trays[loose[count]], trays[other]
    return differ


def extra_peg(board: "Board", _: int, doing: bool) -> bool:
    if board.peg_count >= MAX_PEGS or board.peg_count == len(board.pegs):
        return False
    if doing:
        board.peg_count += 1
    return True


def unlock(board: "Board", _: int, doing: bool) -> bool:
    """Open the locked tray that is nearest the front."""
    best = -1
    least = 256
    for slot in range(len(board.ends)):
        for at in range(board.fronts[slot], board.ends[slot]):
            if board.trays[at] >> LOCK > board.sealed and at - board.fronts[slot] < least:
                best = at
                least = at - board.fronts[slot]
    if doing and best >= 0:
        board.trays[best] &= _UNLOCKED
    return best >= 0


def waiting_tray(board: "Board", pick: int) -> int:
    """Where in `board.trays` the tray on show at slot * PULL_REACH + place is, or -1."""
    slot = pick // PULL_REACH
    if slot < len(board.ends) and board.fronts[slot] + 1 + pick % PULL_REACH < board.ends[slot]:
        return board.fronts[slot] + 1 + pick % PULL_REACH
    return -1


def pull_forward(board: "Board", pick: int, doing: bool) -> bool:
    """Bring a waiting tray to the front of its queue. The trays that it passes keep their cups."""
    trays = board.trays
    at = waiting_tray(board, pick)
    if at < 0 or trays[at] >> LOCK > board.sealed:
        return False
    tray = trays[at]
    front = board.fronts[pick // PULL_REACH]
    differ = False
    for ahead in range(front, at):
        if (trays[ahead] ^ tray) & _UNLOCKED or trays[ahead] >> LOCK > board.sealed:
            differ = True
    while doing and differ and at > front:
        trays[at] = trays[at - 1]
        at -= 1
        trays[at] = tray
    return differ


# In the order of BOOSTER_NAMES: what each does, and how many trays it picks among.
BOOSTERS = (
    (shuffle, 0),
    (extra_peg, 0),
    (unlock, 0),
    (pull_forward, 2 * PULL_REACH),
)


def would_work(board: "Board", booster: int) -> bool:
    for pick in range(BOOSTERS[booster][1] or 1):
        if BOOSTERS[booster][0](board, pick, False):
            return True
    return False
