"""The colony's state in one tick. The code in colony/ moves it on; that in draw/ only reads it."""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.world import World

CHOP = 0  # the first three jobs gather wood, stone and food
QUARRY = 1
FARM = 2
BUILD = 3
HAUL = 4
FORAGE = 5
REST = 6
SLEEP = 7
WATCH = 8


class Colony:
    def __init__(self, world: "World") -> None:
        self.world = world
        self.tick = -1
        self.stock = array("h", (14, 4, 30, 0, 0, 0))  # the six heaps
        self.levels = bytearray(len(world.kinds))  # of each site: 0 not built, 1 wood, 2 stone, 3 iron
        self.first = bytearray(b"\xff" * 25)  # the first site of each kind that stands
        self.fields = bytearray()
        self.next = 0  # the first site of the plan that is not yet built
        self.rising = self.mending = -1  # the sites being built and rebuilt in this tick
        self.effort = array("h", (0, 0))  # ticks of chopping and quarrying so far
        self.wealth = 0
        self.jobs = bytearray(b"\x07" * 12)
        self.loads = bytearray(12)  # wood, stone, food or a lantern
        # Twelve of each: places of work (as in World.work) in this tick and the last, then where loads go.
        self.places = array("H", [world.camp << 1] * 36)

    def has(self, kind: int) -> bool:
        return self.first[kind] < 255
