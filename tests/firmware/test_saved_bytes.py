"""A game's saved bytes, from the console to its tapes."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from command import tapdeck
from deck import PROBE, RESULT, boot, utc
from tapdeck.rng import hash_text
from tapdeck_emulator import drive
from tapdeck_tools.measure.board import drives, tours
from tapdeck_tools.measure.board.player import CARD
from tapdeck_tools.measure.board.pygamer import Kind
from tapdeck_tools.measure.meter import runs
from tapdeck_tools.measure.meter.sandbox import Source
from vms import needs_native

pytestmark = pytest.mark.slow

STORED = Path(__file__).parents[1] / "data/stored/saved_bytes"

# The score is ten times the runs played before, and one more.
COUNTER = """
SAVED = b"\\0"


class Counter(Probe):
    def step(self, keys):
        self.steps += 1
        self.over = self.steps == 30

    def saved(self):
        return bytes([self.mine[0] + 1]) + self.mine[1:]


class Bot:
    def __init__(self, game):
        pass

    def step(self):
        return 0


def card(seed, mods, setup):
    return TITLE, "Setup " + setup.hex(), CONTROLS


def create(seed, mods, setup):
    print("created with", setup.hex())
    game = Counter()
    game.steps = 0
    game.mine = setup[-len(SAVED) :]
    game.score = 10 * game.mine[0] + 1
    return game
"""


def counter(folder, more="", name="counter"):
    path = folder / f"{name}.py"
    path.write_text(PROBE.read_text() + COUNTER + more)
    return path


def entry(game, data):
    return hash_text(game).to_bytes(4) + bytes([len(data)]) + data


def setups(deck):
    return re.findall(r"created with (\w*)", deck.serial_log)


def play(deck, game="counter", until=RESULT):
    deck.ask("play " + game)
    deck.tap()
    deck.wait_for(until, 5)


def test_every_way_into_a_run_has_the_current_bytes(tmp_path):
    with boot(games=[counter(tmp_path)]) as deck:
        play(deck)
        deck.pick("Again")
        deck.wait_for(RESULT)
        deck.restart(utc("2026-12-25T10:30"))  # straight from the result
        deck.hold()
        deck.pick("Games", "Probe", "Free play")
        assert deck.shows("Setup 02")
        deck.run(15_000)  # the demo, which keeps nothing
        deck.tap()
        deck.wait_for(RESULT)
        deck.restore(d=entry("counter", b"\x09"))
        deck.pick("Again")
        deck.wait_for(RESULT)
        play(deck, "counter 2026-12-01")
        assert setups(deck) == ["00", "01", "02", "02", "09", "0a"]


def test_each_game_has_its_own_bytes(tmp_path):
    with boot(games=[counter(tmp_path), counter(tmp_path, 'SAVED = b"\\5\\6"', "other")]) as deck:
        for game in ("counter", "other", "counter"):
            play(deck, game)
        assert deck.sections()["d"] == entry("other", b"\6\6") + entry("counter", b"\2")


def test_with_no_storage_they_last_until_power_off(tmp_path):
    with boot(board="pico_lcd_13", games=[counter(tmp_path)]) as deck:
        deck.hardware.volume.full = True
        play(deck)
        play(deck)
        assert setups(deck) == ["00", "01"] and deck.shows("NOT SAVING")


def test_bytes_that_a_run_leaves_as_they_were_take_no_room(tmp_path):
    with boot(games=[counter(tmp_path, "Counter.saved = lambda self: bytearray(1)")]) as deck:
        play(deck)
        assert "d" not in deck.sections()


@pytest.mark.parametrize(
    ("stored", "setup", "kept"), [(b"\3", "0308", b"\4\x08"), (b"\3\4\5", "0304", b"\4\4\5")]
)
def test_a_new_length_loses_nothing(tmp_path, stored, setup, kept):
    with boot(games=[counter(tmp_path, 'SAVED = b"\\0\\x08"')]) as deck:
        deck.restore(d=entry("counter", stored))
        play(deck)
        assert setups(deck) == [setup] and deck.sections()["d"] == entry("counter", kept)


def test_a_full_section_says_so_and_drops_only_games_that_are_gone(tmp_path):
    names = [f"g{number}" for number in range(19)]
    full = b"".join(entry(name, bytes(16)) for name in names)
    others = {f"lib/tapdeck/games/{name}.py": b"" for name in names}
    with boot(drive=drive.shipped() | others, games=[counter(tmp_path)]) as deck:
        deck.restore(d=full)
        play(deck, until="no room")
        deck.run(600)
        deck.tap()
        assert deck.shows("New best!") and deck.sections()["d"] == full
    del others["lib/tapdeck/games/g3.py"], others["lib/tapdeck/games/g7.py"]
    with boot(drive=drive.shipped() | others, games=[counter(tmp_path)]) as deck:
        deck.restore(d=full)
        play(deck, until="To make room")
        assert deck.sections()["d"] == full.replace(entry("g3", bytes(16)), b"") + entry("counter", b"\1")


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("SAVED = bytes(17)", "SAVED must be 1 to 16"),
        ("SAVED = '0'", "SAVED must be 1 to 16"),
        ("Counter.saved = lambda self: 1", "saved() must give bytes"),
        ("Counter.saved = lambda self: b'ab'", "saved() must give bytes"),
    ],
)
def test_wrong_bytes_are_named_by_the_console_and_by_run(tmp_path, more, cause):
    game = counter(tmp_path, more)
    with boot(games=[game]) as deck:
        deck.ask("play counter")
        if "saved()" in cause:
            deck.tap()
        deck.wait_for("counter stopped", 5)
        assert cause in deck.serial_log and "d" not in deck.sections()
    ran = tapdeck("run", game)
    assert ran.code == 2 and cause in ran.err


@pytest.mark.parametrize(("more", "start"), [("", ""), ("setup_for = lambda kind, value: b'hi'\n", "6869")])
def test_a_tape_with_a_players_bytes_replays_anywhere(tmp_path, more, start):
    game, tape = counter(tmp_path, more), tmp_path / "tape.txt"
    with boot(games=[game]) as deck:
        play(deck)
        play(deck)
        assert setups(deck) == [start + "00", start + "01"]
        tape.write_text(deck.shared()[-1])
    (row,) = tapdeck("verify", tape, "--game", game, "--json").json
    assert (row["ok"], row["replayed"], row["standard"]) == (True, 11, False)
    assert tapdeck("replay", tape, "--game", game, "--gif", tmp_path / "run.gif").code == 0
    ranked = tapdeck("rank", tape, "--game", game, "--hour", "2026-12-25T10:00Z", "--json").json
    assert [row["score"] for row in ranked] == [11]
    assert tapdeck("run", game, "--json").json["score"] == 1


def test_a_tape_outlives_a_longer_saved_but_not_a_shorter_one_or_another_setup(tmp_path):
    def verified(more):
        return tapdeck("verify", tape, "--game", counter(tmp_path, more), "--json").json[0]

    tape = tmp_path / "tape.txt"
    tape.write_text(tapdeck("run", counter(tmp_path, 'SAVED = b"\\2\\0"'), "--json").json["tape"])
    assert verified("SAVED = bytes(3)")["replayed"] == 21
    assert "the tape has 2 saved bytes, but counter saves 1" in verified("")["error"]
    assert "never dealt" in verified("setup_for = lambda kind, value: b'x'")["error"]
    assert "SAVED must be" in verified("SAVED = 0")["error"]


def test_stored_bytes_and_their_tape_open_whole(tmp_path):
    game = counter(tmp_path)
    with boot(games=[game, counter(tmp_path, "SAVED = bytes(16)", "other")]) as deck:
        assert deck.ask((STORED / "backup.txt").read_text().strip()) == ["ok"]
        play(deck)
        play(deck, "other")
        assert setups(deck) == ["02", "010102030405060708090a0b0c0d0e0f"]
    (row,) = tapdeck("verify", STORED / "tape.txt", "--game", game, "--json").json
    assert (row["ok"], row["replayed"]) == (True, 11)


def test_whatever_the_section_holds_a_game_reads_back_what_it_kept():
    @settings(derandomize=True)
    @given(st.binary(max_size=99), st.binary(min_size=1, max_size=16))
    def keeps(section, data):
        save = SimpleNamespace(sections={"d": section})
        before = store._entries(save)
        assert store.keep(save, SimpleNamespace(game="counter", setup=b""), data) == ""
        assert store._entries(save) == [*before, (hash_text("counter").to_bytes(4), data)]

    with boot() as deck:
        store = deck.load("firmware.store.saved")
        keeps()


def test_a_run_with_the_most_saved_bytes_starts_after_a_restart_that_keeps_only_256_bytes(tmp_path):
    more = """
