"""Where an islander is and what they are doing, from the ledger and the time alone."""

from array import array

from micropython import const

from tapdeck.island.colony_state import BUILD, HAUL, REST, SLEEP
from tapdeck.island.world import COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.colony_state import Colony

_COMMUTE_MS = const(120000)  # a tick opens with the walk to work; round trips fill the rest
_PACE_MS = const(600)  # a tile
_PAUSE_MS = const(2500)


class Poses:
    """`find` sets `x`, `y` (the feet, 8 to a tile), `way`, `walking`, `working`, `load` and `indoors`."""

    def __init__(self, colony: "Colony") -> None:
        self.colony = colony
        self.x = 0
        self.y = 0
        self.way = 0
        self.load = 0
        self.walking = False
        self.working = False
        self.indoors = False
        # For each islander's two routes: its ends, the steps towards the camp, and the steps in all.
        self._routes = array("H", bytearray(192))

    def _length(self, route: int, start: int, end: int) -> int:
        """Two routes home meet somewhere: a walk goes down the one and back up the other."""
        routes = self._routes
        if routes[route] != start or routes[route + 1] != end:
            routes[route] = start
            routes[route + 1] = end
            world = self.colony.world
            down = up = 0
            ahead = world.depth(start) - world.depth(end)
            if ahead > 0:
                down = ahead
            else:
                up = -ahead
            start = world.home(start, down)
            end = world.home(end, up)
            while start != end:
                start = world.home(start)
                end = world.home(end)
                down += 1
                up += 1
            routes[route + 2] = down
            routes[route + 3] = down + up
        return routes[route + 3]

    def _walk(self, route: int, gone_px: int, back: bool) -> None:
        routes = self._routes
        world = self.colony.world
        if back:
            gone_px = routes[route + 3] * 8 - gone_px
        if gone_px < routes[route + 2] * 8:
            tile = routes[route]
        else:
            tile = routes[route + 1]
            gone_px = routes[route + 3] * 8 - gone_px
            back = not back
        tile = world.home(tile, gone_px >> 3)
        way = world.cover[tile] >> 4 & 3
        self._stand(tile)
        gone_px = -(gone_px & 7) if way & 2 else gone_px & 7
        if way & 1:
            self.y += gone_px
        else:
            self.x += gone_px
        self.way = way ^ 2 if back else way
        self.walking = True

    def _stand(self, tile: int) -> None:
        self.x = tile % COLUMNS * 8 + 4
        self.y = tile // COLUMNS * 8 + 5

    def find(self, who: int, ms: int) -> None:
        """`ms` since midnight must lie in the colony's tick."""
        colony = self.colony
        job = colony.jobs[who]
        place = colony.places[who]
        goal = colony.places[24 + who]
        self.walking = False
        self.working = False
        self.indoors = False
        self.load = -1
        ms = (ms + 300000) % 600000 - who * 1500
        route = who * 8
        if ms < _COMMUTE_MS:
            steps = self._length(route, colony.places[12 + who] >> 1, place >> 1)
            pace = min(_PACE_MS, _COMMUTE_MS // (steps + 1))
            if steps and ms < steps * pace:
                self._walk(route, max(ms, 0) * 8 // pace, False)
                self.walking = ms > 0
                return
        elif goal:
            steps = self._length(route + 4, place >> 1, goal)
            pace = min(_PACE_MS, 200000 // (steps + 1))
            away = 2 * steps * pace + _PAUSE_MS
            lap = 460000 // max(1, 460000 // (away + (6000 if job >= HAUL else 14000 + away + who * 900)))
            ms -= _COMMUTE_MS
            part = ms % lap - (lap - away) * (who * 5 % 12) // 12
            if 0 <= part < away and ms < 460000 // lap * lap:
                back = part >= steps * pace + _PAUSE_MS
                part = part - steps * pace - _PAUSE_MS if back else min(part, steps * pace)
                self._walk(route + 4, part * 8 // pace, back)
                self.walking = back or part < steps * pace
                if job > SLEEP or self.walking and back == (job == BUILD):
                    self.load = colony.loads[who]
                return
        self._stand(place >> 1)
        self.way = (place & 1) * 2
        self.working = job < REST and job != HAUL
        self.indoors = job == SLEEP
        if job == HAUL or job >= REST and (who > 3 or ms // 9000 % 3 == who % 3):
            self.way = 1
