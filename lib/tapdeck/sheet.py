"""Named sprites and their frames, from one text with a row of art to a line."""

from array import array

from micropython import const

from tapdeck.canvas import CLEAR, rgb
from tapdeck.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface

    Source = tuple[bytes, dict[int, int]]  # the whole text, and the colour of each ink

_SPACE = const(32)
_DOT = const(46)
_COLON = const(58)
_NEARLY_CLEAR = const(0x1EF8)  # magenta with one step less of blue


def sprites(text: str) -> "dict[str, list[Sprite]]":
    """Each name's frames. A mistake raises ValueError.

        inks: k=023 w=fff y=ffd833
        bird:
        ..yy.. ..yy..
        .yywk. yyywk.

    An `inks:` line adds or changes inks for the sprites below it, and `.` is see-through. A line that
    ends in `:` names a sprite. Its frames, all of one size, stand side by side.
    """
    # A board shares these bytes with the string. They are read in place, as slices would litter its heap.
    codes = text.encode()
    source = (codes, {_DOT: CLEAR})
    found: "dict[str, list[Sprite]]" = {}
    at = _skip_spaces(codes, 0)
    while at < len(codes):
        end = _line_end(codes, at)
        line = codes[at:end].decode()
        at = _skip_spaces(codes, end)
        if line.startswith("inks:"):
            source = (codes, _add_inks(source[1], line))
            continue
        name = line[:-1].strip()
        if not name or not line.endswith(":"):
            raise ValueError("'%s' needs a name above it, such as 'bird:'" % line)
        if name in found:
            raise ValueError("sprite '%s' is named twice" % name)
        found[name], at = _read_frames(name, source, at)
    return found


class _Frame(Sprite):
    """Keeps no art, only the place of its first pixel in the text."""

    def __init__(self, source: "Source", at: int, width: int, height: int) -> None:
        self._sheet = source
        self._at = at
        self.width = width
        self.height = height
        self.surface = None
        self.image = None

    def bake(self, surface: "Surface") -> None:
        codes, inks = self._sheet
        width = self.width
        at = self._at
        frames_before = len(codes[codes.rfind(b"\n", 0, at) + 1 : at].split())
        pixels = array("H", range(width * self.height))  # at its full size at once, with no copy
        for y in range(self.height):
            if y:
                at = _skip_spaces(codes, codes.find(b"\n", at))
                for _ in range(frames_before):
                    at = _skip_spaces(codes, at + width)
            first = y * width
            for x in range(width):
                pixels[first + x] = inks[codes[at + x]]
        self.image = surface.image(width, self.height, pixels)
        self.surface = surface


def _skip_spaces(codes: bytes, at: int) -> int:
    size = len(codes)
    while at < size and codes[at] <= _SPACE:
        at += 1
    return at


def _line_end(codes: bytes, at: int) -> int:
    """Just past the last character that shows, on a line that has one at `at`."""
    end = codes.find(b"\n", at)
    if end < 0:
        end = len(codes)
    while codes[end - 1] <= _SPACE:
        end -= 1
    return end


def _add_inks(inks: "dict[int, int]", line: str) -> "dict[int, int]":
    inks = inks.copy()  # the sprites above keep their colours
    for word in line[len("inks:") :].split():
        ink = ord(word[0])
        digits = word[2:]
        if word[1:2] != "=" or len(digits) not in (3, 6) or digits.lower().strip("0123456789abcdef"):
            raise ValueError("ink '%s' must be like k=023 or y=ffd833" % word)
        if ink in (_DOT, _COLON) or not _SPACE < ink < 127:
            raise ValueError("ink '%s' must be an ASCII character, and not . or :" % word)
        value = int(digits, 16)
        if len(digits) == 3:
            colour = rgb((value >> 8) * 17, (value >> 4 & 15) * 17, (value & 15) * 17)
        else:
            colour = rgb(value >> 16, value >> 8 & 255, value & 255)
        inks[ink] = _NEARLY_CLEAR if colour == CLEAR else colour
    return inks


def _read_frames(name: str, source: "Source", at: int) -> "tuple[list[Sprite], int]":
    """Check the rows that start at `at`. Returns their frames, and where the next line starts."""
    codes, inks = source
    starts = []
    width = height = 0
    while at < len(codes):
        end = _line_end(codes, at)
        if codes[end - 1] == _COLON or codes.startswith(b"inks:", at):
            break
        height += 1
        count = 0
        while at < end:
            start = at
            while at < end and codes[at] in inks:
                at += 1
            if at < end and codes[at] > _SPACE:
                raise _mistake(name, height, "no ink '%s'" % codes[at:end].decode()[0])
            width = width or at - start
            if at - start != width:
                raise _mistake(name, height, "%d wide, not %d" % (at - start, width))
            if height == 1:
                starts.append(start)
            count += 1
            at = _skip_spaces(codes, at)
        if count != len(starts):
            raise _mistake(name, height, "needs %d frames, has %d" % (len(starts), count))
    if not height:
        raise _mistake(name, 1, "missing")
    return [_Frame(source, start, width, height) for start in starts], at


def _mistake(name: str, row: int, problem: str) -> ValueError:
    return ValueError("sprite '%s', row %d: %s" % (name, row, problem))
