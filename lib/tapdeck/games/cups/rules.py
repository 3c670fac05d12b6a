"""The rules, which the game, the solver and the editor all use. Nothing allocates after set-up."""

from array import array

from tapdeck.games.cups.level import INK, LOCK, ROOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.level import Level

# What a tick did, from `source` to `target`. 0 means that the move is over.
MERGE = 1  # cell to cell
TO_TRAY = 2  # cell to slot
TO_PEG = 3  # cell to peg
DRAIN = 4  # peg to slot
SEAL = 5  # the tray `sealing` left the slot `target`

HIDDEN = 1  # a cell's flags
EXPOSED = 2


class Board:
    """A position. `choose` starts a move and `tick` works it out, an event at a time."""

    def __init__(self, level: "Level") -> None:
        self.level = level
        size = len(level.inks)
        # A cell's neighbours lie in `near`, from its own entry in `first_near` up to the next cell's.
        self.near = array("H")
        self.first_near = array("H", [0])
        for others in level.neighbours():
            self.near.extend(array("H", others))
            self.first_near.append(len(self.near))
        self.cups = [0] * size
        self.flags = bytearray(size)
        self.heads = [0] * size  # the first cell of each stack's group; -1 if it has none
        self.moves = [0] * size  # the first `count` are the heads of the legal groups
        self.spare = [0] * max(size, len(level.trays))  # scratch space, for any one call
        self.trays = list(level.trays)  # queue after queue
        self.ends = [sum(level.queues[: slot + 1]) for slot in range(len(level.queues))]
        self.fronts = list(self.ends)  # where each slot's front tray is in `trays`
        self.pegs = [0] * (level.pegs + level.extra_pegs)  # ink | cups << ROOM
        self.source = 0
        self.target = 0
        self.ink = 0
        self.sealing = 0
        self.reveals = 0
        self.count = 0
        self.reset()
        self.survey()

    def reset(self) -> None:
        """Go back to the start. Like every change, this needs a `survey` before the next move."""
        level = self.level
        for cell in range(len(self.cups)):
            self.cups[cell] = level.cups[cell]
            exposed = not level.rim_only or self.first_near[cell + 1] - self.first_near[cell] < 6
            self.flags[cell] = level.mystery[cell] | (EXPOSED if exposed else 0)
        for at in range(len(self.trays)):
            self.trays[at] = level.trays[at]
        for slot in range(len(self.ends)):
            self.fronts[slot] = self.ends[slot] - level.queues[slot]
        for peg in range(len(self.pegs)):
            self.pegs[peg] = 0
        self.peg_count = level.pegs
        self.sealed = 0
        self.left: int = sum(level.cups)  # cups not yet in a tray
        self.chosen = -1
        self.unsettled = False  # a tray may be full, or a peg able to drain
        self._merging = len(self.cups)

    def survey(self) -> int:
        """Find the groups and the legal moves, and return how many of those there are."""
        cups = self.cups
        heads = self.heads
        flags = self.flags
        inks = self.level.inks
        size = len(cups)
        for cell in range(size):
            heads[cell] = ~inks[cell] if cups[cell] and not flags[cell] & HIDDEN else -1
        wanted = self._wanted()
        count = 0
        for cell in range(size):
            if heads[cell] < -1 and self._flood(cell) & EXPOSED:
                flags[cell] = EXPOSED  # a group's first cell speaks for it all
                if wanted >> inks[cell] & 1:
                    self.moves[count] = cell
                    count += 1
        self.count = count
        return count

    def _flood(self, head: int) -> int:
        heads = self.heads
        todo = self.spare
        unsorted = heads[head]
        heads[head] = todo[0] = head
        waiting = 1
        flags = 0
        while waiting:
            waiting -= 1
            cell = todo[waiting]
            flags |= self.flags[cell]
            for at in range(self.first_near[cell], self.first_near[cell + 1]):
                other = self.near[at]
                if heads[other] == unsorted:
                    heads[other] = head
                    todo[waiting] = other
                    waiting += 1
        return flags

    def _wanted(self) -> int:
        """A bit for each ink of which a cup could leave the pile."""
        wanted = 0
        for at in range(self.peg_count):
            peg = self.pegs[at]
            if not peg:
                return -1
            if peg >> ROOM < self.level.peg_cups:
                wanted |= 1 << (peg & INK)
        for slot in range(len(self.ends)):
            at = self.fronts[slot]
            if at < self.ends[slot] and self.trays[at] >> LOCK <= self.sealed:
                wanted |= 1 << (self.trays[at] & INK)
        return wanted

    def choose(self, cell: int) -> None:
        """Start a move on any cell of a legal group."""
        self.chosen = cell
        self._merging = self.heads[cell]

    def move(self, cell: int) -> int:
        """Play a whole move at once, and return how many moves are legal after it."""
        self.choose(cell)
        while self.tick(255):
            pass
        return self.survey()

    def tick(self, most: int = 1) -> int:
        """Do the next thing, moving up to `most` cups that would go the same way one by one."""
        cell = self.chosen
        if self._merging < len(self.cups) and self._merge(cell):
            return MERGE
        if self.unsettled:
            event = self._settle(most)
            if event:
                return event
            self.unsettled = False
        if cell < 0 or not self.cups[cell]:
            self.chosen = -1
            return 0
        if most > self.cups[cell]:
            most = self.cups[cell]
        self.source = cell
        ink = self.level.inks[cell]
        event = TO_TRAY
        moved = self._deliver(ink, most)
        if not moved:
            event = TO_PEG
            moved = self._hang(ink, most)
            if not moved:
                self.chosen = -1
                return 0
        self.cups[cell] -= moved
        if not self.cups[cell]:
            self._vacate(cell)
        return event

    def _merge(self, chosen: int) -> bool:
        heads = self.heads
        head = heads[chosen]
        for cell in range(self._merging, len(heads)):
            if heads[cell] == head and cell != chosen:
                self.cups[chosen] += self.cups[cell]
                self.cups[cell] = 0
                self._vacate(cell)
                self._merging = cell + 1
                self.source = cell
                self.target = chosen
                self.ink = self.level.inks[cell]
                return True
        self._merging = len(heads)
        return False

    def _vacate(self, cell: int) -> None:
        flags = self.flags
        for at in range(self.first_near[cell], self.first_near[cell + 1]):
            other = self.near[at]
            if flags[other] & HIDDEN:
                self.reveals += 1
            flags[other] = EXPOSED

    def _settle(self, most: int) -> int:
        for slot in range(len(self.ends)):
            at = self.fronts[slot]
            if at < self.ends[slot] and not self.trays[at] >> ROOM & 255:
                self.sealing = self.trays[at]
                self.target = slot
                self.fronts[slot] = at + 1
                self.sealed += 1
                return SEAL
        for at in range(self.peg_count):
            cups = self.pegs[at] >> ROOM
            if cups:
                moved = self._deliver(self.pegs[at] & INK, most if most < cups else cups)
                if moved:
                    self.pegs[at] = self.pegs[at] - (moved << ROOM) if moved < cups else 0
                    self.source = at
                    return DRAIN
        return 0

    def _deliver(self, ink: int, cups: int) -> int:
        for slot in range(len(self.ends)):
            at = self.fronts[slot]
            if at < self.ends[slot]:
                tray = self.trays[at]
                if tray & INK == ink and tray >> LOCK <= self.sealed:
                    room = tray >> ROOM & 255
                    if cups >= room:
                        cups = room
                        self.unsettled = True
                    self.trays[at] = tray - (cups << ROOM)
                    self.left -= cups
                    self.target = slot
                    self.ink = ink
                    return cups
        return 0

    def _hang(self, ink: int, cups: int) -> int:
        pegs = self.pegs
        room = self.level.peg_cups
        best = -1
        for at in range(self.peg_count):
            if pegs[at] & INK == ink and pegs[at] >> ROOM < room:
                best = at
                break
            if best < 0 and not pegs[at]:
                best = at
        if best < 0:
            return 0
        room -= pegs[best] >> ROOM
        if cups > room:
            cups = room
        pegs[best] = (pegs[best] | ink) + (cups << ROOM)
        self.target = best
        self.ink = ink
        return cups
