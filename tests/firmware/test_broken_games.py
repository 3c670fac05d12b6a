"""What the console says of a game that fails, or that cannot be one."""

import pytest

from deck import PROBE, boot
from tapdeck_emulator import drive
from tapdeck_tools.deploy import payload
from tapdeck_tools.deploy.compiler import MICROPYTHON, Compiler
from tapdeck_tools.measure.vm import Native
from vms import needs_native

GAMES = "lib/tapdeck/games/"
SOURCE = PROBE.read_text()
FAULTS = [
    ("self.steps += 1", "self.steps //= 0", "ZeroDivisionError"),
    ("canvas.fill(self.steps)", "canvas.text(None, 0, 0, 0)", "AttributeError"),  # raised inside the core
    ("RULES = 1", "RULES = one", "NameError"),
    ("RULES = 1", "RULES = = 1", "SyntaxError"),
]


def line_of(text):
    return SOURCE[: SOURCE.index(text)].count("\n") + 1


def with_games(files, **options):
    return boot(drive=drive.shipped() | {GAMES + name: data for name, data in files.items()}, **options)


@pytest.mark.parametrize("board", ["pygamer", "pico_lcd_13", "pi_tft_bonnet"])
@pytest.mark.parametrize(("old", "new", "kind"), FAULTS)
def test_the_crash_screen_names_the_games_file_and_line(tmp_path, board, old, new, kind):
    game = tmp_path / "broken.py"
    game.write_text(SOURCE.replace(old, new))
    with boot(board=board, games=[game]) as deck:
        deck.ask("play broken")
        if not deck.shows("broken stopped"):
            deck.tap()
            deck.wait_for("broken stopped", 3)
        assert deck.shows(f"broken.py, line {line_of(old)}") and deck.shows(kind)


def test_a_long_name_and_a_long_cause_leave_the_line_and_the_advice_in_view():
    name = "a_game_whose_name_goes_on_and_on_and_on"
    with with_games({name + ".py": b"\n\nraise ValueError('word ' * 99)"}) as deck:
        deck.ask("play " + name)
        assert deck.shows("line 3") and deck.shows("ValueError") and deck.shows("serial port")


def test_a_file_with_no_game_in_it_says_so():
    with with_games({"helper.py": b"SPEED = 3"}) as deck:
        deck.ask("play helper")
        assert deck.shows("helper stopped") and "not a game" in deck.serial_log


def described_by_micropython(files):
    script = """
from firmware.drivers.fault import describe
from tapdeck.canvas import Canvas
from tapdeck.surface import MemorySurface
try:
    from tapdeck.games import broken
    game = broken.create(0, (), b"")
    game.step(0)
    game.draw(Canvas(MemorySurface()))
except Exception as error:
    print(describe(error))
"""
    return Native.find().run(script, files)


@needs_native
@pytest.mark.parametrize(("old", "new", "kind"), FAULTS)
def test_micropython_gives_the_line_from_source_and_as_deploy_compiles_it(old, new, kind):
    files = {GAMES + "broken.py": SOURCE.replace(old, new).encode()}
    expected = f"broken.py, line {line_of(old)}\n{kind}: "
    assert described_by_micropython(files).startswith(expected)
    if kind != "SyntaxError":  # which deploy itself reports
        deployed = payload.Payload("main.py", {})
        deployed.add_own(files, Compiler(MICROPYTHON))
        assert GAMES + "broken.mpy" in deployed.own
        assert described_by_micropython(deployed.own).startswith(expected)


@needs_native
def test_a_game_compiled_without_line_numbers_is_given_no_false_line():
    source = SOURCE.replace(*FAULTS[0][:2]).encode()
    files = {GAMES + "broken.mpy": Compiler(MICROPYTHON).compile(GAMES + "broken.py", source)}
    assert described_by_micropython(files).startswith("broken.py\nZeroDivisionError")


@needs_native
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_a_board_cannot_read_says_how_to_save_it(encoding):
    assert "save the file as UTF-8" in described_by_micropython(
        {GAMES + "broken.py": SOURCE.encode(encoding)}
    )


@pytest.mark.parametrize("frame", ['  Datei "%s", Zeile 12, in step', '  "%s" dosyası, 12 numaralı satır'])
def test_the_line_is_found_in_any_language(frame):
    with boot() as deck:
        text = frame % "/lib/tapdeck/games/mine/rules.mpy" + '\nValueError: "tapdeck/games/x.py" 7\n'
        deck.load("traceback").print_exception = lambda error, file: file.write(text)
        assert deck.load("firmware.drivers.fault").describe(ValueError("oh")) == (
            "mine/rules.py, line 12\nValueError: oh"
        )


def test_a_file_with_a_bad_name_is_listed_with_how_to_mend_it():
    with with_games({"My Game.py": SOURCE.encode()}) as deck:
        deck.hold()
        deck.pick("Games", "My Game.py")
        assert deck.shows("My Game.py") and deck.shows("Rename this file") and deck.shows("my_game.py")
        deck.run(600)
        deck.tap()
        assert deck.shows("cannot load")
        deck.pick("Back")
        assert deck.shows("Island")


def test_only_what_was_meant_as_a_game_is_listed():
    strays = {
        "mine (1).py": "mine (1).py cannot load. Rename this file",
        "mine.v2.py": "mine.v2.py cannot load. Rename this file",
        "jeu_é\x1b.py": "jeu_??.py cannot load. Rename this file",
        "notepad.py.txt": "notepad.py.txt cannot load. Its name ends in .txt",
        "orbit.py": "orbit.py cannot load. The folder of the same name",
        "My Pack/__init__.py": "My Pack cannot load. Rename this folder",
        "unzipped/game.py": "unzipped cannot load. This folder has no __init__.py",
    }
    quiet = ["._mine.py", ".DS_Store", "__pycache__/x.pyc", "_off.py", "mine.py", "mine.py~", "mine.bin"]
    quiet += ["README", "notes.txt", "art/bird.png", "art/._bird.py"]
    with with_games(dict.fromkeys([*strays, *quiet], SOURCE.encode())) as deck:
        listed = [line for line in deck.ask("play list") if "cannot load" in line]
    assert len(listed) == len(strays)
    assert [start for start in strays.values() if not any(line.startswith(start) for line in listed)] == []
