import gc
import random
import weakref

import pytest

from tapdeck.canvas import CLEAR, Canvas, rgb
from tapdeck.sheet import sprites
from tapdeck.sprite import Sprite
from tapdeck.surface import MemorySurface
from tapdeck_tools.measure.vm import Native, Wasm
from vms import needs_native, needs_wasm

SHEET = """
inks: k=023 w=fff y=ffd833
bird:
..yy.. ..yy..
.yywk. yyywk.
pipe cap:
kkkk
"""
K, W, Y = rgb(0, 0x22, 0x33), rgb(255, 255, 255), rgb(255, 0xD8, 0x33)
_ = PAPER = rgb(8, 200, 8)
PAINTED = {
    "bird": [[[_, _, Y, Y, _, _], [_, Y, Y, W, K, _]], [[_, _, Y, Y, _, _], [Y, Y, Y, W, K, _]]],
    "pipe cap": [[[K, K, K, K]]],
}


def paint(sprite):
    surface = MemorySurface(sprite.width, sprite.height)
    surface.fill(PAPER)
    Canvas(surface, sprite.width, sprite.height).blit(sprite, 0, 0)
    return [
        list(surface.pixels[at : at + sprite.width]) for at in range(0, len(surface.pixels), sprite.width)
    ]


def painted(text):
    return {name: [paint(frame) for frame in frames] for name, frames in sprites(text).items()}


@pytest.mark.parametrize(
    "text",
    [
        SHEET,
        SHEET.strip(),
        SHEET.replace("\n", "\r\n"),
        SHEET.replace("\n", " \n\n\t  "),
        SHEET.replace(". ", ".    ", 1),
        SHEET.replace("fff", "FFFFFF").replace("bird:", "bird :"),
    ],
)
def test_each_name_has_its_frames_however_the_text_is_spaced(text):
    assert painted(text) == PAINTED
    assert isinstance(sprites(text)["bird"][0], Sprite)


def test_inks_hold_for_the_sprites_below_them():
    text = "inks: a=fff b=023\none:\nab\ninks: a=ffd833\ninks: ==fff\ntwo:\nab="
    assert painted(text) == {"one": [[[W, K]]], "two": [[[Y, K, W]]]}


def test_a_name_need_not_be_ascii():
    assert painted("inks: w=fff\nvögel:\nw.\nb:\n.w") == {"vögel": [[[W, _]]], "b": [[[_, W]]]}


@pytest.mark.parametrize("magenta", ["f0f", "f800f8"])
def test_magenta_stays_opaque(magenta):
    assert rgb(255, 0, 255) == CLEAR
    assert painted(f"inks: m={magenta}\ndot:\nm") == {"dot": [[[rgb(255, 0, 240)]]]}


def test_a_sprite_bakes_again_for_another_surface():
    bird = sprites(SHEET)["bird"][1]
    assert paint(bird) == paint(bird) == PAINTED["bird"][1]


def test_a_dropped_entry_is_collected():
    art = sprites(SHEET)
    bird = weakref.ref(art.pop("bird")[0])
    gc.collect()
    assert bird() is None
    assert paint(art["pipe cap"][0]) == [[K, K, K, K]]


MISTAKES = {
    "bird:\nkk\nkx": "sprite 'bird', row 2: no ink 'x'",
    "bird:\nké": "sprite 'bird', row 1: no ink 'é'",
    "bird:\nkk\n\nkk\nkkk": "sprite 'bird', row 3: 3 wide, not 2",
    "bird:\nkk k": "sprite 'bird', row 1: 1 wide, not 2",
    "bird:\nkk kk\nkk": "sprite 'bird', row 2: needs 2 frames, has 1",
    "bird:\nkk\nkk kk": "sprite 'bird', row 2: needs 1 frames, has 2",
    "bird:\npipe:\nk": "sprite 'bird', row 1: missing",
    "bird:": "sprite 'bird', row 1: missing",
    "bird:\nk\nbird:\nk": "sprite 'bird' is named twice",
    "bird:\nw\ninks: w=fff": "sprite 'bird', row 1: no ink 'w'",
    "kk": "'kk' needs a name above it, such as 'bird:'",
    ":\nk": "':' needs a name above it, such as 'bird:'",
    **{
        f"inks: {ink}": f"ink '{ink}' must be like k=023 or y=ffd833"
        for ink in ("w", "w=", "w=ffff", "ww=fff", "w=#fff", "w=0x1", "w=-12", "w=1_2", "w=fgf")
    },
    **{f"inks: {ink}=fff": f"ink '{ink}=fff' must be an ASCII character, and not . or :" for ink in ".:é"},
}


@pytest.mark.parametrize("text", MISTAKES)
def test_a_mistake_is_named(text):
    with pytest.raises(ValueError) as caught:
        sprites("inks: k=000\n" + text)
    assert str(caught.value) == MISTAKES[text]


@pytest.mark.parametrize("seed", range(20))
def test_any_sheet_paints_as_the_same_art_does_in_a_plain_sprite(seed):
    rng = random.Random(seed)
    lines, expected = ["inks: k=023 w=fff #=ffd833"], {}
    for name in "abc":
        width, height, count = rng.randint(1, 9), rng.randint(1, 9), rng.randint(1, 5)
        frames = [["".join(rng.choices("kw#.", k=width)) for _ in range(height)] for _ in range(count)]
        expected[name] = [paint(Sprite(" ".join(rows), "kw#", (K, W, Y))) for rows in frames]
        lines.append(name + ":")
        for row in zip(*frames, strict=True):
            lines.append(
                "".join(" " * rng.randint(1, 3) + word for word in row) + rng.choice(["", " ", "\n"])
            )
    assert painted("\n".join(lines)) == expected


def test_damaged_text_is_refused_or_paints():
    rng = random.Random(1)
    refused = 0
    for _ in range(1000):
        at = rng.randrange(len(SHEET))
        text = SHEET[:at] + rng.choice(["", *"\n\r\t\0 :=.kfé\u00a0"]) + SHEET[at + rng.randrange(3) :]
        try:
            art = sprites(text)
        except ValueError:
            refused += 1
            continue
        for frames in art.values():
            for frame in frames:
                assert {colour for row in paint(frame) for colour in row} != {CLEAR}
    assert 500 < refused < 1000


@needs_native
def test_micropython_reads_the_same_pixels_and_mistakes():
    script = f"""
from tapdeck.sheet import sprites
class Surface:
    def image(self, width, height, pixels):
        return list(pixels)
bird = sprites({SHEET!r})["bird"][1]
bird.bake(Surface())
print(bird.image)
for text in {list(MISTAKES)!r}:
    try:
        sprites("inks: k=000\\n" + text)
    except ValueError as error:
        print(error)
"""
    pixels = [CLEAR if colour == PAPER else colour for row in PAINTED["bird"][1] for colour in row]
    assert Native.find().run(script).splitlines() == [str(pixels), *MISTAKES.values()]


@needs_wasm
def test_on_a_board_the_size_of_the_art_costs_no_heap():
    def allocated(side):
        text = "inks: k=023\nbird:\n" + f"{'k' * side} {'.' * side}\n" * side
        load = f"import gc\nfrom tapdeck.sheet import sprites\ntext = {text!r}\na = art = sprites(text)"
        read = "a = gc.mem_alloc()\nart = sprites(text)\nprint(gc.mem_alloc() - a)"
        return int(Wasm.find().run(load, read)[1].output)

    assert allocated(2) == allocated(40) < 1500
