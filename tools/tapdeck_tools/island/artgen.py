"""Compiles art.txt to the island's art.py and palette.py. A picture becomes overlapping rectangles."""

import math
from dataclasses import dataclass, field
from pathlib import Path

import tapdeck.island

SOURCE = Path(__file__).with_name("art.txt")
BIAS = 80  # added to coordinates, which keeps them positive and mostly printable
WIDEST, TALLEST = 32, 16

Pixels = dict[tuple[int, int], str]
Stroke = tuple[int, int, int, int, str]  # x, y, width, height, ink

_HEADER = '"""Compiled from tools/tapdeck_tools/island/art.txt by artgen.py. Do not edit.\n\n{}\n"""\n'
_ART = """LOOKS: each picture's first stroke (two bytes), then its left, top, right and bottom, each + 80.
STROKES: x + 80, y + 80, then ink << 9 | width - 1 << 4 | height - 1, low byte first."""
_PALETTE = """COLOURS: red, green and blue for each ink from "!".
LANDS (three to a season, from spring) and SEAS: the inks that each changes, as ink, red, green and blue."""


@dataclass
class Art:
    colours: dict[str, bytes] = field(default_factory=dict)
    schemes: dict[str, list[dict[str, bytes]]] = field(default_factory=lambda: {"land": [], "sea": []})
    looks: dict[str, Pixels] = field(default_factory=dict)


def ramp(inks: str, stops: list[str]) -> dict[str, bytes]:
    """Colours spread evenly over some inks, and blended between."""
    colours = {}
    for number, ink in enumerate(inks):
        place = number * (len(stops) - 1) / max(len(inks) - 1, 1)
        below, above = (bytes.fromhex(stops[at]) for at in (math.floor(place), math.ceil(place)))
        colours[ink] = bytes(round(a + (b - a) * (place % 1)) for a, b in zip(below, above, strict=True))
    return colours


def read(text: str) -> Art:
    art = Art()
    for line in text.splitlines():
        match line.split():
            case [] | ["#", *_]:
                pass
            case ["ink", ink, colour]:
                art.colours[ink] = bytes.fromhex(colour)
            case ["land" | "sea" as kind, _]:
                scheme: dict[str, bytes] = {}
                art.schemes[kind].append(scheme)
            case ["ramp", inks, *stops]:
                scheme.update(ramp(inks, stops))
            case ["look", name, column, row]:
                pixels = art.looks[name] = {}
                left, y = -int(column), -int(row)
            case _:
                pixels.update({(left + x, y): ink for x, ink in enumerate(line) if ink != "."})
                y += 1
    return art


def _widest(
    x: int, y: int, ink: str, wanted: Pixels, hidden: set[tuple[int, int]]
) -> tuple[int, int, Stroke]:
    """The stroke from one corner that settles the most pixels, and of those the smallest."""
    best = (0, 0, (x, y, 0, 0, ink))
    gains = [0] * WIDEST
    for height in range(1, TALLEST + 1):
        gain = 0
        for across in range(len(gains)):
            at = (x + across, y + height - 1)
            if wanted.get(at) == ink:
                gains[across] += 1
            elif at not in hidden:
                del gains[across:]
                break
            gain += gains[across]
            best = max(best, (gain, -height * (across + 1), (x, y, across + 1, height, ink)))
    return best


def strokes(pixels: Pixels) -> list[Stroke]:
    """Choose the topmost stroke first, so that those below may run on under it."""
    options = []
    for small_first in (True, False):
        wanted, found = dict(pixels), list[Stroke]()
        hidden: set[tuple[int, int]] = set()
        while wanted:
            offers = {
                ink: max(
                    _widest(x, y, ink, wanted, hidden) for x, y in pixels if wanted.get((x, y), ink) == ink
                )
                for ink in sorted(set(wanted.values()))
            }
            counts = {ink: list(wanted.values()).count(ink) for ink in offers}
            # An ink that one stroke finishes costs nothing to take now, and may help the others.
            ink = max(
                offers,
                key=lambda ink: (
                    offers[ink][0] == counts[ink],
                    -counts[ink] if small_first else offers[ink][0],
                ),
            )
            x, y, width, height, _ = stroke = offers[ink][2]
            found.append(stroke)
            for at in ((x + i, y + j) for i in range(width) for j in range(height)):
                wanted.pop(at, None)
                hidden.add(at)
        options.append(found[::-1])
    return min(options, key=len)


def _quoted(data: bytes) -> str:
    lines = [""]
    for byte in data:
        if len(lines[-1]) > 98:
            lines.append("")
        lines[-1] += chr(byte) if 32 <= byte < 127 and chr(byte) not in "\"'\\" else f"\\x{byte:02x}"
    return "\n".join(f'    b"{line}"' for line in lines)


def _literal(name: str, data: bytes) -> str:
    return f"{name} = (\n{_quoted(data)}\n)\n"


def palette(art: Art) -> str:
    colours = b"".join(art.colours.get(chr(code), b"   ") for code in range(33, 126))
    tables = [_literal("COLOURS", colours)]
    for kind, schemes in art.schemes.items():
        packed = (b"".join(ink.encode() + colour for ink, colour in scheme.items()) for scheme in schemes)
        tables.append(f"{kind.upper()}S = (\n" + "".join(_quoted(it) + ",\n" for it in packed) + ")\n")
    return "\n".join((_HEADER.format(_PALETTE), *tables))


def pictures(art: Art) -> str:
    index, data, names = bytearray(), bytearray(), ""
    for number, (name, pixels) in enumerate(art.looks.items()):
        names += f"{name} = {number}\n" if name.isupper() else ""
        xs, ys = zip(*pixels, strict=True)
        index += (len(data) // 4).to_bytes(2, "big")
        index += bytes(edge + BIAS for edge in (min(xs), min(ys), max(xs) + 1, max(ys) + 1))
        for x, y, width, height, ink in strokes(pixels):
            data += bytes((x + BIAS, y + BIAS)) + (ord(ink) << 9 | width - 1 << 4 | height - 1).to_bytes(
                2, "little"
            )
    index += (len(data) // 4).to_bytes(2, "big")
    tables = (_literal("LOOKS", bytes(index)), _literal("STROKES", bytes(data)))
    return "\n".join((_HEADER.format(_ART), names, *tables))


if __name__ == "__main__":
    source, package = read(SOURCE.read_text(encoding="utf-8")), Path(tapdeck.island.__file__).parent
    (package / "art.py").write_text(pictures(source), encoding="utf-8")
    (package / "draw/palette.py").write_text(palette(source), encoding="utf-8")
