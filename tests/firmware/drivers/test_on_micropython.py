"""The drivers on real MicroPython: its own framebuf and files, and its 31-bit heap."""

import os
import subprocess
from pathlib import Path

import pytest

import strokes
from tapdeck.surface import MemorySurface
from tapdeck_emulator.hardware.models import MODELS
from tapdeck_emulator.hardware.panel import Panel
from tapdeck_emulator.picture import from_surface
from tapdeck_tools.measure.board import drives
from tapdeck_tools.measure.board.pygamer import Kind, PyGamer
from tapdeck_tools.measure.vm import Native, staged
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
"""
    files = FILES | {"settings.toml": 'B = 1\r\nA = "é\\u00e8"\r\n'.encode()}
    assert Native.find().run(PICO + script, files).splitlines() == [
        *["-1"] * 3,
        "None 3 True",
        "[] [True, True, True]",
        "[b'three'] 6144 [233, 232]",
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
from firmware.drivers.detect import open_device
device = open_device()
poke = device.read_serial
"""


@needs_wasm
@pytest.mark.parametrize(("cuts", "most_bytes"), [("None", 0), ("{}", 16)])
def test_a_busy_frame_on_a_pygamer_makes_next_to_no_garbage(cuts, most_bytes):
    """With the cache that CircuitPython 9 gets, every slice that is made is on the heap here too."""
    measure = f"device.surface.cuts = {cuts}\nframes(20)\nprint(frames(200))\ndevice.sleep_ms(0)"
    with PyGamer({**drives.source(), "code.py": (PYGAMER + FRAMES + measure).encode()}, Kind.EXACT) as board:
        board.until(lambda: board.serial, "the figure")
        assert (float(board.serial) > 0) == bool(most_bytes)
        assert float(board.serial) <= most_bytes and board.sounds > 220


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
