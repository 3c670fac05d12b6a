import ast
import random
import struct
import zlib

import pytest
from PIL import Image

from command import tapdeck
from tapdeck.canvas import CLEAR, rgb
from tapdeck.sheet import sprites
from tapdeck_emulator.picture import enlarge
from tapdeck_tools.art import inks

NONE, RED, GOLD, WHITE = (0, 0, 0, 0), (255, 0, 0, 255), (255, 216, 51, 255), (255, 255, 255, 255)
BIRD = [[NONE, GOLD, GOLD, RED], [GOLD, GOLD, WHITE, NONE]]
BIRD_SOURCE = "inks: y=ffd833 r=f00 w=fff\nbird:\n.yyr\nyyw.\n"
ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def picture(rows):
    return Image.frombytes(
        "RGBA", (len(rows[0]), len(rows)), b"".join(bytes(dot) for row in rows for dot in row)
    )


def art(image, *options, file="bird.png"):
    if isinstance(image, bytes):
        with open(file, "wb") as out:
            out.write(image)
    else:
        image.save(file, "PNG")
    return tapdeck("art", file, *options)


class Keeper:
    def image(self, width, height, pixels):
        return [list(pixels[at : at + width]) for at in range(0, width * height, width)]


def pasted(source):
    """The rows of colours that a game gets from the source, with its frames laid out as they are written."""
    rows = []
    for frames in sprites(ast.literal_eval(f'"""\n{source}"""')).values():
        for frame in frames:
            frame.bake(Keeper())
        rows += [sum(parts, []) for parts in zip(*(frame.image for frame in frames), strict=True)]
    return rows


