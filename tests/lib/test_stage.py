"""The stage shows what a painter would who began each frame afresh, and does no more work than it must."""

import random

import pytest
from PIL import Image

from tapdeck.canvas import CENTRE, END, Canvas, rgb
from tapdeck.shapes import line
from tapdeck.stage import Stage
from tapdeck.stage.band import Band, Painted
from tapdeck.stage.patches import PATCH_PX, Patches
from tapdeck.stage.tiles import Strip, Tiles
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_surface
from tapdeck_emulator.reading import ink_of

INKS = {"r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255), "w": (255, 255, 255), "y": (255, 255, 0)}
SKY = (0, 255, 255)
SPRITES = {"dot": (1, 1, 1), "ball": (9, 7, 3), "crate": (16, 16, 2), "wall": (40, 30, 1)}  # and frames
TILES = {"turf": (8, 8, 1), "rock": (8, 8, 1), "hills": (23, 9, 1)}
LEGEND = {"t": "turf", "r": "rock"}
MAP = ["t.rtr", ".rt..", "rr.t."]
CHECK_PX = 11


def scribbles(width, height, frames, dice):
    return [["".join(dice.choices("rgbwy..", k=width)) for _ in range(height)] for _ in range(frames)]


ART = {name: scribbles(*size, random.Random(name)) for name, size in (SPRITES | TILES).items()}
SHEET = "inks: r=f00 g=0f0 b=00f w=fff y=ff0\n" + "".join(
    f"{name}:\n" + "".join(" ".join(row) + "\n" for row in zip(*frames, strict=True))
    for name, frames in ART.items()
)


def picture_of(rows):
    picture = Image.new("RGBA", (len(rows[0]), len(rows)))
    picture.putdata([(*INKS[ink], 255) if ink in INKS else (0, 0, 0, 0) for ink in "".join(rows)])
    return picture


PICTURES = {name: [picture_of(rows) for rows in frames] for name, frames in ART.items()}


def stamp(picture, name, x, y, frame=0):
    sprite = PICTURES[name][frame % len(PICTURES[name])]
    picture.paste(sprite, (x, y), sprite)


def checks(x, y):
    """A chessboard's squares on the screen, with the world's (x, y) at the top left."""
    for row in range(y // CHECK_PX, (y + 128) // CHECK_PX + 1):
        for column in range(x // CHECK_PX, (x + 160) // CHECK_PX + 1):
            yield column * CHECK_PX - x, row * CHECK_PX - y, INKS["rgb"[(row + column) % 3]]


def paint_checks(canvas, x, y):
    for left, top, colour in checks(x, y):
        canvas.rect(left, top, CHECK_PX, CHECK_PX, rgb(*colour))


class Layer:
    """A band for the stage, and the same scenery as docs/api.md describes it."""

    def __init__(self, kind, top, height, depth):
        self.kind, self.top, self.depth = kind, top, depth
        self.bottom = top + (TILES["hills"][1] if kind == "strip" else height)
        self.colour = INKS["y"] if kind == "plain" else SKY
        self.band = {
            "plain": Band(top, height, rgb(*self.colour)),
            "painted": Painted(paint_checks, top, height, depth),
            "strip": Strip("hills", top, depth),
            "tiles": Tiles(" ".join(MAP), LEGEND, 8, top, height, depth),
        }[kind]

    def picture(self, camera):
        x, y = (place // self.depth if self.depth else 0 for place in camera)
        picture = Image.new("RGB", (160, 128), self.colour)
        if self.kind == "painted":
            for left, top, colour in checks(x, y):
                picture.paste(colour, (left, top, left + CHECK_PX, top + CHECK_PX))
        elif self.kind == "strip":
            width = TILES["hills"][0]
            for left in range(-(x % width), 160, width):
                stamp(picture, "hills", left, self.top)
        elif self.kind == "tiles":
            for row in range(y // 8, y // 8 + 17):
                for column in range(x // 8, x // 8 + 21):
                    if name := LEGEND.get(MAP[row % 3][column % 5]):
                        stamp(picture, name, column * 8 - x, self.top + row * 8 - y)
        return picture.crop((0, self.top, 160, self.bottom))


class Screen:
    """A stage, and a panel that gets only the rows and patches which are sent to it."""

    def __init__(self, *bands, **options):
        self.stage = Stage(SHEET, rgb(*SKY), *bands, **options)
        self.canvas = Canvas(MemorySurface())
        self.panel = Image.new("RGB", (160, 128))
        self.patched = 0

    def send_patch(self, x, y, height):
        assert 0 <= x <= 160 - PATCH_PX and 0 <= y < y + height <= 128 and height <= PATCH_PX
        self.patched += 1
        self.panel.paste(from_surface(self.canvas.surface).crop((x, y, x + PATCH_PX, y + height)), (x, y))

    def show(self, items, camera=(0, 0), shake_px=0):
        """Draw a frame of calls such as ("put", "ball", 3, 4). Returns the rows that were sent, as bits."""
        self.canvas.dirty = 0
        self.stage.begin(self.canvas, shake_px)
        self.stage.look(*camera)
        for method, *arguments in items:
            getattr(self.stage, method)(*arguments)
        self.stage.end()
        self.canvas.stale = False
        frame = from_surface(self.canvas.surface)
        for top in range(0, 128, 8):
            if self.canvas.dirty >> top // 8 & 1:
                self.panel.paste(frame.crop((0, top, 160, top + 8)), (0, top))
        return self.canvas.dirty


def afresh(layers, items, camera, top):
    picture = Image.new("RGB", (160, 128), SKY)
    for layer in layers:
        picture.paste(layer.picture(camera), (0, layer.top))
    for method, *arguments in items:
        if method == "put":
            name, x, y, frame = arguments
            stamp(picture, name, x - camera[0], y - camera[1], frame)
        else:
            x, y, width, height, colour = arguments
            x, y = x - camera[0], y - camera[1]
            picture.paste(
                next(it for it in INKS.values() if rgb(*it) == colour), (x, y, x + width, y + height)
            )
    picture.paste((0, 0, 0), (0, 0, 160, top))
    return picture


def any_layers(dice):
    layers, top = [], dice.choice([0, 0, 5, 20])
    while top < 119:
        kind = dice.choice(["plain", "painted", "strip", "tiles", "tiles"])
        height = min(dice.choice([3, 17, 40, 128]), 128 - top)
        layers.append(Layer(kind, top, height, dice.choice([0, 1, 1, 2, 5])))
        top = layers[-1].bottom + dice.choice([0, 0, 6])
    return layers


def any_item(dice, camera):
    x, y = camera[0] + dice.randint(-30, 170), camera[1] + dice.randint(-30, 140)
    if dice.random() < 0.7:
        return ["put", dice.choice(list(SPRITES)), x, y, dice.randrange(9)]
    return ["rect", x, y, dice.randint(1, 50), dice.randint(1, 90), rgb(*dice.choice(list(INKS.values())))]


def stir(items, dice, camera):
    """Some items move, some animate, and now and then one comes or goes."""
    restless = dice.choice([0, 0.2, 1])
    for item in items:
        if dice.random() < restless:
            at = 2 if item[0] == "put" else 1
            item[at] += dice.randint(-3, 3)
            item[at + 1] += dice.choice([0, 0, -2, 1])
            if item[0] == "put":
                item[4] += dice.randrange(2)
    if items and dice.random() < 0.15:
        del items[dice.randrange(len(items))]
    if dice.random() < 0.2:
        items.insert(dice.randint(0, len(items)), any_item(dice, camera))


@pytest.mark.parametrize("seed", range(24))
def test_every_frame_that_reaches_the_panel_equals_a_full_repaint(seed):
    dice = random.Random(seed)
    layers, top = any_layers(dice), dice.choice([0, 12])
    screen = Screen(*(layer.band for layer in layers), top=top, room=4)
    screen.stage.patches = Patches(screen.send_patch) if seed % 2 else None
    x, y = dice.randint(-500, 500), dice.randint(-500, 500)
    items = [any_item(dice, (x, y)) for _ in range(dice.choice([2, 6, 14]))]
    for frame in range(48):
        if frame % 8 == 0:
            dx, dy = dice.choice([(0, 0), (0, 0), (1, 0), (-2, 0), (9, 0), (0, -1), (0, 7), (-5, 3), (60, 0)])
        x, y = x + dx, y + dy
        stir(items, dice, (x, y))
        shake_px = dice.choice([0] * 9 + [-3, 2])
        if dice.random() < 0.03:  # a pause screen has been over it
            screen.canvas.rect(0, top, 160, 128, 0x1234)
            screen.canvas.stale = True
        for layer in layers:
            if layer.kind == "plain" and dice.random() < 0.1:
                layer.colour = dice.choice(list(INKS.values()))
                layer.band.recolour(rgb(*layer.colour))
        screen.show(items, (x, y), shake_px)
        assert screen.panel.tobytes() == afresh(layers, items, (x + shake_px, y), top).tobytes(), frame


def test_small_sprites_spread_over_a_still_map_are_sent_as_patches_and_no_rows():
    layer = Layer("tiles", 0, 128, 1)
    screen = Screen(layer.band)
    screen.stage.patches = Patches(screen.send_patch)
    for frame in range(3):
        items = [("put", "crate", 48 * n + frame - 4, 30 * n + frame + 3, 0) for n in range(4)]
        rows = screen.show(items)
        assert screen.panel.tobytes() == afresh([layer], items, (0, 0), 0).tobytes()
    assert (rows, screen.patched) == (0, 8)


def test_a_frame_like_the_last_draws_and_sends_nothing():
    screen = Screen(Layer("tiles", 0, 128, 1).band)
    items = [("put", "ball", 50, 50), ("rect", 45, 52, 20, 20, 7), ("number", 12345, 2, 2)]
    screen.show(items, (9, 9))
    screen.canvas.surface.fill(0)
    assert screen.show(items, (9, 9)) == 0 and not any(screen.canvas.surface.pixels)


def test_only_the_rows_of_what_moved_are_sent():
    screen = Screen(Strip("hills", 104, depth=4))
    screen.show([("put", "ball", 50, 8)])
    assert screen.show([("put", "ball", 50, 10)]) == 0b110
    assert screen.show([("put", "ball", 53, 10)], (3, 0)) == 0, "the far hills have yet to move"
    assert screen.show([("put", "ball", 54, 10)], (4, 0)) == 0b11 << 13


@pytest.mark.parametrize("seed", range(4))
def test_lines_and_words_leave_nothing_behind_and_equal_those_drawn_on_a_canvas(seed):
    dice = random.Random(seed)
    screen = Screen()
    for _ in range(30):
        ends = [dice.choice([0, 40, 41, 127]) for _ in range(4)]
        words = (dice.choice(["", "W", "jumping MM"]), dice.choice([40, 90]), dice.choice([3, 60]), 0)
        screen.show([("line", *ends, 0), ("text", *words)])
        canvas = Canvas(MemorySurface())
        canvas.fill(rgb(*SKY))
        line(canvas, *ends, 0)
        canvas.text(*words, 1, CENTRE)
        assert screen.panel.tobytes() == from_surface(canvas.surface).tobytes()


def test_lines_and_words_are_kept_on_the_stage():
    screen = Screen(top=12)
    screen.show([("line", -50, 0, 500, 300, 0), ("text", "edge", 160, 200, 0)])
    assert screen.panel.getpixel((0, 12)) == screen.panel.getpixel((159, 127)) == (0, 0, 0)
    assert ink_of(screen.panel.crop((100, 120, 160, 128)), "ed")


def plate(value, x, y, align=0):
    screen = Screen(top=12)
    screen.show([("number", 88888888, 40, 40)])
    screen.show([("number", value, x, y, align)], camera=(300, 70))
    return screen.panel.crop((0, 12, 160, 128))


@pytest.mark.parametrize(
    ("number", "box"),
    [
        ((7, 20, 30), (20, 18, 28, 27)),
        ((-120, 80, 30, CENTRE), (64, 18, 96, 27)),
        ((12345, 80, 30, END), (40, 18, 80, 27)),
        ((12345, 150, 126), (120, 107, 160, 116)),
        ((0, -9, 0), (0, 0, 8, 9)),
    ],
)
def test_a_number_takes_eight_pixels_a_figure_and_is_kept_on_the_stage(number, box):
    assert plate(*number).getchannel("G").point(lambda green: 255 - green).getbbox() == box


def test_each_figure_of_a_number_is_its_own_digit():
    whole = plate(1234567890, 0, 12)
    figures = [whole.crop((8 * at, 0, 8 * at + 8, 9)).tobytes() for at in range(10)]
    assert figures == [plate(int(digit), 0, 12).crop((0, 0, 8, 9)).tobytes() for digit in "1234567890"]
    assert len(set(figures)) == 10


def test_a_map_says_which_tile_is_at_a_point_and_repeats():
    tiles = Tiles("t. .r", LEGEND, size=8, top=20)
    places = [(0, 20), (7, 27), (8, 27), (8, 28), (16, 36), (-1, 19)]
    assert [tiles.at(*place) for place in places] == ["turf", "turf", "", "rock", "turf", "rock"]


@pytest.mark.parametrize(
    ("bands", "cause"),
    [
        (lambda: [Tiles("tt t", LEGEND)], "map row 't' must be as long as the first"),
        (lambda: [Tiles("txt", LEGEND)], "map row 'txt' .* of: .rt"),
        (lambda: [Tiles("", LEGEND)], "map row ''"),
        (lambda: [Tiles("t", LEGEND)], "tile 'rock' is 8x8, not 16x16"),
        (lambda: [Tiles("t", LEGEND).recolour(7)], "cannot change"),
        (lambda: [Strip("hils", 0)], "no sprite 'hils'"),
        (lambda: [Strip("hills", 20), Band(28, 5)], "band at row 28 overlaps"),
    ],
)
def test_a_mistake_in_the_scenery_is_named(bands, cause):
    with pytest.raises(ValueError, match=cause):
        Screen(*bands()).show([])


@pytest.mark.parametrize("name", ["bal", "hills"])
def test_a_sprite_that_cannot_be_put_is_named(name):
    with pytest.raises(ValueError, match=f"no sprite '{name}'"):
        Screen(Strip("hills", 0)).show([("put", name, 0, 0)])
