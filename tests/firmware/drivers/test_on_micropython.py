"""The drivers on real MicroPython: its own framebuf and files, and its 31-bit heap."""

import os
import re
import subprocess
from pathlib import Path

import pytest

import strokes
from tapdeck.surface import MemorySurface
from tapdeck_emulator.hardware.models import MODELS
from tapdeck_emulator.hardware.panel import Panel
from tapdeck_emulator.picture import from_surface
from tapdeck_tools.measure.vm import Native, Wasm, staged
from vms import needs_native, needs_wasm

pytestmark = pytest.mark.slow
FILES = {path.name: path for path in (Path(__file__).parents[2] / "data/on_micropython").glob("*.py")}
FILES["strokes.py"] = Path(strokes.__file__)
PICO = "import fake_pico\nfrom firmware.drivers.detect import open_device\ndevice = open_device()\n"


@needs_native
def test_the_pico_driver_with_the_real_framebuf_shows_the_reference_pixels():
    script = """
from strokes import scribble
for seed in range(30):
    scribble(device.surface, seed, 25)
    device.show(0x3A5E)
    device.show(0xC5A1)
    fake_pico.report()
    fake_pico.sent.clear()
    print("frame", seed)
"""
    panel, frames = Panel(MODELS["pico_lcd_13"].glass), 0
    for line in Native.find().run(PICO + script, FILES).splitlines():
        kind, _, value = line.partition(" ")
        if kind == "command":
            panel.command(int(value, 16))
        elif kind == "data":
            panel.data(bytes.fromhex(value))
        else:
            reference = MemorySurface()
            strokes.scribble(reference, int(value), 25)
            assert panel.picture() == from_surface(reference).crop((-40, -56, 200, 184))
            frames += 1
    assert frames == 30


@needs_native
def test_the_pico_driver_scans_keys_reads_settings_and_saves_with_real_files():
    script = """
fake_pico.RTC = None
fake_pico.levels[17] = 0
for _ in range(3):
    print(device.next_event())
    fake_pico.timers[0](None)
print(fake_pico.timers[0], device.next_event(), device.ticks_ms() - device.event_ms & 0x1FFFFFFF < 60000)
system = device.system()
print(system.read_saves(), [system.write_save(record) for record in (b"one", b"two", b"three")])
print(system.read_saves(), len(open("tapdeck-1.sav", "rb").read()), [ord(it) for it in system.setting("A")])
print(system.describe(), system.free_heap() > 0)
"""
    files = FILES | {"settings.toml": 'B = 1\r\nA = "é\\u00e8"\r\n'.encode()}
    assert Native.find().run(PICO + script, files).splitlines() == [
        *["-1"] * 3,
        "None 3 True",
        "[] [True, True, True]",
        "[b'three'] 6144 [233, 232]",
        "pico_lcd_13, MicroPython 1.29.0 True",
    ]


@needs_native
def test_the_pico_driver_reads_its_serial_port_without_waiting():
    native, script = Native.find(), "print(repr(device.read_serial()), repr(device.read_serial()))"
    port, typist = os.pipe()
    os.write(typist, "tíme\n".encode())
    with staged(FILES) as folder, open(port) as stdin, open(typist, "w"):
        command = native.command(PICO + script, "1m")
        printed = subprocess.check_output(
            command, cwd=folder, env=native.environment(), stdin=stdin, timeout=60
        )
    assert printed == b"'t??me\\n' ''\n"


FRAMES = """
import gc
from array import array
surface = device.surface
row = array("H", bytearray(320))
image = surface.image(8, 8, row)
device.mute(False)
sound = device.load_sound(bytearray(8), 8000)
def frames(count):
    before = gc.mem_alloc()
    for i in range(count):
        surface.fill(i)
        for slab in range(14):
            surface.rect(30 + slab, 8 * slab, 120 - slab, 8 * slab + 8, i)
        surface.rect(i % 70, 0, i % 70 + 90, 8, i)
        surface.rect(3, 4, 5, 6, i)
        surface.blit(image, 5, 5, 0, 0, 8, 8)
        surface.line(0, 0, 50, i % 100, i)
        surface.span(0, 5, row, 160)
        surface.scroll(8, 100, i % 5 - 2)
        device.show(i * 2531 & 0xFFFF)
        poke()
        while device.next_event() >= 0:
            pass
        device.stick()
        device.ticks_ms()
        device.play(sound, 8000 + i)
        device.lights(i % 6 << 24 | i)
    return (gc.mem_alloc() - before) / count
"""
PYGAMER = """
device = __import__("firmware.drivers.detect", None, None, ("open_device",)).open_device()
"""
FORGET = """
for name in sorted(sys.modules, reverse=True):  # as the console does
    if name.startswith(("boards", "firmware.drivers")):
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if parent:
            delattr(sys.modules[parent], child)
"""
POKE = "def poke():\n    fake_pygamer.queue.left = 2\n    device.read_serial()\n"


@needs_wasm
@pytest.mark.parametrize(("slices_are_garbage", "most_bytes"), [(False, 0), (True, 16)])
def test_a_busy_frame_on_a_pygamer_makes_next_to_no_garbage(slices_are_garbage, most_bytes):
    """With the cache that CircuitPython 9 gets, every slice that is made is on the heap here too."""
    cache = "device.surface.cuts = {}\n" * slices_are_garbage
    script = "import fake_pygamer" + PYGAMER + cache + POKE + FRAMES + "frames(20)\nprint(frames(200))"
    garbage = float(Wasm.find().run(script, files=FILES)[0].output)
    assert (garbage > 0) == slices_are_garbage
    assert garbage <= most_bytes


@needs_native
def test_a_busy_frame_on_a_pico_makes_no_garbage():
    poke = """
fake_pico.SPI.recording = False
def poke():
    fake_pico.levels[17] ^= 1
    fake_pico.edges[17](None)
    while fake_pico.timers[0]:
        fake_pico.timers[0](None)
"""
    script = PICO + poke + FRAMES + "gc.disable()\nframes(2)\nprint(int(frames(200)))"
    assert Native.find().run(script, FILES) == "0\n"


@needs_wasm
def test_what_stays_of_the_pygamer_driver_is_small():
    names = "micropython.qstr_info()\n"
    empty, _, opened, viewless, two_frames = Wasm.find().run(
        "import fake_pygamer, firmware, micropython, sys\n" + names,
        PYGAMER + FORGET,
        "device.show(1)\ndevice.stick()\n" + names,  # until a frame has run, the stack points at the set-up
        "it = device.surface\nit.rows = it.ink = it.inks = device.runs = None",
        "it = type(it.frame)(160, 128, 65536)",  # a stray pointer could keep the first if it were dropped
        files=FILES,
    )
    table = [int(re.search(r"n_total_bytes=(\d+)", stage.output)[1]) for stage in (empty, opened)]
    frameless_bytes = 2 * viewless.heap_bytes - two_frames.heap_bytes
    assert 40960 < opened.heap_bytes - frameless_bytes <= 44 * 1024
    assert frameless_bytes - empty.heap_bytes - (table[1] - table[0]) <= 4900  # code and objects
    assert table[1] - table[0] <= 3650  # interned names, which the rest of the firmware partly shares
    assert opened.stack_bytes <= 600
