"""Deploying through mpremote to real MicroPython, which has the flash of a Pico W."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from command import tapdeck
from owngames import GAME, write_game
from tapdeck_tools.deploy import build, bundle, pico
from tapdeck_tools.deploy.compiler import MICROPYTHON
from tapdeck_tools.deploy.volume import digest
from tapdeck_tools.measure.vm import Native
from vms import needs_native

RAW_REPL = Path(__file__).parents[2] / "support/raw_repl.py"
SPARE_BLOCKS = 16  # for saves, and games of the user's own


@contextmanager
def plugged_in(swallows=0):
    import tty

    near, far = os.openpty()
    tty.setraw(far)
    command = [Native.find().program, "-X", "heapsize=4M", RAW_REPL, str(swallows)]
    with subprocess.Popen(command, stdin=near, stdout=near) as board:
        try:
            yield os.ttyname(far)
        finally:
            board.kill()
            os.close(near)
            os.close(far)


def deploy(port, *words):
    return tapdeck("deploy", "--board", "pico_lcd_13", "--port", port, *words)


@pytest.mark.slow
@needs_native
def test_the_drive_fits_a_pico_w_and_micropython_loads_it(tmp_path):
    game = write_game(tmp_path, source=GAME + "def fail():\n    return 1 // 0\n")
    with plugged_in() as port:
        done = deploy(port, "--game", game)
        assert done.out.endswith("It is safe to unplug the board.\n"), done.err
        again = deploy(port, "--json").json
        assert again["compiled"] and again["copied"] == again["removed"] == []
        assert "not enough free space" in deploy(port, "--source").err
        with pico.connect(port) as volume:
            assert volume.space()[0] >= SPARE_BLOCKS * 4096
            board = volume._board
            start = volume.read("main.py").replace(b"        run()", b"        print(run.__name__)")
            assert board.exec(start).split() == [b"run"]
            modules = build.drive(MICROPYTHON)
            for folder in bundle.folders(modules):
                inside = [path for path in modules if path.startswith(folder + "/")]
                assert [volume.digest(path) for path in inside] == [digest(modules[path]) for path in inside]
                assert set(volume.entries(folder)) == {path[len(folder) :].split("/")[1] for path in inside}
            board.exec("import tapdeck.island.make.draft")
            board.exec("from tapdeck.games import lanes, paint, stacker")
            board.exec("from firmware import listing")
            listed = board.exec("print(dict(listing.games())['lanes'], listing.strays())")
            assert listed.split() == [b"Lanes", b"[]"]
            said = board.exec("try: paint.fail()\nexcept Exception as error: sys.print_exception(error)")
            assert b'paint.mpy", line %d' % (GAME.count("\n") + 2) in said

        with pico.connect(port) as volume:
            other_format = volume.read("firmware.bundle").replace(b"M\x06\x00\x1f", b"M\x05\x00\x1f")
            volume.write("firmware.bundle", other_format)
            assert b"Run `tapdeck deploy` again" in volume._board.exec(volume.read("main.py"))


@needs_native
@pytest.mark.slow
def test_an_interrupt_that_the_key_timer_swallows_is_sent_again(monkeypatch):
    with plugged_in(swallows=2) as port:
        assert deploy(port, "--dry-run").code == 0
    monkeypatch.setattr(pico, "_INTERRUPTS", 1)
    with plugged_in(swallows=2) as port:
        assert "does not stop" in deploy(port, "--dry-run").err


@given(
    st.dictionaries(st.sampled_from(["firmware/a.mpy", "firmware/b/a.mpy", "firmware/b/c/d"]), st.binary())
)
def test_a_bundle_gives_back_what_was_put_in(firmware):
    drive = bundle.bundled({"main.py": b"", "lib/a.mpy": b"a", **firmware})
    bundles = {"firmware.bundle", "lib/tapdeck/island.bundle", "lib/tapdeck/stage.bundle"}
    assert drive.keys() == {"main.py", "lib/a.mpy", *bundles}
    assert bundle.contents("firmware", drive["firmware.bundle"]) == firmware


def test_a_game_is_bundled_unless_it_is_one_file_or_has_data():
    names = ("one.mpy", "code/a.mpy", "code.label", "data/a.mpy", "data/levels.bin")
    drive = bundle.bundled({"main.py": b""} | {build.GAMES + name: b"" for name in names})
    games = {path.removeprefix(build.GAMES) for path in drive if path.startswith(build.GAMES)}
    assert games == {"one.mpy", "code.bundle", "code.label", "data/a.mpy", "data/levels.bin"}
