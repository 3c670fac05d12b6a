"""A MemoryError leaves the drivers as itself, wherever it comes from."""

import inspect
import sys

import pytest

import tapdeck_emulator
from bare import FILES, PYGAMER, Bare

DRIVERS = str(FILES["firmware/drivers/detect.py"].parent)
JOBS = {
    "start-up": lambda machine: machine.load("firmware.drivers.detect").open_device(),
    "sound": lambda machine: machine.device.play(machine.device.load_sound(bytearray(9), 8000), 8000),
    "tilt": lambda machine: machine.system.use_tilt(True),
    "read the clock": lambda machine: machine.system.read_clock(),
    "set the clock": lambda machine: machine.system.set_clock(1835481570),
    "save": lambda machine: machine.system.write_save(b"record"),
    "read saves": lambda machine: machine.system.read_saves(),
    "setting": lambda machine: machine.system.setting("A"),
}


class Starver:
    """Fails the nth call that a driver makes into an import, a stand-in or another driver."""

    def __init__(self, nth):
        self.left = nth

    def __call__(self, frame, event, value):
        code = frame.f_code
        finaliser = code.co_name == "__del__" or code.co_flags & inspect.CO_GENERATOR
        ours = code.co_filename.startswith((DRIVERS, *tapdeck_emulator.__path__))
        if frame.f_back.f_code.co_filename.startswith(DRIVERS) and ours and not finaliser:
            self.left -= 1
            if self.left == 0:
                raise MemoryError


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS)
def test_it_is_never_taken_for_something_else(job):
    files = {"code.py": b""} if job == "start-up" else {}
    nth = 0
    while True:
        nth += 1
        starver, tracer = Starver(nth), sys.gettrace()
        with Bare(PYGAMER, files | {"boot.py": None}, clock_chip=True) as machine:
            if not files:
                machine.device.mute(False)
            sys.settrace(starver)
            try:
                JOBS[job](machine)
            except MemoryError:
                continue
            finally:
                sys.settrace(tracer)
        break
    assert starver.left > 0, f"call {nth} failed unnoticed"
    assert nth > 3
