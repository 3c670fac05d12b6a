"""Compiles font.txt into lib/tapdeck/font.py: `python -m tapdeck_tools.fontgen > lib/tapdeck/font.py`.

font.txt has a line for each of the codes 32..127: a name, then the glyph's rows. The board draws a
glyph as a few rectangles, which needs no bitmap per colour and costs the same at any scale.
"""

from itertools import combinations_with_replacement, product
from pathlib import Path

Cells = set[tuple[int, int]]

_HEADER = """# The pixel font, compiled from tools/tapdeck_tools/font.txt by fontgen.py. Do not edit.
#
# GLYPHS has two bytes for each code from 32: the advance (4 bits) and where its strokes start (12).
# A stroke is a rectangle of four nibbles: x, y, width, height.
"""


def glyph_rows() -> list[list[str]]:
    lines = Path(__file__).with_name("font.txt").read_text(encoding="ascii").splitlines()
    return [line.split()[1:] for line in lines]


def _strokes(rows: list[str]) -> bytes:
    ink = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"}
    boxes: dict[bytes, Cells] = {}
    for (x1, x2), (y1, y2) in product(*(combinations_with_replacement(range(n), 2) for n in (5, 8))):
        cells = set(product(range(x1, x2 + 1), range(y1, y2 + 1)))
        if cells <= ink:
            boxes[bytes([x1 << 4 | y1, (x2 - x1 + 1) << 4 | y2 - y1 + 1])] = cells
    strokes = b""
    while ink:
        best = max(boxes, key=lambda box: (len(boxes[box] & ink), -len(boxes[box])))
        strokes += best
        ink -= boxes[best]
    return strokes


def _literal(name: str, data: bytes) -> str:
    lines = ("".join(f"\\x{byte:02x}" for byte in data[at : at + 25]) for at in range(0, len(data), 25))
    return f"\n{name} = (\n" + "".join(f'    b"{line}"\n' for line in lines) + ")\n"


def source() -> str:
    glyphs = strokes = b""
    for rows in glyph_rows():
        glyphs += ((len(rows[0]) + 1) << 12 | len(strokes)).to_bytes(2)
        strokes += _strokes(rows)
    return _HEADER + _literal("GLYPHS", glyphs + len(strokes).to_bytes(2)) + _literal("STROKES", strokes)


if __name__ == "__main__":
    print(source(), end="")
