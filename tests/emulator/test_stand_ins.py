"""The stand-ins have CircuitPython's signatures, and raise where it does."""

import ast
import inspect
from importlib.metadata import distribution

import pytest

from bare import CLUE, FEATHER, PICO, PICOSYSTEM, PYGAMER
from tapdeck_emulator.hardware.clock import PowerOff
from tapdeck_emulator.machine import Machine
from tapdeck_tools.measure.vm import Native
from vms import needs_native

STUBBED = """alarm analogio audiocore audioio audiopwmio bitmaptools busdisplay busio digitalio displayio
fourwire keypad microcontroller neopixel_write nvm rtc storage supervisor"""
# The board makes these, so a program needs no constructor.
GIVEN = {"ByteArray", "EventQueue", "I2C", "Pin"}


def declared(body):
    names = {}
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names[node.name] = node
        elif isinstance(node, ast.AnnAssign):
            names[node.target.id] = node
    return names


def signature_faults(ours, stub):
    """Ours may leave out trailing or keyword-only parameters that are optional, and nothing else."""
    args = stub.args
    theirs = [it.arg for it in args.args if it.arg != "self"]
    defaults = dict(zip(reversed(theirs), reversed(args.defaults), strict=False))
    keywords = dict(zip((it.arg for it in args.kwonlyargs), args.kw_defaults, strict=True))
    defaults |= {name: value for name, value in keywords.items() if value}
    mine = {name: it for name, it in inspect.signature(ours).parameters.items() if name != "self"}
    positional = [name for name, it in mine.items() if it.kind is it.POSITIONAL_OR_KEYWORD]
    if positional != theirs[: len(positional)]:
        yield f"takes {positional}"
    yield from (f"lacks {name}" for name in {*theirs, *keywords} - {*defaults, *mine})
    for name, it in mine.items():
        if it.kind is it.KEYWORD_ONLY and name not in keywords:
            yield f"has a keyword {name}"
        elif (it.default is it.empty) == (name in defaults):
            yield f"differs in whether {name} is required"
        elif isinstance(defaults.get(name), ast.Constant) and it.default != defaults[name].value:
            yield f"has another default for {name}"


def faults(ours, stub, path, names):
    for name in names:
        member, node = getattr(ours, name), stub.get(name)
        if node is None:
            yield f"{path}.{name} is not in CircuitPython"
        elif isinstance(node, ast.ClassDef) and inspect.isclass(member):
            inside = declared(node.body)
            public = [it for it in dir(member) if it[0] != "_" and not hidden(member, it)]
            made = "__init__" in inside and name not in GIVEN and not hasattr(member, "__members__")
            yield from faults(member, inside, f"{path}.{name}", public + ["__init__"] * made)
        elif isinstance(node, ast.FunctionDef) and not isinstance(member, property):
            yield from (f"{path}.{name} {fault}" for fault in signature_faults(member, node))


def hidden(kind, name):
    return getattr(getattr(getattr(kind, name), "fget", None), "__name__", "") == "_missing"


def stub_of(name):
    path = distribution("circuitpython-stubs").locate_file(f"{name}-stubs/__init__.pyi")
    return declared(ast.parse(path.read_text("utf-8")).body)


@pytest.mark.parametrize("name", STUBBED.split())
def test_signatures_are_those_of_circuitpython_stubs(name):
    with Machine(CLUE if name == "audiopwmio" else PYGAMER, {}) as machine:
        ours = machine.load(name)
    public = [it for it in vars(ours) if it[0] != "_"]
    assert public
    assert list(faults(ours, stub_of(name), name, public)) == []


def test_so_are_those_of_the_objects_that_modules_hand_out():
    with Machine(drive={}) as machine:
        objects = {
            "rtc": machine.load("rtc").RTC(),
            "storage": machine.load("storage").getmount("/"),
            "supervisor": machine.load("supervisor").runtime,
        }
    for module, ours in objects.items():
        holder = type("Holder", (), {type(ours).__name__: type(ours)})
        found = faults(holder, stub_of(module), module, [type(ours).__name__])
        assert [fault for fault in found if "__init__" not in fault] == []


