"""What the button points at: the legal groups in reading order, then the tools."""

from tapdeck.game import DOWN, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.rules import Board

MAX_TAPS = 12
TOOLS = 7  # the four boosters, and these three
UNDO = 4
RESTART = 5
MENU = 6
BUNCH = 7  # a full pile has 49 groups: 6 taps to the last bunch, and 6 more inside it


class Cursor:
    """On `cell` of the legal group `place`, or else on `tool`.

    When a group would be more than MAX_TAPS away, taps step over whole bunches (`span` groups from
    `place` on) until `enter` opens one. `offered` has a bit for each tool that can be pointed at.
    """

    def __init__(self, board: "Board") -> None:
        self._board = board
        self.offered = 1 << RESTART | 1 << MENU
        self.go(0)

    def go(self, place: int, bunched: bool = True) -> None:
        """Point at a legal group's first cell, or past the last group at the first tool."""
        board = self._board
        self.place = place
        self.span = 1
        self.tool = self.cell = -1
        if place >= board.count:
            self.go_tool(0, 1)
        elif bunched and board.count > MAX_TAPS + 1:
            self.span = min(BUNCH, board.count - place)
            self.cell = board.moves[place] if self.span == 1 else -1
        else:
            self.cell = board.moves[place]

    def go_tool(self, tool: int, direction: int) -> None:
        while not self.offered >> tool % TOOLS & 1:
            tool += direction
        self.tool = tool % TOOLS
        self.cell = -1
        self.span = 0

    def enter(self) -> None:
        self.go(self.place, False)

    def next(self) -> None:
        if self.tool == MENU:
            self.go(0)
        elif self.tool >= 0:
            self.go_tool(self.tool + 1, 1)
        else:
            self.go(self.place + self.span, (self.place + self.span) % BUNCH == 0)

    def covers(self, cell: int) -> bool:
        head = self._board.heads[cell]
        for place in range(self.place, self.place + self.span):
            if self._board.moves[place] == head:
                return True
        return False

    def steer(self, direction: int) -> None:
        """The stick goes to the nearest stack that way which can be played. The tools are above."""
        board = self._board
        sideways = direction & (LEFT | RIGHT)
        sign = 1 if direction & (RIGHT if sideways else DOWN) else -1
        if self.tool >= 0:
            if sideways:
                self.go_tool(self.tool + sign, sign)
            elif board.count:
                self.go(0 if sign > 0 else board.count - 1, False)
            return
        places = board.spare
        for cell in range(len(board.heads)):
            places[cell] = -1
        for place in range(board.count):
            places[board.moves[place]] = place
        cell = self._nearest(board.moves[self.place] if self.cell < 0 else self.cell, sideways, sign)
        if cell >= 0:
            self.go(places[board.heads[cell]], False)
            self.cell = cell
        elif not sideways:
            self.go_tool(0, 1)

    def _nearest(self, start: int, sideways: int, sign: int) -> int:
        board = self._board
        xs = board.level.xs
        ys = board.level.ys
        best = -1
        least = 999
        cell = start + sign
        while 0 <= cell < len(xs):
            if board.heads[cell] >= 0 and board.spare[board.heads[cell]] >= 0:
                if sideways:
                    return cell  # in reading order, so that every stack can be reached
                across = xs[cell] - xs[start]
                # Up leans left and down leans right, so the one undoes the other.
                far = 8 * (ys[cell] - ys[start]) * sign + 2 * abs(across) + (across * sign < 0)
                if ys[cell] != ys[start] and far < least:
                    best = cell
                    least = far
            cell += sign
        return best