from microcontroller import nvm
SAVED = b"\\xf0" * 16
MODS = ("extra hearts", "rush hour", "gold rush", "one way")
def create(seed, mods, setup, create=create):
    if nvm[4095] == 1:
        nvm[4095] = 0
        raise MemoryError
    return create(seed, mods, setup)
"""
    with boot(board="clue_nrf52840_express", games=[counter(tmp_path, more)]) as deck:
        play(deck)
        deck.hardware.nvm.cells[4095] = 1
        deck.pick("Again")
        deck.wait_for(RESULT)
        assert deck.restarts() == 1 and setups(deck) == ["f0" * 16, "f1" + "f0" * 15]


@needs_native
def test_saved_bytes_mod_lines_medals_and_strays_work_compiled_on_a_real_vm(tmp_path):
    game = counter(tmp_path, "MOD_LINES = ('Line of a', 'Line of b')\nMEDALS = (1, 11, 99)")
    files = {**drives.holding(runs.load(Source.find(str(game)))), "lib/tapdeck/games/My Game.py": b""}
    with tours.seasoned(files, Kind.LIMITED, clock=True) as player:
        player.wait_for(CARD)
        for medal in ("Bronze medal", "Silver medal"):
            player.type("play counter")
            player.wait_for("Line of b")
            player.tap()
            player.wait_for(medal)
        player.type("play list")
        assert re.findall(r"created with (\w*)", player.serial) == ["00", "01"]
        assert "My Game.py cannot load" in player.serial
