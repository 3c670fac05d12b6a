"""Which driver a board gets, what stays loaded, and what is said when Tapdeck cannot run."""

import ast
import graphlib
import subprocess
import sys
from dataclasses import replace

import pytest

from bare import FILES, PICO, PYGAMER, SEVEN, SHIPPED, UNKNOWN, Bare
from tapdeck_emulator.hardware.models import Glass
from tapdeck_emulator.machine import Machine

NAMES = ("PyGamer", "PyBadge", "PicoSystem", "CLUE", "Feather TFT", "Pico LCD 1.3", "Pi TFT bonnet")
NAMES += ("PicoPad", "Wio Terminal")


@pytest.mark.parametrize(
    ("board", "name"),
    [*zip(SHIPPED, NAMES, strict=True), ("pybadge_lc", "PyBadge"), ("edgebadge", "PyBadge")],
)
def test_each_board_is_recognised(board, name):
    with Bare(board) as machine:
        assert machine.device.name == name
        assert machine.serial_log == ""


@pytest.mark.parametrize(
    ("model", "button", "cause"),
    [
        (UNKNOWN, "", "TAPDECK_BUTTON"),
        (UNKNOWN, "SW_Q", "TAPDECK_BUTTON"),
        (UNKNOWN, "DISPLAY", "TAPDECK_BUTTON"),
        (UNKNOWN, 5, "TAPDECK_BUTTON"),
        (replace(UNKNOWN, glass=None), "SW_A", "no built-in display"),
        (replace(UNKNOWN, glass=Glass((128, 160), (0, 0, 128, 128), 0)), "SW_A", "smaller than 160x128"),
        (replace(UNKNOWN, lacks=("bitmaptools",)), "SW_A", "bitmaptools"),
        (replace(UNKNOWN, lacks=("displayio",)), "SW_A", "displayio"),
    ],
)
def test_a_board_that_cannot_run_it_gets_one_plain_line(model, button, cause):
    with Machine(model, settings={"TAPDECK_BUTTON": button}, circuitpython="9.2.8") as machine:
        machine.run(1000)
        assert machine.stopped
        assert machine.error is None
        line = machine.serial_log.splitlines()[0]
        assert line.startswith("Tapdeck cannot run on this board: ")
        assert cause in line


def test_that_line_is_left_on_the_screen():
    with Machine(UNKNOWN) as machine:
        machine.run(1000)
        assert (255, 255, 255) in [colour for _, colour in machine.picture().getcolors()]


@pytest.mark.parametrize(("setting", "pin"), [("SW_Y", "low_keys"), ("board.SW_Y high", "high_keys")])
def test_an_unknown_board_takes_its_button_from_the_settings(setting, pin):
    model = replace(UNKNOWN, **{"low_keys": {}, pin: {"SW_Y": "select"}})
    with Bare(model, settings={"TAPDECK_BUTTON": setting}) as machine:
        assert machine.events() == []
        machine.press("select")
        machine.run(100)
        assert [event[:2] for event in machine.events()] == [(0, 1), (0, 0)]


def test_board_files_hold_facts_and_no_logic():
    sources = [file for path, file in FILES.items() if path.startswith("boards/")]
    assert len(sources) == 1 + len(SHIPPED)
    for source in sources:
        for statement in ast.parse(source.read_text("utf-8")).body:
            assert isinstance(statement, ast.Assign | ast.Expr)
            ast.literal_eval(statement.value)


@pytest.mark.parametrize(
    ("board", "folder"), [(PYGAMER, "circuitpython"), (PICO, "micropython"), (SEVEN[-1], "blinka")]
)
def test_importing_a_driver_does_nothing(board, folder):
    with Bare(board, {"code.py": b"import sys; sys.path.append('/opt/tapdeck/lib')"}) as machine:
        machine.run(1)
        before = repr(machine.hardware.wires), machine.hardware.clock.now_us, machine.serial_log
        for path in FILES:
            parts = path.removesuffix(".py").removesuffix("/__init__").split("/")
            if parts[:2] == ["firmware", "drivers"] and (len(parts) == 3 or folder in parts):
                machine.load(".".join(parts))
        assert f"firmware.drivers.{folder}.start" in machine.modules
        assert (repr(machine.hardware.wires), machine.hardware.clock.now_us, machine.serial_log) == before


def test_the_frame_is_allocated_before_the_driver_is_compiled():
    with Bare(files={"boot.py": None}) as machine:
        displayio = machine.load("displayio")
        real, loaded = displayio.Bitmap, []
        displayio.Bitmap = lambda *size: loaded.append(list(machine.modules)) or real(*size)
        assert machine.device
        assert loaded[0] == ["__main__", "firmware", "firmware.drivers", "firmware.drivers.detect"]


def test_no_driver_imports_itself_by_way_of_another():
    imported = {}
    for path, file in FILES.items():
        if path.startswith("firmware/drivers/"):
            nodes = ast.walk(ast.parse(file.read_text("utf-8")))
            name = path.removesuffix(".py").replace("/", ".")
            imported[name] = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    order = list(graphlib.TopologicalSorter(imported).static_order())  # raises on a circle
    assert order[-1] == "firmware.drivers.detect"


def test_on_a_desktop_with_the_real_blinka_code_py_says_why_it_stops(tmp_path):
    script = FILES["boards/pygamer.py"].parents[1] / "code.py"
    done = subprocess.run([sys.executable, "-B", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0
    assert "Tapdeck cannot run on this board: " in done.stdout
    assert "Traceback" not in done.stderr
