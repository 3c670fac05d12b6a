"""Fixed-point trigonometry. Angles are 65,536 to the turn; ONE (4096) stands for 1.0."""

ONE = 4096
TURN = 65536

# 32768 * sin(i / 256 turn) for i in 0..65, high byte first.
_SINE = (
    b"\x00\x00\x03\x24\x06\x48\x09\x6b\x0c\x8c\x0f\xab\x12\xc8\x15\xe2\x18\xf9\x1c\x0c\x1f\x1a"
    b"\x22\x24\x25\x28\x28\x27\x2b\x1f\x2e\x11\x30\xfc\x33\xdf\x36\xba\x39\x8d\x3c\x57\x3f\x17"
    b"\x41\xce\x44\x7b\x47\x1d\x49\xb4\x4c\x40\x4e\xc0\x51\x34\x53\x9b\x55\xf6\x58\x43\x5a\x82"
    b"\x5c\xb4\x5e\xd7\x60\xec\x62\xf2\x64\xe9\x66\xd0\x68\xa7\x6a\x6e\x6c\x24\x6d\xca\x6f\x5f"
    b"\x70\xe3\x72\x55\x73\xb6\x75\x05\x76\x42\x77\x6c\x78\x85\x79\x8a\x7a\x7d\x7b\x5d\x7c\x2a"
    b"\x7c\xe4\x7d\x8a\x7e\x1e\x7e\x9d\x7f\x0a\x7f\x62\x7f\xa7\x7f\xd9\x7f\xf6\x80\x00\x7f\xf6"
)


def sin(angle: int) -> int:
    """-4096..4096 for any angle, within 1 of the true value."""
    part = angle & 0x7FFF
    if part > 0x4000:
        part = 0x8000 - part
    table = _SINE
    i = part >> 8 << 1
    a = table[i] << 8 | table[i + 1]
    b = table[i + 2] << 8 | table[i + 3]
    value = (a << 8) + (b - a) * (part & 255) + 1024 >> 11
    return -value if angle & 0x8000 else value


def cos(angle: int) -> int:
    return sin(angle + 0x4000)


def atan2(y: int, x: int) -> int:
    """The angle of (x, y), 0..65535, within 24 (0.13 degrees). The origin gives 0."""
    short = -y if y < 0 else y
    long = -x if x < 0 else x
    steep = short > long
    if steep:
        short, long = long, short
    if not long:
        return 0
    while long > 0xFFFF:
        long >>= 1
        short >>= 1
    ratio = (short << 13) // long
    angle = ratio + ((ratio * (8192 - ratio) >> 13) * (2552 + (ratio * 692 >> 13)) >> 13)
    if steep:
        angle = 0x4000 - angle
    if x < 0:
        angle = 0x8000 - angle
    return (-angle if y < 0 else angle) & 0xFFFF


def isqrt(n: int) -> int:
    """The exact floor of the square root, for n in 0..2^30-1."""
    if n < 2:
        if n < 0:
            raise ValueError("isqrt of a negative number")
        return n
    root = 32768 if n >> 20 else 1024 if n >> 12 else 64
    while True:
        better = root + n // root >> 1
        if better >= root:
            return root
        root = better
