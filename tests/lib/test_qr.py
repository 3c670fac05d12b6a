import random

import pytest
import segno
import zxingcpp
from PIL import Image, ImageFilter, ImageOps

from tapdeck import qr
from tapdeck_tools.measure.vm import Native, Wasm
from vms import needs_native, needs_wasm

SHARE = "Daily Seed Stacker 2026-10-24\nHeight 12 · Perfect 6\n🟩🟩🟨🟩🟥🟨🟨🟩🟩🟩\n🟨🟥🟥"


def picture(data):
    size, modules = qr.encode(data)
    assert len(modules) == size * size and set(modules) == {0, 1}
    code = Image.frombytes("L", (size, size), bytes(255 - 255 * module for module in modules))
    return ImageOps.expand(code, 4, 255).resize((2 * size + 16,) * 2, Image.Resampling.NEAREST)


def scan(image):
    (found,) = zxingcpp.read_barcodes(image, formats=zxingcpp.BarcodeFormat.QRCode)
    return found


@pytest.mark.slow
def test_every_length_scans_at_two_pixels_a_module():
    dice = random.Random(1)
    for length in range(1, 231):
        data = dice.randbytes(length)
        assert scan(picture(data)).bytes == data, length


@pytest.mark.parametrize("length", [17, 32, 53, 78, 106, 134, 154, 192, 230])
def test_a_full_code_of_each_version_equals_another_encoders(length):
    """Scanning alone would pass a code with errors that its check words can mend."""
    data = random.Random(length).randbytes(length)
    theirs = [segno.make_qr(data, error="L", mode="byte", mask=mask, boost_error=False) for mask in range(8)]
    assert qr.encode(data) in [(len(code.matrix), b"".join(code.matrix)) for code in theirs]


@pytest.mark.parametrize("text", [SHARE, SHARE + "🟩" * 17, "Lanes seed 1\nScore 5 · Coins 2"])
def test_utf8_text_is_read_back_as_text(text):
    assert scan(picture(text.encode())).text == text


@pytest.mark.parametrize("byte", b"\x00\xff\x55\xaa\x33\x99\x66\xcc")
def test_data_that_cancels_a_mask_still_looks_mixed_and_scans(byte):
    data = bytes([byte]) * 230
    size, modules = qr.encode(data)
    assert 0.3 < sum(modules) / size**2 < 0.7
    assert scan(picture(data)).bytes == data


def test_a_tilted_blurred_photograph_scans():
    image = picture(SHARE.encode())
    image = image.resize((image.width * 4,) * 2).rotate(17, expand=True, fillcolor=255)
    assert scan(image.filter(ImageFilter.GaussianBlur(2))).text == SHARE


def test_nothing_gives_the_smallest_code():
    assert qr.encode(b"")[0] == 21


def test_too_much_data_is_refused_with_the_limit():
    with pytest.raises(ValueError, match="230 bytes at most, not 231"):
        qr.encode(bytes(231))


@needs_native
def test_micropython_compiles_and_runs_it_in_a_small_heap():
    script = f"from tapdeck import qr\nprint(qr.encode({SHARE.encode()!r})[1].hex())"
    assert Native.find().run(script, heap="40k").strip() == qr.encode(SHARE.encode())[1].hex()


@needs_wasm
def test_the_largest_code_allocates_under_8_kb_with_31_bit_integers():
    load = "import gc\nfrom tapdeck import qr\ndata = bytes(range(230))"
    run = "a = gc.mem_alloc()\ncode = qr.encode(data)\nprint(gc.mem_alloc() - a, code[1].hex())"
    allocated, modules = Wasm.find().run(load, run)[1].output.split()
    assert modules == qr.encode(bytes(range(230)))[1].hex()
    assert int(allocated) < 8192
