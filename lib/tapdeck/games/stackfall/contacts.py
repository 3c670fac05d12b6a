"""Finds where two boxes touch, and the impulses that keep them apart.

These are the measured hot loops, so the fixed-point arithmetic is written out. Directions are in
1/4096 and impulses in 1/16384 cell a tick.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tapdeck.games.stackfall.tower import Body, Tower

    Row = list[Any]  # two bodies, then 18 numbers: see `solve`

_SLOP = const(41)  # overlap that is left alone
_MOST = const(32767)  # the largest impulse


def touch(tower: "Tower", a: int, b: int, margin: int, found: "list[int]") -> bool:
    """Whether two boxes (offsets in `tower.bounds`) are within a margin, by separating axes.

    If so, `found` gets the normal from b to a, an origin, and from there along the face (t) and the
    normal (n): t and the gap at each end of the shared stretch, and n at the closer end.
    """
    boxes = tower.shape[b >> 3].boxes
    cb = tower.cos[b >> 3]
    sb = tower.sin[b >> 3]
    dx = boxes[b & 4]
    dy = boxes[b & 4 | 1]
    wb = boxes[b & 4 | 2]
    hb = boxes[b & 4 | 3]
    x = tower.x[b >> 3] + (dx * cb - dy * sb >> 12)
    y = tower.y[b >> 3] + (dx * sb + dy * cb >> 12)
    boxes = tower.shape[a >> 3].boxes
    ca = tower.cos[a >> 3]
    sa = tower.sin[a >> 3]
    c = boxes[a & 4]
    s = boxes[a & 4 | 1]
    wa = boxes[a & 4 | 2]
    ha = boxes[a & 4 | 3]
    dx = tower.x[a >> 3] + (c * ca - s * sa >> 12) - x
    dy = tower.y[a >> 3] + (c * sa + s * ca >> 12) - y
    c = abs(ca * cb + sa * sb) >> 12
    s = abs(sa * cb - ca * sb) >> 12
    nx = -sb
    ny = cb
    half = wb
    depth = hb
    side = 1
    best = abs(dy * cb - dx * sb) - s * wa - c * ha - (hb << 12)
    gap = abs(dx * cb + dy * sb) - c * wa - s * ha - (wb << 12)
    if gap > best:
        best = gap
        nx = cb
        ny = sb
        half = hb
        depth = wb
    best += 32768  # a's faces must be clearly better, or the choice would flicker
    gap = abs(dy * ca - dx * sa) - s * wb - c * hb - (ha << 12)
    if gap > best:
        best = gap
        nx = -sa
        ny = ca
        half = wa
        depth = ha
        side = -1
    gap = abs(dx * ca + dy * sa) - c * wb - s * hb - (wa << 12)
    if gap > best:
        best = gap
        nx = ca
        ny = sa
        half = ha
        depth = wa
        side = -1
    if best >> 12 > margin:
        return False
    if dx * nx + dy * ny < 0:
        nx = -nx
        ny = -ny
    if side < 0:  # the face is a's, so the edge that meets it is b's
        x += dx
        y += dy
        ca = cb
        sa = sb
        wa = wb
        ha = hb
    c = ca * ny - sa * nx >> 12
    s = (ca * nx + sa * ny >> 12) * side
    if abs(s) > abs(c):
        wa, ha = ha, wa
        c, s = -s, c
    if c < 0:
        c = -c
        s = -s
    # That edge's middle is (t, gap), and its ends are wa along (c, s) from there.
    dx, dy = (dx * ny - dy * nx) * side + ha * s, dx * nx + dy * ny - ha * c
    t1 = dx - wa * c >> 12
    t2 = dx + wa * c >> 12
    if t1 < -half:
        t1 = -half
    if t2 > half:
        t2 = half
    if t1 > t2:
        return False
    dx >>= 12
    dy = (dy + 2048 >> 12) - depth
    found[0] = nx
    found[1] = ny
    found[2] = x
    found[3] = y
    found[4] = t1
    found[5] = best = dy + (t1 - dx) * s // c
    found[6] = t2
    found[7] = gap = dy + (t2 - dx) * s // c
    if best < gap:
        gap = best
    found[8] = (depth + gap) * side
    return gap <= margin


def prepare(row: "Row", a: "Body", b: "Body", found: "list[int]") -> None:
    """Fill a row for `solve`, but for its impulses. A frozen `b` has no mass."""
    nx, ny, x, y, t1, gap1, t2, gap2, n = found
    row[0] = a
    row[1] = b
    row[2] = nx
    row[3] = ny
    k1 = k2 = k12 = kt = 0
    for at in (4, 7):
        if a.mass:
            t = (a.x - x) * ny - (a.y - y) * nx >> 12
            row[at] = arm1 = (t1 - t << 8) // a.radius_q8
            row[at + 1] = arm2 = (t2 - t << 8) // a.radius_q8
            row[at + 2] = t = (((a.x - x) * nx + (a.y - y) * ny >> 12) - n << 8) // a.radius_q8
            k1 += (4096 + (arm1 * arm1 >> 12)) // a.mass
            k2 += (4096 + (arm2 * arm2 >> 12)) // a.mass
            k12 += (4096 + (arm1 * arm2 >> 12)) // a.mass
            kt += (4096 + (t * t >> 12)) // a.mass
        a = b
    row[10] = k1
    row[11] = k2
    row[12] = k12
    row[13] = kt
    row[14] = k1 - k12 * (k12 >> 2) // (k2 >> 2) + (k1 >> 6) + 4
    # A gap may close within the tick; a quarter of any overlap is pushed out.
    row[15] = gap1 << 14 if gap1 > 0 else gap1 + _SLOP << 12 if gap1 < -_SLOP else 0
    row[16] = gap2 << 14 if gap2 > 0 else gap2 + _SLOP << 12 if gap2 < -_SLOP else 0


def solve(row: "Row", grip_q8: int) -> int:
    """One pass over a pair: both normal impulses together, then friction. Returns the change.

    With a negative `grip_q8`, only apply the row's impulses as they stand.
    """
    a, b, nx, ny, a1, a2, at, b1, b2, bt, k1, k2, k12, kt, lean, e1, e2, d1, d2, dt = row
    if grip_q8 >= 0:
        vx = a.vx - b.vx >> 12
        vy = a.vy - b.vy >> 12
        spin = a.spin >> 12
        slip = vx * ny - vy * nx + spin * at
        vx = vx * nx + vy * ny
        e1 += vx + spin * a1
        e2 += vx + spin * a2
        if b.mass:
            spin = b.spin >> 12
            e1 -= spin * b1
            e2 -= spin * b2
            slip -= spin * bt
        p1 = d1 + (e2 // k2 * k12 - e1) // lean
        p1 = 0 if p1 < 0 else p1 if p1 < _MOST else _MOST
        p2 = d2 - (e2 + (p1 - d1) * k12) // k2
        if p2 < 0:
            p2 = 0
            p1 = d1 - (e1 - d2 * k12) // k1
            p1 = 0 if p1 < 0 else p1 if p1 < _MOST else _MOST
        elif p2 > _MOST:
            p2 = _MOST
        d1 = p1 - d1
        d2 = p2 - d2
        row[17] = p1
        row[18] = p2
        slip += ((d1 * a1 + d2 * a2) // a.mass >> 12) * at
        if b.mass:
            slip += ((d1 * b1 + d2 * b2) // b.mass >> 12) * bt
        p2 = (p1 + p2) * grip_q8 >> 8
        if p2 > _MOST:
            p2 = _MOST
        p1 = dt - slip // kt
        row[19] = p1 = p2 if p1 > p2 else p1 if p1 > -p2 else -p2
        dt = p1 - dt
    if not (d1 or d2 or dt):
        return 0
    vx = (d1 + d2) * nx + dt * ny
    vy = (d1 + d2) * ny - dt * nx
    spin = a.mass
    a.vx += vx // spin
    a.vy += vy // spin
    a.spin += (d1 * a1 + d2 * a2 + dt * at) // spin
    spin = b.mass
    if spin:
        b.vx -= vx // spin
        b.vy -= vy // spin
        b.spin -= (d1 * b1 + d2 * b2 + dt * bt) // spin
    change: int = (d1 if d1 > 0 else -d1) + (d2 if d2 > 0 else -d2) + (dt if dt > 0 else -dt)
    return change