@pytest.mark.parametrize(
    "ours",
    [
        lambda b, a=1: 0,
        lambda a, b=2: 0,
        lambda a, b: 0,
        lambda: 0,
        lambda a, b=1, c=3: 0,
        lambda a, *, d=0: 0,
    ],
)
def test_a_wrong_signature_is_noticed(ours):
    stub = ast.parse("def f(a, b=1, *, c=3): ...").body[0]
    assert list(signature_faults(ours, stub))
    assert not list(signature_faults(lambda a, *, c=3: 0, stub))


PRELUDE = """
import board, os, time, displayio, keypad, storage, digitalio
from bitmaptools import *
from microcontroller import nvm
frame, sprite = displayio.Bitmap(160, 128, 65536), displayio.Bitmap(4, 4, 65536)
"""


def outcome(source, board=PYGAMER, prelude=PRELUDE, **options):
    with Machine(
        board, {"code.py": (prelude + source).encode(), "settings.toml": b"N = 5"}, **options
    ) as machine:
        machine.run(2000)
        return type(machine.error) if machine.error else machine.serial_log.splitlines()[0]


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("fill_region(frame, -1, 0, 5, 5, 0)", ValueError),
        ("fill_region(frame, 0, 0, 161, 5, 0)", ValueError),
        ("fill_region(frame, 0, 6, 5, 5, 0)", ValueError),
        ("fill_region(frame, 0, 0, 5, 5, 65536)", ValueError),
        ("fill_region(frame, 0, 0, 5.0, 5, 0)", TypeError),
        ("frame.fill(-1)", ValueError),
        ("blit(frame, sprite, -1, 0)", ValueError),
        ("blit(frame, sprite, 0, 0, x2=5)", ValueError),
        ("blit(displayio.Bitmap(8, 8, 256), sprite, 0, 0)", ValueError),
        ("arrayblit(sprite, bytes(15), 0, 0, 4, 4)", IndexError),
        ("draw_line(frame, 0, 0, 5, 5, 65536)", ValueError),
        ("frame[160, 0]", IndexError),
        ("frame[0:4]", NotImplementedError),
        ("frame.tobytes()", AttributeError),
        ("memoryview(frame)[0:4] = bytes(8)", ValueError),
        ("displayio.Bitmap(1, 1, 65537)", ValueError),
        ("displayio.FourWire", AttributeError),
        ("board.DISPLAY.auto_refesh = False", AttributeError),
        ("board.DISPLAY.bus.send(256, b'')", ValueError),
        ("board.DISPLAY.bus.send(0x2C, [1, 2])", TypeError),
        ("board.SW_A", AttributeError),
        ("[digitalio.DigitalInOut(board.D5) for _ in 'ab']", ValueError),
        ("digitalio.DigitalInOut(board.D5).value = True", AttributeError),
        ("import audioio; audioio.AudioOut(board.D5)", ValueError),
        ("board.I2C().scan()", RuntimeError),
        ("board.I2C().try_lock(); board.I2C().writeto(0x68, b'')", OSError),
        ("nvm[0:2] = b'abc'", ValueError),
        ("nvm[8192]", IndexError),
        ("open('/new.txt', 'w')", OSError),
        ("time.sleep(-1)", ValueError),
        ("time.localtime(0)", OverflowError),
    ],
)
def test_what_raises_on_the_board_raises_here(source, error):
    assert outcome(source) is error


def test_blit_clips_right_and_bottom_and_a_line_clips_everywhere():
    source = """
sprite.fill(7)
blit(frame, sprite, 158, 126)
draw_line(frame, -5, -5, 1, 1, 9)
print([(at % 160, at // 160) for at, value in enumerate(memoryview(frame)) if value])
"""
    assert outcome(source) == "[(0, 0), (1, 1), (158, 126), (159, 126), (158, 127), (159, 127)]"


