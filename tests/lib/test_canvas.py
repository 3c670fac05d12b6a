from array import array
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck import font, layout, shapes
from tapdeck.canvas import CENTRE, END, Canvas, rgb, text_width
from tapdeck.sprite import Sprite
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_surface
from tapdeck_tools import fontgen

PLACE = st.integers(-30, 70)
SIZE = st.integers(-3, 60)
ARROW = Sprite("ab.. .ab. ..aa", "ab", (1, 2))
DRAWINGS = {
    "rect": lambda c, x, y, w, h: c.rect(x, y, w, h, 7),
    "blit": lambda c, x, y, w, h: c.blit(ARROW, x, y),
    "text": lambda c, x, y, w, h: c.text("Wg?", x, y, 7, 1 + w % 3),
    "line": lambda c, x, y, w, h: shapes.line(c, x, y, x + w - 20, y + h - 20, 7),
    "disc": lambda c, x, y, w, h: shapes.disc(c, x, y, w % 20, 7),
    "span": lambda c, x, y, w, h: shapes.span(c, x, y, array("H", range(1, 61)), w),
}


def inked(canvas):
    return {(at % canvas.width, at // canvas.width): c for at, c in enumerate(canvas.surface.pixels) if c}


def blank(width=160, height=128):
    return Canvas(MemorySurface(width, height), width, height)


@pytest.mark.parametrize("name", DRAWINGS)
@given(PLACE, PLACE, SIZE, SIZE, st.tuples(st.integers(-5, 20), st.integers(-5, 20), SIZE, SIZE))
def test_a_clipped_drawing_is_the_visible_part_of_the_whole_and_its_rows_are_tracked(name, x, y, w, h, box):
    small, large = blank(48, 48), blank(190, 190)
    small.clip(*box)
    DRAWINGS[name](small, x, y, w, h)
    DRAWINGS[name](large, x + 60, y + 60, w, h)
    across, down = (
        range(max(0, box[0]), min(48, box[0] + box[2])),
        range(max(0, box[1]), min(48, box[1] + box[3])),
    )
    visible = {
        (a - 60, b - 60): c for (a, b), c in inked(large).items() if a - 60 in across and b - 60 in down
    }
    assert inked(small) == visible
    assert all(small.dirty >> (row >> 3) & 1 for _, row in visible)


def test_only_the_bands_that_were_drawn_in_are_dirty():
    canvas = blank()
    canvas.rect(0, 8, 5, 9, 1)
    canvas.rect(0, 127, 5, 9, 1)
    assert canvas.dirty == 0b1000_0000_0000_0110


def test_colours_reach_a_picture_in_the_right_order():
    canvas = blank(3, 1)
    for x, colour in enumerate([(255, 0, 0), (0, 255, 0), (0, 0, 255)]):
        canvas.rect(x, 0, 1, 1, rgb(*colour))
    assert canvas.surface.pixels.tobytes() == b"\xf8\x00\x07\xe0\x00\x1f"
    assert from_surface(canvas.surface).tobytes() == bytes([255, 0, 0, 0, 255, 0, 0, 0, 255])


def test_each_glyph_is_drawn_as_its_text_art():
    for char, rows in zip([*map(chr, range(32, 127)), "·"], fontgen.glyph_rows(), strict=True):
        canvas = blank(8, 8)
        assert canvas.text(char, 0, 0, 1) == len(rows[0]) + 1
        art = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"}
        assert set(inked(canvas)) == art


def test_the_compiled_font_is_up_to_date():
    assert Path(font.__file__).read_text() == fontgen.source()


@given(st.integers(-(2**30), 2**30 - 1), st.sampled_from([0, CENTRE, END]))
def test_a_number_looks_like_its_text(value, align):
    one, other = blank(160, 8), blank(160, 8)
    assert one.number(value, 80, 0, 1, 1, align) == other.text(str(value), 80, 0, 1, 1, align)
    assert one.surface.pixels == other.surface.pixels


def test_a_sprite_keeps_its_inks_and_can_be_mirrored():
    canvas = blank(3, 1)
    canvas.blit(Sprite("ab.", "ab", (5, 6), mirror=True), 0, 0)
    assert inked(canvas) == {(1, 0): 6, (2, 0): 5}


@pytest.mark.parametrize("art", ["aa a", "axa aaa"])
def test_bad_sprite_art_names_the_row(art):
    with pytest.raises(ValueError, match="sprite row 'a"):
        Sprite(art, "a", (1,))


@pytest.mark.parametrize(("dy", "rows"), [(1, [0, 1, 1, 2, 4]), (-2, [0, 3, 2, 3, 4])])
def test_scroll_moves_only_its_own_rows(dy, rows):
    canvas = blank(1, 5)
    canvas.surface.pixels[:] = array("H", range(5))
    shapes.scroll(canvas, 1, 3, dy)
    assert list(canvas.surface.pixels) == rows


@given(st.text("Wil. \n", max_size=120))
def test_wrapped_text_fits_and_loses_nothing(text):
    lines = layout.wrap(text, 60)
    assert all(text_width(line) <= 60 for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert text_width(layout.fit(text, 60)) <= 60
