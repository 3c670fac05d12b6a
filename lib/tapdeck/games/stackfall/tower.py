"""One lane's pieces: where they are, and which of them are awake.

A length is in 1/4096 cell unless its name says otherwise. A cell is 6 px, and y points up.
"""

from array import array

from micropython import const

from tapdeck.fixed import isqrt, sin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.stackfall.shapes import Shape

LIMIT = 20  # pieces in a lane
PAIRS = 24  # touching pairs of boxes in one tick
REST, RELEASED, FALLING, LANDED, MOVING, SETTLED = range(6)

_BODIES = const(8)
_RESTS = const(48)
_LOST = const(-6144)  # a piece whose centre is this low has dropped below the floor
_GONE = const(-16384)  # and here it is out of sight
_ASIDE = const(26600)  # as it is this far to the side
_FASTEST = const(0x2000000)  # 15 cells a second
_TALL = const(5)  # a group of more pieces bursts when it breaks
_JOLT = const(24000000)  # to the left and right in turn, at 11 cells a second
_BURST = const(300)  # and apart, the higher ones faster
_STIR = const(130)  # a body that has moved less than this is still where it was


class Body:
    """Pieces that move as one. Speeds are in 2^-26 cell a tick.

    `spin` is the speed at the radius of gyration, which gives bodies of every size one number range.
    """

    def __init__(self) -> None:
        self.members = self.mass = 0  # no members while the record is free
        self.radius_q8 = 1
        self.x = 0
        self.y = 0
        self.angle = 0
        self.home_x = 0
        self.home_y = 0
        self.vx = 0
        self.vy = 0
        self.spin = 0


def _column(code: str) -> "array[int]":
    return array(code, [0] * (LIMIT + 1))