def on_screen(rows):
    return [[rgb(*dot[:3]) if dot[3] else CLEAR for dot in row] for row in rows]


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def encode(rows, depth, kind, extra=b"", interlaced=False, size=None):
    """A PNG from tuples of samples, as its specification gives it: Pillow writes only some kinds."""
    raw = b""
    for x, y, dx, dy in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for row in rows[y::dy]:
            if bits := "".join(f"{sample:0{depth}b}" for dot in row[x::dx] for sample in dot):
                bits += "0" * (-len(bits) % 8)
                raw += b"\0" + int(bits, 2).to_bytes(len(bits) // 8)
    head = struct.pack(">IIBBBBB", *(size or (len(rows[0]), len(rows))), depth, kind, 0, 0, interlaced)
    body = chunk(b"IHDR", head) + extra + chunk(b"IDAT", zlib.compress(raw)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + body


def test_a_picture_is_printed_with_telling_letters_and_short_digits():
    done = art(picture(BIRD))
    assert (done.code, done.out, done.err) == (0, BIRD_SOURCE, "")


def test_frames_stand_side_by_side():
    assert art(picture(BIRD), "--frames", 2, "--name", "big bird", "--json").json == {
        "source": "inks: y=ffd833 r=f00 w=fff\nbig bird:\n.y yr\nyy w.\n",
        "names": ["big bird"],
        "frames": 2,
        "width": 2,
        "height": 2,
        "colours": 3,
        "scale": 1,
        "notes": [],
    }


def test_each_row_of_a_grid_is_a_sprite():
    assert art(picture(BIRD), "--size", "2x1").out.endswith("\nbird 1:\n.y yr\nbird 2:\nyy w.\n")


@pytest.mark.parametrize("seed", range(20))
def test_any_sheet_comes_back_pixel_for_pixel(seed):
    rng = random.Random(seed)
    colours = [NONE] + [(*rng.randbytes(3), 255) for _ in range(rng.choice([1, 5, 40, 87]))]
    width, height, across, down = (rng.randint(1, most) for most in (20, 20, 4, 3))
    rows = [rng.choices(colours, k=width * across) for _ in range(height * down)]
    assert pasted(art(picture(rows), "--size", f"{width}x{height}").out) == on_screen(rows)


def test_every_letter_can_be_used_and_none_means_anything_in_a_string():
    rows = [[(8 * (n % 32), 0, 8 * (n // 32), 255) for n in range(87)]]
    source = art(picture(rows)).out
    assert pasted(source) == on_screen(rows)
    assert not set(source) & set("'\"\\{}") and max(map(len, source.splitlines())) <= 100


def test_three_digits_are_used_whenever_the_screen_cannot_tell():
    for part in range(3):
        colours = [tuple(level * (n == part) for n in range(3)) for level in range(256)]
        short = {rgb(*colour) for colour in colours[::17]}
        assert [len(inks.digits(c)) == 3 for c in colours] == [rgb(*c) in short for c in colours]


def test_letters_tell_the_colours():
    named = {"k": "112", "w": "fff", "s": "999", "r": "e22", "o": "f80", "y": "fe3", "g": "2a3", "c": "2dd"}
    named |= {"b": "24e", "p": "82c", "m": "f6b", "n": "742", "G": "060"}
    colours = {tuple(int(digit, 16) * 17 for digit in digits): letter for letter, digits in named.items()}
    assert inks.letters(list(colours)) == colours


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(("kind", "depth"), [(6, 8), (6, 16), (2, 8), (2, 16), (3, 2), (3, 4), (3, 8)])
def test_every_kind_of_colour_png_gives_the_same_source(kind, depth, interlaced):
    widen, table = 257 if depth == 16 else 1, [RED, GOLD, NONE, WHITE]
    if kind == 3:
        rows = [[(table.index(dot),) for dot in row] for row in BIRD]
        extra = chunk(b"PLTE", b"".join(bytes(dot[:3]) for dot in table)) + chunk(b"tRNS", b"\xff\xff\0")
    else:
        hidden = [[(9, 99, 199, 0) if dot == NONE else dot for dot in row] for row in BIRD]
        rows = [[[part * widen for part in dot[: 4 if kind == 6 else 3]] for dot in row] for row in hidden]
        extra = b"" if kind == 6 else chunk(b"tRNS", struct.pack(">3H", *rows[0][0]))
    assert art(encode(rows, depth, kind, extra, interlaced)).out == BIRD_SOURCE


@pytest.mark.parametrize("keyed", [False, True])
@pytest.mark.parametrize("depth", [1, 2, 4, 8, 16])
def test_grey_keeps_its_levels_and_its_see_through_one(depth, keyed):
    white = (1 << depth) - 1
    levels = sorted({0, white // 3, 2 * white // 3, white})
    extra = chunk(b"tRNS", struct.pack(">H", levels[1])) if keyed else b""
    expected = [rgb(*[level * 255 // white] * 3) for level in levels]
    expected[1] = CLEAR if keyed else expected[1]
    assert pasted(art(encode([[(level,) for level in levels]], depth, 0, extra)).out) == [expected]


@pytest.mark.parametrize("depth", [8, 16])
def test_grey_with_alpha(depth):
    white = (1 << depth) - 1
    assert art(encode([[(white // 3, white), (white, 0)]], depth, 4)).out == "inks: s=555\nbird:\ns.\n"


def test_soft_edges_are_hardened_with_a_note():
    done = art(picture([[(255, 0, 0, alpha) for alpha in (0, 127, 128, 255)]]))
    assert done.out.endswith("\n..rr\n") and "Partly see-through pixels (2)" in done.err


def test_a_picture_with_nothing_in_it_needs_no_inks():
    assert art(picture([[NONE] * 3]), "--colours", 2).out == "bird:\n...\n"


def test_magenta_is_solid_unless_it_is_called_clear():
    image = picture([[(255, 0, 255, 255), (247, 0, 255, 255), RED]])
    done = art(image)
    assert CLEAR not in pasted(done.out)[0] and "--clear f0f" in done.err
    assert pasted(art(image, "--clear", "#FF00FF").out) == [[CLEAR, rgb(247, 0, 255), rgb(255, 0, 0)]]


def test_enlarged_art_that_fits_the_screen_shrinks_only_when_asked():
    large = enlarge(picture(BIRD), 6)
    done = art(large)
    assert len(pasted(done.out)) == 12 and "--scale 6" in done.err
    assert art(large, "--scale", 6).out == BIRD_SOURCE
    assert len(pasted(art(large, "--scale", 3).out)) == 4


def test_enlarged_art_beyond_the_screen_shrinks_whatever_lies_under_its_clear_pixels():
    large = enlarge(picture(BIRD), 100)
    large.putpixel((1, 1), (1, 2, 3, 0))
    done = art(large)
    assert done.out == BIRD_SOURCE and "100 times" in done.err


def test_too_many_colours_are_merged_only_when_asked():
    rows = [[(x * 16, y * 16, 0, 255 * (x > 0)) for x in range(16)] for y in range(16)]
    refused = art(picture(rows))
    assert refused.code == 2 and "240 colours" in refused.err and "--colours" in refused.err
    done = art(picture(rows), "--colours", 16)
    merged = pasted(done.out)
    assert len({colour for row in merged for colour in row}) == 17 and "merged into 16" in done.err
    for row, wanted in zip(merged, rows, strict=True):
        assert row[0] == CLEAR and CLEAR not in row[1:]
        assert all(
            abs((colour & 0xF8) - dot[0]) < 48 for colour, dot in zip(row[1:], wanted[1:], strict=True)
        )


def test_an_animated_png_says_what_was_left_out():
    picture(BIRD).save("bird.png", save_all=True, append_images=[picture(BIRD[::-1])])
    done = tapdeck("art", "bird.png")
    assert done.out == BIRD_SOURCE and "Only the first" in done.err


@pytest.mark.parametrize(
    ("file", "name"), [("My Bird (2).PNG", "My Bird 2"), ("inks.png", "sprite"), ("it's.png", "it s")]
)
def test_any_files_name_gives_a_name_that_a_sheet_takes(file, name):
    assert list(sprites(art(picture(BIRD), file=file).out)) == [name]


def noise(width, height):
    return Image.frombytes("1", (width, height), random.Random(1).randbytes((width + 7) // 8 * height))


GOOD = encode(BIRD, 8, 6)


@pytest.mark.parametrize(
    ("image", "options", "cause"),
    [
        (b"", "", "not a PNG"),
        (b"GIF89a", "", "not a PNG"),
        (GOOD[:-20], "", "damaged"),
        (encode(BIRD, 8, 6, size=(4097, 1)), "", "over 4096 pixels"),
        (encode(BIRD, 8, 6, size=(10_000, 10_000)), "", "over 4096 pixels"),
        (encode(BIRD, 8, 6, size=(2**31 - 1, 2**31 - 1)), "", "over 4096 pixels"),
        (noise(161, 8), "", "161x8 is larger than the 160x128 screen"),
        (noise(512, 256), "--size 16", "131,072 pixels"),
        (GOOD, "--frames 3", "4 pixels wide, which 3 does not divide"),
        (GOOD, "--frames 0", "--frames"),
        (GOOD, "--size 3x2", "no whole grid of 3x2"),
        (GOOD, "--size 1x1x1", "--size"),
        (GOOD, "--size 2x2 --frames 2", "not allowed with"),
        (GOOD, "--scale 2", "not made of 2x2 squares"),
        (GOOD, "--colours 88", "--colours"),
        (GOOD, "--clear pink", "--clear"),
        (GOOD, "--name a:b", "try 'a b'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_one_line_and_exit_2(image, options, cause):
    done = art(image, *options.split())
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


def test_a_huge_file_is_refused():
    assert "over 32 MB" in art(GOOD + bytes(32 << 20)).err


@pytest.mark.slow
def test_a_damaged_file_is_refused_and_never_misread():
    for at in range(len(GOOD)):
        for damaged in (GOOD[:at], GOOD[:at] + bytes([GOOD[at] ^ 0x10]) + GOOD[at + 1 :]):
            done = art(damaged)
            assert (done.code, done.out) in ((2, ""), (0, BIRD_SOURCE))