def test_circuitpython_9_differs_from_10_as_the_real_ones_do():
    assert outcome("print(repr(os.getenv('N')))", circuitpython="10.2.1") == "'5'"
    assert (
        outcome("print(repr(os.getenv('N')), displayio.FourWire.__name__)", circuitpython="9.2.8")
        == "5 FourWire"
    )
    assert outcome("print(arrayblit(sprite, bytes(16)))", circuitpython="10.2.1") == "None"
    assert outcome("print(arrayblit(sprite, bytes(16)))", circuitpython="9.2.8") is TypeError


@pytest.mark.parametrize(
    ("board", "first", "second", "kept"),
    [
        (PYGAMER, 0, 4096, False),
        (CLUE, 0, 4096, True),
        (CLUE, 0, 100, False),
        (PICOSYSTEM, 0, 100, True),
        (PICOSYSTEM, 0, 1, False),
        (FEATHER, 0, 4096, False),
    ],
)
def test_a_write_to_nvm_endangers_what_the_chip_erases(board, first, second, kept):
    with Machine(board, {}) as machine:
        nvm = machine.load("microcontroller").nvm
        nvm[first : first + 2] = b"\1\1"
        machine.hardware.supply.cut_after = 2
        with pytest.raises(PowerOff):
            nvm[second : second + 4] = b"\2\2\2\2"
        assert (nvm[first] == 1) == kept


def test_keypad_scans_at_its_interval_and_a_key_held_from_the_start_gives_only_its_release():
    with Machine(CLUE, {"code.py": b"import time; time.sleep(9)"}, ticks_ms=0) as machine:
        board = machine.load("board")
        machine.press("b", 30)
        machine.press("a", 5, at_ms=62)  # between two scans
        machine.press("a", 30, at_ms=110)
        keys = machine.load("keypad").Keys((board.BUTTON_A, board.BUTTON_B), value_when_pressed=False)
        machine.run(200)
        events = [(it.key_number, it.pressed, it.timestamp) for it in iter(keys.events.get, None)]
        assert events == [(1, False, 39), (0, True, 117), (0, False, 156)]  # scans are 20/1024 s apart


def test_parts_that_were_not_switched_on_do_nothing():
    sound = (
        "import audiocore, audioio\naudioio.AudioOut(board.SPEAKER).play(audiocore.RawSample(bytearray(9)))"
    )
    light = """
from neopixel_write import neopixel_write
pin = digitalio.DigitalInOut(board.NEOPIXEL)
pin.switch_to_output()
neopixel_write(pin, b"abc")
"""
    for board, source in ((PYGAMER, sound), (FEATHER, light)):
        with Machine(board, {"code.py": (PRELUDE + source + "\ntime.sleep(9)").encode()}) as machine:
            machine.run(500)
            assert (machine.stopped, machine.take_sounds(), machine.lights[0]) == (False, [], (0, 0, 0))


def test_displayio_does_not_see_a_store_through_a_memoryview():
    source = """
group = displayio.Group()
shader = displayio.ColorConverter(input_colorspace=displayio.Colorspace.RGB565)
group.append(displayio.TileGrid(frame, pixel_shader=shader))
board.DISPLAY.root_group = group
time.sleep(0.5)
memoryview(frame)[0] = 0xFFFF
frame[5, 5] = 0xFFFF
time.sleep(9)
"""
    with Machine(drive={"code.py": (PRELUDE + source).encode()}) as machine:
        machine.run(1000)
        assert machine.picture().getbbox() == (5, 5, 6, 6)


FRAMEBUF = """
from binascii import crc32
from framebuf import RGB565, FrameBuffer
pixels = bytearray(800)
frame = FrameBuffer(pixels, 18, 20, RGB565, 20)
sprite = FrameBuffer(bytearray(range(30)), 5, 3, RGB565)
sums = []
for n in range(400):
    a, b, c, d = [n * step // 7 % 29 - 5 for step in (3, 10, 37, 59)]
    frame.fill_rect(a, b, c, d, n)
    frame.line(d, c, b, a, n + 70000)
    frame.blit(sprite, c, a, 0x0302)
    sums.append(crc32(pixels))
print(sums)
"""


@needs_native
def test_the_framebuf_stand_in_draws_what_the_real_one_does():
    assert outcome(FRAMEBUF, PICO, "") == Native.find().run(FRAMEBUF).strip()
