"""Cup Jam's rules written a second time, plainly and cup by cup, and helpers to make and play levels."""

import copy
import json

from tapdeck.game import BUTTON
from tapdeck.games.cups import modes
from tapdeck_tools import games
from tapdeck_tools.levels.design import Cell, Design, Tray

CUPS = games.load("cups")
SMALL = {
    "levelNumber": 1,
    "levelName": "Small",
    "boardColors": ["RRG", "RGGB", "BBY"],
    "boardStacks": ["222", "2222", "226"],
    "trayRows": 2,
    "trayColumns": 2,
    "trayBoxes": ["RG", "BY"],
    "trayDimpleRows": 2,
    "trayDimpleColumns": 3,
    "bufferSlotCount": 2,
    "pegCapacity": 6,
}


def write_level(folder, number=1, **fields):
    path = folder / f"Level_{number}.json"
    values = {key: it for key, it in (SMALL | {"levelNumber": number} | fields).items() if it is not None}
    path.write_text(json.dumps(values, indent=1))
    return path


def design(pile, *queues, **properties):
    """`pile` is like "R2 r1 . / G3", lower case for a mystery; a queue is like "R3 G2@1", @ for a lock."""
    rows = [
        [Cell() if it == "." else Cell(it[0].upper(), int(it[1:]), it[0].islower()) for it in row.split()]
        for row in pile.split("/")
    ]
    trays = [[Tray(it[0], *map(int, it[1:].split("@"))) for it in queue.split()] for queue in queues]
    return Design(rows, trays, **properties)


def own_game(level, charges=b"\3\3\3\3", scanning=False):
    return CUPS.create(1, (), modes.make_setup(modes.OWN, scanning, 1, charges, level.record()))


def idle(game, steps=1):
    for _ in range(steps):
        game.step(0)


def press(game, steps, keys=BUTTON):
    """Press, release, and wait until the game listens again."""
    for _ in range(steps):
        game.step(keys)
    idle(game)
    while game.busy and not game.ending:
        idle(game)


def tap(game, times=1):
    for _ in range(times):
        press(game, 3)


def hold(game):
    press(game, 36)


def use(game, tool):
    for _ in range(60):
        if game.cursor.tool == tool:
            return hold(game)
        tap(game)
    raise AssertionError(f"tool {tool} is not on offer")


class Reference:
    """Cells are (row, x), with x in half cells."""

    def __init__(self, level):
        self.level = level
        self.pile, self.hidden, self.order = {}, set(), []
        x = 0
        for row, cells in enumerate(level.rows):
            if row:
                above = len(level.rows[row - 1])
                x += 1 if len(cells) < above or (len(cells) == above and row % 2) else -1
            for column, cell in enumerate(cells):
                self.order.append(place := (row, x + 2 * column))
                if cell.cups:
                    self.pile[place] = [cell.colour, cell.cups]
                    self.hidden |= {place} if cell.mystery else set()
        self.queues = [[[tray.colour, tray.capacity, tray.lock] for tray in queue] for queue in level.queues]
        self.pegs = [[] for _ in range(level.pegs)]
        self.sealed = 0

    @staticmethod
    def around(place):
        row, x = place
        return [(row, x - 2), (row, x + 2), *((row + dy, x + dx) for dy in (-1, 1) for dx in (-1, 1))]

    def group(self, place):
        found = [place]
        for member in found:
            for near in self.around(member):
                if near in self.pile and near not in self.hidden and near not in found:
                    found += [near] if self.pile[near][0] == self.pile[place][0] else []
        return sorted(found)

    def tray_for(self, colour):
        fronts = [queue[0] for queue in self.queues if queue]
        return next((tray for tray in fronts if tray[0] == colour and tray[2] <= self.sealed), None)

    def peg_for(self, colour):
        same = [peg for peg in self.pegs if peg and peg[0] == colour and len(peg) < self.level.peg_cups]
        return next(iter(same + [peg for peg in self.pegs if not peg]), None)

    def legal(self):
        """Every stack that may be chosen."""
        return [
            place
            for place, (colour, _) in sorted(self.pile.items())
            if place not in self.hidden
            and (self.tray_for(colour) or self.peg_for(colour) is not None)
            and (
                not self.level.rim_only
                or any(near not in self.pile for member in self.group(place) for near in self.around(member))
            )
        ]

    def empty(self, place):
        self.hidden -= set(self.around(place))
        return self.pile.pop(place)[1]

    def settle(self):
        while True:
            if full := next((queue for queue in self.queues if queue and not queue[0][1]), None):
                full.pop(0)
                self.sealed += 1
            elif peg := next((peg for peg in self.pegs if peg and self.tray_for(peg[0])), None):
                self.tray_for(peg.pop())[1] -= 1
            else:
                return

    def after(self, place):
        new = copy.deepcopy(self, {id(self.level): self.level, id(self.order): self.order})
        stack = new.pile[place]
        stack[1] += sum(new.empty(member) for member in new.group(place) if member != place)
        while stack[1]:
            if tray := new.tray_for(stack[0]):
                tray[1] -= 1
            elif (peg := new.peg_for(stack[0])) is not None:
                peg.append(stack[0])
            else:
                return new
            stack[1] -= 1
            new.settle()
        new.empty(place)
        return new

    def winnable(self):
        """By brute force."""
        won = not self.pile and not any(self.pegs)
        return won or any(self.after(place).winnable() for place in self.legal())


def random_design(dice, shapes=((2, 3, 2), (3, 3), (3, 4, 3), (4, 4, 4), (3, 4, 5, 4)), colours="RGBY"):
    """A balanced level with any of the variations, and no promise that it can be won."""
    rows = [
        [
            Cell()
            if dice.random() < 0.1
            else Cell(dice.choice(colours), dice.randint(1, 3), dice.random() < 0.2)
            for _ in range(length)
        ]
        for length in dice.choice(shapes)
    ]
    rows[0][0] = Cell("R", 2)
    level = Design(rows, [[], []], pegs=dice.randint(0, 2), peg_cups=dice.randint(1, 3))
    level.rim_only = dice.randint(0, 1)
    trays = []
    for colour, (cups, _) in level.balance().items():
        while cups:
            size = dice.randint(1, cups)
            trays.append(Tray(colour, size, dice.randint(1, 3) if dice.random() < 0.15 else 0))
            cups -= size
    dice.shuffle(trays)
    for tray in trays:
        dice.choice(level.queues).append(tray)
    return level
