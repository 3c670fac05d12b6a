"""Backdrops: their text, their picture, and the way that one zone gives way to the next."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tapdeck.canvas import Canvas
from tapdeck.stage import Stage
from tapdeck.stage.backdrop import Backdrop, Blocks
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_surface

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
TEXT = """
zone day
band 00f the sky
    100 4 10 6 fff a cloud
band 0f0
    2 3 5 99 f00 a post, cut off at the band's foot
zone night
band f00
band fff
"""


def staged(text=TEXT):
    backdrop = Backdrop(text, Blocks(0, 64), Blocks(64, 20, 32, 2))
    stage, canvas = Stage("", 0, *backdrop.bands), Canvas(MemorySurface())

    def show(x=0):
        stage.begin(canvas)
        stage.look(x)
        backdrop.show()
        stage.end()
        canvas.stale = False
        return from_surface(canvas.surface)

    return backdrop, show


def test_each_band_shows_its_boxes_in_every_block_and_follows_the_camera_by_its_depth():
    _, show = staged()
    for x in (0, 2, 8, 15, 70, 66, -9, 400):
        wanted = Image.new("RGB", (160, 128))
        wanted.paste(BLUE, (0, 0, 160, 64))
        wanted.paste(WHITE, (100, 4, 110, 10))
        wanted.paste(GREEN, (0, 64, 160, 84))
        for left in range(2 - x // 2 % 32, 160, 32):
            wanted.paste(RED, (left, 67, left + 5, 84))
        assert show(x).tobytes() == wanted.tobytes(), x


def test_blocks_choose_among_a_bands_shapes_and_keep_their_choice():
    _, show = staged("zone\nband 000\nband 000\n0 0 32 20 f00\nor\n0 0 32 20 00f")
    colours = [show(64 * block).getpixel((0, 70)) for block in range(20)]
    assert set(colours) == {RED, BLUE}
    assert [show(64 * block - 64).getpixel((32, 70)) for block in range(20)] == colours


def test_a_new_zone_comes_to_one_band_at_a_time():
    backdrop, show = staged()
    seen = []
    for _ in range(6):
        backdrop.step(1)
        picture = show()
        seen.append((picture.getpixel((0, 0)), picture.getpixel((0, 64))))
    assert seen == [(RED, GREEN)] * 4 + [(RED, WHITE)] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs a 'zone' line"),
        ("zone\nband 000", "under each 2 'band' lines"),
        ("band 000", "'band 000' is misspelt or out of place"),
        ("zone\nband 0000", "'band 0000'"),
        ("zone\nband 000\n1 2 3 fff", "'1 2 3 fff'"),
        ("zone\nband 000\n1 2 0 4 fff", "'1 2 0 4 fff'"),
        ("zone\nband 000\n1 2 3 4 ffg", "'1 2 3 4 ffg'"),
        ("zone\nband 000\n99999 2 3 4 fff", "'99999 2 3 4 fff'"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        staged(text)


def test_windows_line_ends_and_capital_colours_make_no_difference():
    assert staged(TEXT.replace("\n", "\r\n").replace("fff", "FFF"))[1]() == staged()[1]()


WORDS = st.sampled_from(["zone", "band", "or", "prop", "0", "7", "-3", "9999", "fff", "08f", "x"])


@given(st.lists(st.lists(WORDS, max_size=6).map(" ".join), max_size=6))
def test_any_text_is_drawn_or_refused(lines):
    try:
        _, show = staged("\n".join(["zone", "band 000", "band 000", *lines]))
    except ValueError as error:
        assert str(error).startswith("backdrop: ")
    else:
        assert show().size == (160, 128)
