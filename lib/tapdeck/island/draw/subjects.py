"""Chooses what the next close-up shows: never the last one's subject, nor anything in much the same view."""

from micropython import const

from tapdeck.island import BUSY
from tapdeck.island.colony_state import SLEEP
from tapdeck.island.world import COLUMNS, ROWS, TWIN, VOLCANO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.draw.poses import Poses
    from tapdeck.island.world import World

FEATURE = 12  # subjects, after the twelve islanders
CAMP = 13
_WALKERS_PASSED = const(3)  # a walker soon leaves the picture, so this many may lose their turn
_MID_VIEW_MS = const(10000)
_STRIDE = const(5)  # through the subjects, so that workmates seldom follow one another
_ACROSS = const(20)  # tiles in a view
_DOWN = const(16)
_STRAIT = const(16)  # columns from a twin's middle to its bridge


def _corner(column: int, row: int) -> int:
    """The tile at the top left of a view of this one."""
    row = max(0, min(row - _DOWN // 2 - 1, ROWS - 1 - _DOWN))
    return row * COLUMNS + max(0, min(column - _ACROSS // 2, COLUMNS - 1 - _ACROSS))


def _apart(corner: int, other: int) -> bool:
    """Whether two views share at most half of their width or of their height."""
    columns = abs(corner % COLUMNS - other % COLUMNS)
    return columns >= _ACROSS // 2 or abs(corner // COLUMNS - other // COLUMNS) >= _DOWN // 2


def _landmark(world: "World", subject: int) -> int:
    row, column = divmod(world.camp if subject == CAMP else world.focus, COLUMNS)
    if subject == FEATURE and world.feature == TWIN:
        column += _STRAIT if column < COLUMNS // 2 else -_STRAIT
    return _corner(column, row)


def choose(pose: "Poses", ms: int) -> "Iterator[int]":
    """Set the world's `subject` and `corner`. Those who are up take turns with the day's feature."""
    colony = pose.colony
    world = colony.world
    first = world.subject < 0
    subject = ms // 30000 + world.grain[0] if first else world.subject
    walkers = 0
    for _ in range(FEATURE):
        subject = (subject + _STRIDE) % (FEATURE + 1)
        if subject == FEATURE:
            if world.dark and world.feature != VOLCANO:
                continue
            corner = _landmark(world, FEATURE)
        elif colony.jobs[subject] == SLEEP:
            continue
        else:
            pose.find(subject, min(ms + _MID_VIEW_MS, colony.tick * 600000 + 299999))  # within the tick
            yield BUSY
            walkers += pose.walking
            if pose.walking and walkers <= _WALKERS_PASSED:
                continue
            corner = _corner(pose.x // 8, pose.y // 8)
        if first or _apart(corner, world.corner):
            break
    else:  # everyone is in the last view, or asleep. These two are far apart, so one of them is not
        subject = CAMP if first or _apart(_landmark(world, CAMP), world.corner) else FEATURE
        corner = _landmark(world, subject)
    world.subject = subject
    world.corner = corner
