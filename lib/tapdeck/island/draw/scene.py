"""One still view of the colony, with everything that moves in it."""

from micropython import const

from tapdeck.island.art import DOT
from tapdeck.island.colony_state import FARM, FORAGE
from tapdeck.island.draw.figures import BUBBLE, ISLANDER
from tapdeck.island.draw.poses import Poses
from tapdeck.island.draw.sites_and_glints import glint, place
from tapdeck.island.draw.stage import SPEECH, Stage
from tapdeck.island.world import COLUMNS, CROSSING, FIELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tapdeck.island.colony_state import Colony
    from tapdeck.island.draw.brush import Brush
    from tapdeck.island.draw.closeup import CloseUp
    from tapdeck.island.draw.overview import Overview

    Event = Callable[[Stage, int, int, int], None]

_ISLANDER_SLOTS = const(13)  # twelve islanders and what one of them says
TURN_MS = 4200  # of a line
_SPEAKS_MS = const(3600)  # and then a pause
_BUBBLE_LIFT_PX = const(18)
_IN_FRONT = const(9999)  # a depth, nearer than the sky's


class Scene:
    def __init__(
        self,
        brush: "Brush",
        backdrop: "Overview | CloseUp",
        colony: "Colony",
        event: "Event | None" = None,
        began_ms: int = 0,
    ) -> None:
        """The brush's lines are spoken in turn from `began_ms`."""
        self.event = event
        self.began_ms = began_ms
        self.poses = Poses(colony)
        canvas = brush.canvas
        self.sites = bytearray()
        for site, spot in enumerate(b"" if backdrop.shift else colony.world.spots):
            x = spot % COLUMNS * 8 - backdrop.x
            y = spot // COLUMNS * 8 - backdrop.y
            if -44 < x < canvas.width + 12 and -12 < y < canvas.height + 52:
                if (
                    site == colony.rising
                    or colony.levels[site]
                    and not FIELD <= colony.world.kinds[site] <= CROSSING
                ):
                    self.sites.append(site)
        # The slot after the last sparkle, and that after the last event.
        self.glints = _ISLANDER_SLOTS + canvas.width // 32
        self.events = self.glints + (canvas.width + 7 >> 3 if event and colony.world.event else 0)
        self.stage = Stage(brush, backdrop, self.events + 2 * len(self.sites))
        self.turn = 0

    def _islander(self, slot: int, ms: int) -> None:
        pose = self.poses
        colony = pose.colony
        stage = self.stage
        who = slot
        if slot == SPEECH:
            lines = stage.brush.lines
            line = (ms - self.began_ms) // TURN_MS
            if stage.backdrop.shift or line >= len(lines) or (ms - self.began_ms) % TURN_MS >= _SPEAKS_MS:
                stage.put(slot, 0)
                return
            who, _, style = lines[line]
        pose.find(who, ms)
        backdrop = stage.backdrop
        canvas = stage.brush.canvas
        x = (pose.x + (who % 3 - 1) * 2 >> backdrop.shift) - backdrop.x
        y = (pose.y + (who >> 1 & 1) >> backdrop.shift) - backdrop.y
        job = colony.jobs[who]
        if pose.indoors or not (-12 < x < canvas.width + 12 and 0 < y < canvas.height + 22):
            stage.put(slot, 0)
        elif backdrop.shift:
            stage.put(slot, DOT, x, y, 0, b"OUX|"[who & 3])
        elif slot == SPEECH:
            half = style >> 1
            shown = half and not pose.walking and half < x < canvas.width - half and y > 32
            stage.put(
                slot, BUBBLE if shown else 0, x, y + _IN_FRONT, _IN_FRONT + _BUBBLE_LIFT_PX, line | style << 8
            )
        else:
            mode = pose.way | pose.load + 1 << 5 | min(2, (colony.wealth + who * 3) // 52) << 13
            if pose.walking:
                mode |= (pose.x + pose.y >> 1 & 3) << 2
            elif pose.working:
                mode |= 16 | (FARM if job == FORAGE else job) << 9 | ((ms + who * 170) // 400 & 1) << 8
            if colony.stock[2] > 11 or who & 1:  # else glum with hunger
                mode |= 1 + (job > FORAGE or (colony.tick + who) % 4 < colony.wealth // 25) << 11
            stage.put(slot, ISLANDER + who, x, y, 0, mode)

    def cast(self, ms: int, allowance: int = 1 << 29) -> None:
        """Bring figures up to date until the brush has spent the allowance; go on from there next time."""
        stage = self.stage
        count = self.events + len(self.sites)
        left = count
        while (left or stage.waiting) and stage.brush.spent < allowance:
            if stage.waiting:
                stage.paint()  # from here, where the Python stack is shallow
                continue
            left -= 1
            slot = self.turn
            self.turn = (slot + 1) % count
            stage.brush.spent += 6 if slot < _ISLANDER_SLOTS else 3
            if slot < _ISLANDER_SLOTS:
                self._islander(slot, ms)
            elif slot < self.glints:
                glint(stage, slot, slot - _ISLANDER_SLOTS, ms)
            elif self.event and slot < self.events:
                self.event(stage, slot, slot - self.glints, ms)
            else:
                place(stage, 2 * slot - self.events, self.poses.colony, self.sites[slot - self.events], ms)
