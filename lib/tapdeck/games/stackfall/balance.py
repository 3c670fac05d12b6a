"""Who rests on whom, and whether a frozen part of a tower can stay frozen."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.stackfall.tower import Tower

TOUCHING = 150  # a gap that still counts as resting
_UPWARD = const(1229)  # a support's normal is at least 0.3 vertical
_FAR = const(30000)
_ABYSS = const(-16384)


def forget(tower: "Tower") -> None:
    """Drop the supports of the pieces that moved."""
    rests = tower.rests
    used = 0
    for at in range(0, tower.rests_used, 3):
        if not (tower.moved >> (rests[at] >> 5) | tower.moved >> (rests[at] & 31)) & 1:
            rests[used] = rests[at]
            rests[used + 1] = rests[at + 1]
            rests[used + 2] = rests[at + 2]
            used += 3
    tower.rests_used = used


def record(tower: "Tower", a: int, b: int, found: "list[int]") -> None:
    """Note a contact between two pieces, if one holds the other up."""
    nx, ny, x, _, t1, gap1, t2, gap2, n = found
    at = tower.rests_used
    if abs(ny) >= _UPWARD and at < len(tower.rests):
        x1 = x + ((t1 if gap1 <= TOUCHING else t2) * ny + n * nx >> 12) >> 4
        x2 = x + ((t2 if gap2 <= TOUCHING else t1) * ny + n * nx >> 12) >> 4
        tower.rests[at] = a << 5 | b if ny > 0 else b << 5 | a
        tower.rests[at + 1] = min(x1, x2)
        tower.rests[at + 2] = max(x1, x2)
        tower.rests_used = at + 3


def carried(tower: "Tower", group: int) -> int:
    """A set of pieces with more of what they carry. Repeat until it stops growing."""
    rests = tower.rests
    for at in range(0, tower.rests_used, 3):
        if group >> (rests[at] & 31) & 1:
            group |= 1 << (rests[at] >> 5)
    return group & ~1


def margin(tower: "Tower", group: int, found: "list[int]") -> int:
    """How far a group's centre of mass is inside the span of its supports, in 1/256 cell.

    `found` gets the span's ends, the centre and the mass.
    """
    rests = tower.rests
    left = _FAR
    right = -_FAR
    for at in range(0, tower.rests_used, 3):
        if group >> (rests[at] >> 5) & 1 and not group >> (rests[at] & 31) & 1:
            if rests[at + 1] < left:
                left = rests[at + 1]
            if rests[at + 2] > right:
                right = rests[at + 2]
    mass = x = 0
    for i in range(1, tower.count + 1):
        if group >> i & 1:
            mass += 1
            x += tower.x[i]
    found[0] = left
    found[1] = right
    found[2] = x = x // mass >> 4
    found[3] = mass
    return min(x - left, right - x)


def height(tower: "Tower", left: int, right: int, last: int) -> int:
    """The highest point of pieces 0..last between two x, or far below the floor if there is none."""
    best = _ABYSS
    bounds = tower.bounds
    for at in range(last * 8 + 4, -4, -4):
        if bounds[at + 3] >= best >> 4 and bounds[at] < right >> 4 and bounds[at + 1] > left >> 4:
            boxes = tower.shape[at >> 3].boxes
            c = tower.cos[at >> 3]
            s = tower.sin[at >> 3]
            across = boxes[at & 4] + (boxes[at & 4 | 2] if s > 0 else -boxes[at & 4 | 2])
            up = boxes[at & 4 | 1] + (boxes[at & 4 | 3] if c > 0 else -boxes[at & 4 | 3])
            x = tower.x[at >> 3] + (across * c - up * s >> 12)  # the box's highest corner
            y = tower.y[at >> 3] + (across * s + up * c >> 12)
            if c and s:
                if c * s < 0:
                    c, s = -s, c
                if right < x:
                    y -= (x - right) * s // c
                elif left > x:
                    y -= (left - x) * c // s
            if y > best:
                best = y
    return best


def landing(tower: "Tower", shift: int) -> int:
    """The height at which the newest piece, moved sideways, would meet the tower."""
    boxes = tower.shape[tower.count].boxes
    best = _ABYSS
    for i in range(0, len(boxes), 4):
        x = tower.x[tower.count] + shift + boxes[i]
        y = height(tower, x - boxes[i + 2], x + boxes[i + 2], tower.count - 1) + boxes[i + 3] - boxes[i + 1]
        if y > best:
            best = y
    return best
