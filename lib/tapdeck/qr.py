"""A small QR encoder: byte mode, error correction level L, versions 1 to 9."""

from micropython import const

MAX_BYTES = const(230)
_DATA_WORDS = b"\x13\x22\x37\x50\x6c\x88\x9c\xc2\xe8"  # by version; from 6 on, in two equal blocks
_CHECK_WORDS = b"\x07\x0a\x0f\x14\x1a\x12\x14\x18\x1e"  # for each block
_FIXED = const(2)  # marks a module that carries no data; bit 0 is its colour
# Masks 0 to 3, six columns to a byte and a byte for each of six rows. Any mask is valid, and trying
# all eight would double the time.
_MASKS = b"\x15\x2a\x15\x2a\x15\x2a\x3f\x00\x3f\x00\x3f\x00\x09\x09\x09\x09\x09\x09\x09\x24\x12\x09\x24\x12"


def encode(data: bytes) -> "tuple[int, bytearray]":
    """The side and the modules, row by row, 1 for dark. The caller adds the light border."""
    if len(data) > MAX_BYTES:
        raise ValueError("a QR code holds %d bytes at most, not %d" % (MAX_BYTES, len(data)))
    version = 1
    while _DATA_WORDS[version - 1] < len(data) + 2:
        version += 1
    size = 17 + 4 * version
    grid = bytearray(size * size)
    _patterns(grid, size, version)
    _place(grid, size, _codewords(data, version))
    modules = bytearray(len(grid))
    best = least = 0
    for mask in range(4):
        _apply(grid, size, mask, modules)
        penalty = _penalty(modules, size, size, 1) + _penalty(modules, size, 1, size)
        if not mask or penalty < least:
            best = mask
            least = penalty
    _apply(grid, size, best, modules)
    return size, modules


def _codewords(data: bytes, version: int) -> bytearray:
    """The header, data and padding, then their check words, with two blocks interleaved."""
    count = _DATA_WORDS[version - 1]
    blocks = 2 if version > 5 else 1
    words = bytearray(count + blocks * _CHECK_WORDS[version - 1])
    last = len(data)
    for i in range(count):
        if i > len(data) + 1:
            word = 0x11 if i - len(data) & 1 else 0xEC
        elif i:  # the mode takes four bits, so every byte straddles two words
            byte = data[i - 1] if i <= len(data) else 0
            word = (last & 15) << 4 | byte >> 4
            last = byte
        else:
            word = 0x40 | last >> 4
        words[i * blocks % count + i * blocks // count] = word
    _add_checks(words, count, blocks)
    return words


def _add_checks(words: bytearray, count: int, blocks: int) -> None:
    """Reed-Solomon over GF(256): the remainder of each block by the generator polynomial."""
    power = bytearray(510)
    log = bytearray(256)
    value = 1
    for i in range(255):
        power[i] = power[i + 255] = value
        log[value] = i
        value = value << 1 ^ (0x11D if value & 128 else 0)
    degree = (len(words) - count) // blocks
    generator = bytearray(degree + 1)  # highest power first; no coefficient is ever zero
    generator[0] = 1
    for root in range(degree):
        for i in range(root + 1, 0, -1):
            generator[i] ^= power[log[generator[i - 1]] + root]
    for block in range(blocks):
        rest = bytearray(degree + 1)
        for at in range(count // blocks):
            value = words[at * blocks + block] ^ rest[0]
            for i in range(degree):
                rest[i] = rest[i + 1] ^ (power[log[value] + log[generator[i + 1]]] if value else 0)
        for i in range(degree):
            words[count + i * blocks + block] = rest[i]


def _rings(grid: bytearray, size: int, x: int, y: int, colours: bytes) -> None:
    """Squares round (x, y), from the centre outward."""
    reach = len(colours) - 1
    for row in range(max(y - reach, 0), min(y + reach + 1, size)):
        for column in range(max(x - reach, 0), min(x + reach + 1, size)):
            grid[row * size + column] = _FIXED | colours[max(abs(row - y), abs(column - x))]


def _with_check(value: int, generator: int, bits: int) -> int:
    rest = value
    for _ in range(bits):
        rest = rest << 1 ^ (rest >> bits - 1) * generator
    return value << bits | rest


def _patterns(grid: bytearray, size: int, version: int) -> None:
    for i in range(size):
        grid[6 * size + i] = grid[i * size + 6] = _FIXED | ~i & 1
    for x, y in ((3, 3), (size - 4, 3), (3, size - 4)):
        _rings(grid, size, x, y, b"\x01\x01\x00\x01\x00")
    if version > 1:
        centres = (6, size // 2, size - 7) if version > 6 else (6, size - 7)
        for x in centres:
            for y in centres:
                if min(x, y) > 6 or max(x, y) == size // 2:  # clear of the three corners
                    _rings(grid, size, x, y, b"\x01\x00\x01")
    if version > 6:
        bits = _with_check(version, 0x1F25, 12)
        for i in range(18):
            x = size - 11 + i % 3
            grid[i // 3 * size + x] = grid[x * size + i // 3] = _FIXED | bits >> i & 1
    grid[(size - 8) * size + 8] = _FIXED | 1
    _format(grid, size, 0)


def _format(grid: bytearray, size: int, mask: int) -> None:
    bits = _with_check(8 | mask, 0x537, 10) ^ 0x5412
    for i in range(15):
        module = _FIXED | bits >> i & 1
        if i < 8:
            grid[(i if i < 6 else i + 1) * size + 8] = grid[9 * size - 1 - i] = module
        else:
            grid[8 * size + (14 - i if i > 8 else 7)] = grid[(size - 15 + i) * size + 8] = module


def _place(grid: bytearray, size: int, words: bytearray) -> None:
    """Lay the bits in strips two modules wide, up and down in turn, from the bottom right."""
    bit = 0
    end = 8 * len(words)
    for strip in range(size // 2):
        x = size - 1 - 2 * strip
        if x <= 6:  # step over the timing column
            x -= 1
        for i in range(2 * size):
            at = (i >> 1 if strip & 1 else size - 1 - (i >> 1)) * size + x - (i & 1)
            if not grid[at] and bit < end:
                grid[at] = words[bit >> 3] >> (~bit & 7) & 1
                bit += 1


def _apply(grid: bytearray, size: int, mask: int, modules: bytearray) -> None:
    _format(grid, size, mask)
    at = 0
    for y in range(size):
        flips = _MASKS[6 * mask + y % 6]
        for x in range(size):
            module = grid[at]
            modules[at] = module & 1 if module & _FIXED else module ^ flips >> x % 6 & 1
            at += 1


def _penalty(modules: bytearray, size: int, line_step: int, step: int) -> int:
    """The standard's score for long runs and false finder patterns, along rows or columns."""
    penalty = 0
    for line in range(size):
        at = line * line_step
        end = at + size * step
        window = 2  # the last 11 modules
        while at < end:
            window = (window & 0x3FF) << 1 | modules[at]
            at += step
            if window + 1 & 31 < 2:  # five alike
                penalty += 1 if window + 1 & 63 < 2 else 3
            elif window == 0x5D0 or window == 0x05D:
                penalty += 40
    return penalty