class Tower:
    """Piece 0 is the floor. A set of pieces is a number with a bit for each.

    Pieces are columns of numbers, which take half the heap that objects would.
    """

    def __init__(self, floor: "Shape", ground: Body) -> None:
        self.ground = ground  # the body of every frozen piece
        self.shape = [floor] * (LIMIT + 1)
        self.body = [ground] * (LIMIT + 1)
        self.x = _column("i")
        self.y = _column("i")
        self.angle = _column("H")
        self.cos = _column("h")
        self.sin = _column("h")
        self.home_x = _column("i")  # the pose in which a piece joined its body
        self.home_y = _column("i")
        self.home_angle = _column("H")
        self.bounds = array("h", bytearray(16 * (LIMIT + 1)))  # two boxes' left, right, bottom, top in 1/256
        self.bodies = [Body() for _ in range(_BODIES)]
        self.rests = array("h", bytearray(6 * _RESTS))  # upper << 5 | lower, then from and to x in 1/256
        self.impulses = array("h", bytearray(8 * PAIRS))  # last tick's: the pair, then three impulses
        self.put(0, 0, -2048, 0)
        self.clear()

    def clear(self) -> None:
        self.state = REST
        self.count = 0
        self.rests_used = 0
        self.impulses_used = 0
        self.awake = 0
        self.moved = 0
        self.tried = 0
        self.ticks = 0
        self.calm = 0
        self.wakes = 0
        self.landing_y = 0
        self.unseen = 1  # the pieces that have moved since they were last shown
        self.lost = False

    def add(self, shape: "Shape") -> None:
        self.count += 1
        self.shape[self.count] = shape

    def hover(self, aim_px: int, y: int) -> None:
        """Hold the newest piece with its middle `aim_px` from the lane's and its bottom at `y`."""
        shape = self.shape[self.count]
        self.x[self.count] = (4 * aim_px - shape.left - shape.right) * 512 // 3
        self.y[self.count] = y - shape.bottom * 1024 // 3
        self.angle[self.count] = 0

    def fall(self, distance: int) -> None:
        """Lower the released piece, until it meets the tower."""
        i = self.count
        self.y[i] -= distance
        if self.y[i] <= self.landing_y:
            self.put(i, self.x[i], self.landing_y, 0)
            self.state = LANDED

    def put(self, index: int, x: int, y: int, angle: int) -> None:
        self.x[index] = x
        self.y[index] = y
        self.angle[index] = angle
        self.cos[index] = c = sin(angle + 0x4000)
        self.sin[index] = s = sin(angle)
        abs_c = c if c > 0 else -c
        abs_s = s if s > 0 else -s
        boxes = self.shape[index].boxes
        bounds = self.bounds
        at = index << 3
        bounds[at + 7] = -32000  # there may be no second box
        for i in range(0, len(boxes), 4):
            middle = (x << 12) + boxes[i] * c - boxes[i + 1] * s
            half = boxes[i + 2] * abs_c + boxes[i + 3] * abs_s
            bounds[at] = middle - half >> 16
            bounds[at + 1] = middle + half >> 16
            middle = (y << 12) + boxes[i] * s + boxes[i + 1] * c
            half = boxes[i + 2] * abs_s + boxes[i + 3] * abs_c
            bounds[at + 2] = middle - half >> 16
            bounds[at + 3] = middle + half >> 16
            at += 4

    def spare(self) -> Body:
        """A free body, or the ground if there is none."""
        for body in self.bodies:
            if not body.members:
                return body
        return self.ground

    def wake(self, members: int, parent: Body, body: Body) -> None:
        """Make `body` of some pieces, which go on moving as they did in `parent`."""
        mass = x = y = inertia = 0
        for i in range(1, self.count + 1):
            if members >> i & 1:
                self.body[i] = body
                self.home_x[i] = self.x[i]
                self.home_y[i] = self.y[i]
                self.home_angle[i] = self.angle[i]
                mass += 1
                x += self.x[i]
                y += self.y[i]
        x //= mass
        y //= mass
        for i in range(1, self.count + 1):
            if members >> i & 1:
                across = self.x[i] - x >> 6
                up = self.y[i] - y >> 6
                inertia += self.shape[i].inertia_q8 + (across * across + up * up >> 4)
        turn = parent.spin // parent.radius_q8
        body.vx = parent.vx - turn * (y - parent.y >> 4)
        body.vy = parent.vy + turn * (x - parent.x >> 4)
        body.radius_q8 = isqrt(inertia // mass << 8)
        body.spin = turn * body.radius_q8
        body.x = body.home_x = x
        body.y = body.home_y = y
        body.angle = 0
        body.members = members
        body.mass = mass
        self.awake |= members

    def advance(self, body: Body) -> int:
        """Move a body by one tick, but not yet its pieces. Returns its speed in 1/16384."""
        body.vy = max(-_FASTEST, body.vy)
        body.spin = max(-_FASTEST >> 1, min(_FASTEST >> 1, body.spin))
        body.x += body.vx + 8192 >> 14
        body.y += body.vy + 8192 >> 14
        body.angle += (body.spin >> 10) * 10430 // body.radius_q8 + 128 >> 8
        swing = abs(body.angle) * body.radius_q8 >> 9
        if abs(body.x - body.home_x) + abs(body.y - body.home_y) + swing > _STIR:
            self.moved |= body.members
        return abs(body.vx) + abs(body.vy) + 2 * abs(body.spin) >> 12

    def follow(self, index: int) -> None:
        """Bring a piece to where its body now is."""
        body = self.body[index]
        x = body.x
        y = body.y
        if body.mass > 1:
            c = sin(body.angle + 0x4000)
            s = sin(body.angle)
            across = self.home_x[index] - body.home_x
            up = self.home_y[index] - body.home_y
            x += across * c - up * s + 2048 >> 12
            y += across * s + up * c + 2048 >> 12
        self.unseen |= self.moved & 1 << index
        if body.mass == 1 and (y < _GONE or not -_ASIDE < x < _ASIDE):
            self.freeze(index)
            y = 4 * _GONE  # nothing out there can hold it, so the rest of its fall is skipped
        if y < _LOST:
            self.lost = True
        self.put(index, x, y, self.home_angle[index] + body.angle & 0xFFFF)

    def freeze(self, index: int) -> None:
        """Stop a piece. One that only trembled goes back exactly to where it rested."""
        self.body[index].members = 0
        self.body[index] = self.ground
        self.awake &= ~(1 << index)
        self.unseen |= 1 << index
        if not self.moved >> index & 1:
            self.put(index, self.home_x[index], self.home_y[index], self.home_angle[index])

    def chip(self, body: Body, size: int) -> bool:
        """Break the newest pieces off a group. False once what is left has become the last part."""
        other = self.spare()
        part = 0
        for i in range(self.count, 0, -1):
            if size and body.members >> i & 1:
                part |= 1 << i
                size -= 1
        if part == body.members or other is self.ground:
            self.wake(body.members, body, body)
            return False
        self.wake(part, body, other)
        if body.mass > _TALL:  # or its parts would fall in formation, and look like one lump
            other.vx = _JOLT if self.bodies.index(other) & 1 else -_JOLT
            other.spin = -other.vx >> 2
            other.vy = min(_FASTEST, (other.y - body.y + 65536) * _BURST)
        body.members ^= part
        return True
