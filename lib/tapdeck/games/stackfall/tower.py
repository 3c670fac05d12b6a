"""One lane's pieces: where they are, and which of them are awake."""

from array import array

from micropython import const

from tapdeck.fixed import isqrt, sin
from tapdeck.games.stackfall.pieces import Body, Piece, Shape

LIMIT = 20  # pieces in a lane
PAIRS = 32  # touching pairs of boxes in one tick
REST, RELEASED, FALLING, LANDED, MOVING, SETTLED = range(6)

_BODIES = const(10)
_LOST = const(-6144)  # a piece whose centre is this low has dropped below the floor
_GONE = const(-20480)  # and here it is out of sight
_FASTEST = const(0x2000000)  # 15 cells a second
_STIR = const(130)  # a body that has moved less than this is still where it was


class Tower:
    """Piece 0 is the floor. A set of pieces is a number with a bit for each."""

    def __init__(self, floor_cells: int) -> None:
        floor = Shape(0, 0)
        floor.boxes[2] = floor_cells << 11
        floor.left = -6 * floor_cells
        floor.right = 6 * floor_cells
        self.ground = Body()  # the body of every frozen piece
        self.pieces = [Piece(floor, self.ground) for _ in range(LIMIT + 1)]
        self.bodies = [Body() for _ in range(_BODIES)]
        self.bounds = array("i", bytearray(32 * (LIMIT + 1)))  # each box's x, y and upright half sizes
        self.rests = array("h", bytearray(6 * 56))  # upper << 5 | lower, then from and to x in 1/256
        self.impulses = array("h", bytearray(8 * PAIRS))  # last tick's: the pair, then three impulses
        self.changes = self.clears = 0  # counted for the painter
        self.put(0, 0, -2048, 0)
        self.show(0, 0, -2048, 0)
        self.clear()

    def clear(self) -> None:
        self.changes += 1
        self.clears += 1
        self.state = REST
        self.count = self.rests_used = self.impulses_used = 0
        self.awake = self.moved = self.tried = 0
        self.ticks = self.calm = self.wakes = self.landing_y = 0
        self.lost = False

    def add(self, shape: Shape) -> None:
        self.count += 1
        self.changes += 1
        self.pieces[self.count].shape = shape

    def hover(self, aim_px: int, y: int) -> None:
        """Hold the newest piece with its middle `aim_px` from the lane's and its bottom at `y`."""
        shape = self.pieces[self.count].shape
        x = (4 * aim_px - shape.left - shape.right) * 512 // 3
        y -= shape.bottom * 1024 // 3
        self.put(self.count, x, y, 0)
        self.show(self.count, x, y, 0)

    def fall(self, distance: int) -> None:
        """Lower the released piece, until it meets the tower."""
        piece = self.pieces[self.count]
        y = piece.y - distance
        if y <= self.landing_y:
            y = self.landing_y
            self.state = LANDED
        self.put(self.count, piece.x, y, 0)
        self.show(self.count, piece.x, y, 0)

    def put(self, index: int, x: int, y: int, angle: int) -> None:
        """Move a piece. It is drawn where it was until `show`."""
        piece = self.pieces[index]
        piece.x = x
        piece.y = y
        if angle != piece.angle:
            piece.angle = angle
            piece.cos = sin(angle + 0x4000)
            piece.sin = sin(angle)
        c = piece.cos
        s = piece.sin
        abs_c = c if c > 0 else -c
        abs_s = s if s > 0 else -s
        boxes = piece.shape.boxes
        bounds = self.bounds
        at = index << 3
        reach = 0
        for i in range(0, len(boxes), 4):
            up = boxes[i] * s + boxes[i + 1] * c >> 12
            bounds[at] = x + (boxes[i] * c - boxes[i + 1] * s >> 12)
            bounds[at + 1] = y + up
            bounds[at + 2] = boxes[i + 2] * abs_c + boxes[i + 3] * abs_s >> 12
            bounds[at + 3] = tall = boxes[i + 2] * abs_s + boxes[i + 3] * abs_c >> 12
            tall += up if up > 0 else -up
            if tall > reach:
                reach = tall
            at += 4
        piece.reach = reach

    def show(self, index: int, x: int, y: int, angle: int) -> None:
        look = (
            (y * 3 + 262656 >> 10 & 4095) << 17 | (x * 3 + 262656 >> 10 & 511) << 8 | angle + 128 >> 8 & 255
        )
        if look != self.pieces[index].look:
            self.pieces[index].look = look
            self.changes += 1

    def height(self, left: int, right: int, last: int) -> int:
        """The highest point of pieces 0..last between two x, or far below the floor if there is none."""
        best = _GONE
        bounds = self.bounds
        for at in range(last * 8 + 4, -4, -4):
            top = bounds[at + 1] + bounds[at + 3]
            if top > best and left - bounds[at + 2] < bounds[at] < right + bounds[at + 2]:
                piece = self.pieces[at >> 3]
                boxes = piece.shape.boxes
                if at & 4 >= len(boxes):
                    continue
                c = abs(piece.cos)
                s = abs(piece.sin)
                if c and s:
                    peak = boxes[at & 4 | 2] * c - boxes[at & 4 | 3] * s >> 12
                    if piece.cos * piece.sin < 0:
                        peak = -peak
                        c, s = s, c
                    peak += bounds[at]
                    if right < peak:
                        top -= (peak - right) * s // c
                    elif left > peak:
                        top -= (left - peak) * c // s
                if top > best:
                    best = top
        return best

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
                piece = self.pieces[i]
                piece.body = body
                piece.home_x = piece.x
                piece.home_y = piece.y
                piece.home_angle = piece.angle
                mass += 1
                x += piece.x
                y += piece.y
        x //= mass
        y //= mass
        for i in range(1, self.count + 1):
            if members >> i & 1:
                piece = self.pieces[i]
                across = piece.x - x >> 6
                up = piece.y - y >> 6
                inertia += piece.shape.inertia_q8 + (across * across + up * up >> 4)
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

    def pull(self, gravity: int) -> None:
        """Add a tick's gravity. A little drag stands in for what a coarse tick leaves out."""
        for body in self.bodies:
            if body.members:
                body.vy -= gravity
                body.vx -= body.vx >> 5
                body.spin -= body.spin // 20

    def advance(self, body: Body) -> int:
        """Move a body by one tick, but not yet its pieces. Returns its speed in 1/16384."""
        if not -_FASTEST < body.vy < _FASTEST:
            body.vy = _FASTEST if body.vy > 0 else -_FASTEST
        if not -_FASTEST < body.spin * 2 < _FASTEST:
            body.spin = (_FASTEST if body.spin > 0 else -_FASTEST) >> 1
        body.x += body.vx + 8192 >> 14
        body.y += body.vy + 8192 >> 14
        body.angle += (body.spin >> 10) * 10430 // body.radius_q8 + 128 >> 8
        if (
            abs(body.x - body.home_x) + abs(body.y - body.home_y) + (abs(body.angle) * body.radius_q8 >> 9)
            > _STIR
        ):
            self.moved |= body.members
        return abs(body.vx) + abs(body.vy) + 2 * abs(body.spin) >> 12

    def follow(self, index: int) -> None:
        """Bring a piece to where its body now is."""
        piece = self.pieces[index]
        body = piece.body
        x = body.x
        y = body.y
        if body.mass > 1:
            c = sin(body.angle + 0x4000)
            s = sin(body.angle)
            across = piece.home_x - body.home_x
            up = piece.home_y - body.home_y
            x += across * c - up * s + 2048 >> 12
            y += across * s + up * c + 2048 >> 12
        self.put(index, x, y, piece.home_angle + body.angle & 0xFFFF)
        if self.moved >> index & 1:
            self.show(index, x, y, piece.angle)
        if y < _LOST:
            self.lost = True
            if y < _GONE and body.mass == 1:
                self.freeze(index)
                self.put(index, 0, 3 * _GONE, 0)

    def freeze(self, index: int) -> None:
        """Stop a piece. One that only trembled goes back exactly to where it rested."""
        piece = self.pieces[index]
        piece.body.members = 0
        piece.body = self.ground
        self.awake &= ~(1 << index)
        if not self.moved >> index & 1:
            self.put(index, piece.home_x, piece.home_y, piece.home_angle)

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
        body.members ^= part
        return True
