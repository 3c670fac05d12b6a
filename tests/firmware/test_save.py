import contextlib
import random
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deck import PROBE, RESULT, boot, make_record, utc
from tapdeck_emulator import drive


@pytest.fixture(scope="module")
def record():
    with boot() as deck:
        yield deck.load("firmware.store.record")


def play(deck):
    deck.tap()
    deck.run(1500)
    deck.mash_to_result()


@given(st.dictionaries(st.sampled_from("CFZtgh"), st.binary(min_size=1, max_size=99)), st.binary(max_size=9))
def test_a_record_reads_back_with_sections_it_does_not_know(record, sections, trailing):
    assert record.decode(b"".join(record.encode(sections, 7)) + trailing) == (7, sections)


@given(st.integers(0, 21), st.integers(1, 255), st.integers(0, 21))
def test_a_changed_or_shortened_record_is_never_trusted(record, at, flip, length):
    good = make_record(b"o\0\4\x51\x4c\0\3")
    assert record.decode(good) == (9, {"o": b"\x51\x4c\0\3"})
    for bad in (good[:at] + bytes([good[at] ^ flip]) + good[at + 1 :], good[:length]):
        with pytest.raises(ValueError, match="save"):
            record.decode(bad)


@given(st.lists(st.sampled_from([b"o", b"c", b"f", b"\0\1", b"\0\4", b"\xff"]) | st.binary(max_size=4)))
def test_any_body_under_a_true_checksum_is_read_or_refused(record, pieces):
    with contextlib.suppress(ValueError):
        sections = record.decode(make_record(b"".join(pieces)))[1]
        assert len(sections.get("o", b"")) % 4 == 0
        assert len(sections.get("c", bytes(12))) == 12


@pytest.mark.parametrize("fill", [b"\xff", b"\0", b"highscore=12;", random.Random(1).randbytes(999)], ids=len)
def test_blank_or_foreign_memory_boots_fresh_and_is_then_used(fill):
    with boot() as deck:
        deck.hardware.nvm.cells[:] = (fill * 8192)[:8192]
        deck.restart(utc("2026-12-25T10:00"))
        assert deck.shows("OFFICIAL")
        play(deck)
        deck.restart(utc("2026-12-25T11:00"))
        assert deck.shows("1 day in a row")


def test_the_copy_on_the_drive_stands_in_for_lost_nvm():
    with boot() as deck:
        deck.hardware.volume.held_by_computer = True
        play(deck)
        deck.restart(utc("2026-12-25T10:30"))
        deck.hardware.nvm.cells[:] = b"\xff" * 8192
        deck.restart(utc("2026-12-25T11:00"))
        assert deck.shows("1 day in a row")


def test_a_save_from_a_newer_version_is_never_overwritten():
    with boot() as deck:
        newer = make_record(b"anything", version=2)
        deck.load("firmware.drivers.circuitpython.saves").write_save([newer], "block")
        deck.restart(utc("2026-12-25T10:00"))
        writes = deck.flash_writes
        assert deck.shows("newer")
        deck.tap()
        deck.run(300)
        play(deck)
        assert deck.shows("NOT SAVING")
        assert "newer version" in deck.ask("save " + make_record(b"").hex())[-1]
        deck.pick("Today")
        assert deck.flash_writes == writes


def test_with_no_writable_storage_play_goes_on_and_the_screen_says_so():
    with boot(board="pico_lcd_13") as deck:
        deck.hardware.volume.full = True
        play(deck)
        assert deck.shows("NOT SAVING")
        deck.pick("Today")
        assert deck.shows("1 day in a row") and deck.shows("NOT SAVING")


def test_saving_is_shown_and_nothing_is_written_unless_it_changed():
    with boot() as deck:
        deck.hold()
        deck.pick("Settings", "Back", "Games", "Back", "History", "Back", "Stacker")
        assert deck.flash_writes == 0
        deck.press()
        deck.run(130)
        assert deck.shows("Saving...")


def test_a_new_best_is_in_flash_by_the_time_that_it_shows():
    with boot(games=[PROBE]) as deck:
        deck.ask("play probe")
        deck.tap()
        deck.run(1000)
        deck.tap(7)
        deck.run(2000)
        while not deck.shows("New best!"):
            deck.run(10)
        deck.restart(utc("2026-12-25T10:30"))
        deck.ask("play probe")
        assert deck.shows("Best") and deck.shows("7")


def test_a_run_that_wins_nothing_writes_nothing():
    with boot(games=[PROBE]) as deck:
        deck.ask("play probe")
        deck.tap()
        deck.wait_for(RESULT)
        assert deck.flash_writes == 0


def test_a_setting_is_in_flash_by_the_time_that_it_shows():
    with boot() as deck:
        deck.hold()
        deck.pick("Settings", "Reduced motion")
        deck.restart(utc("2026-12-25T10:30"))
        assert deck.sections()["f"] == b"\2"


def test_a_full_save_sheds_spare_copies_and_old_hourly_bests_to_take_an_official_result():
    hourly = b"".join(struct.pack(">IiH", key, 5, 0) for key in range(72))
    with boot() as deck:
        deck.restore(w=hourly, u=b"x" * 100, Z=b"z" * 1120)
        play(deck)
        deck.restart(utc("2026-12-25T10:30"))
        assert deck.shows("1 day in a row") and deck.shows("Share")
        sections = deck.sections()
        assert sections["Z"] == b"z" * 1120 and "u" not in sections
        assert 400 < len(sections["w"]) < 720 and hourly.endswith(sections["w"])


def test_a_backup_that_would_overflow_the_save_is_refused_and_nothing_changes():
    with boot() as deck:
        play(deck)
        before = deck.sections()
        deck.serial_write("save " + make_record({"Z": bytes(1975)}).hex() + "\r\n")
        deck.run(20_000)
        assert "error: the save would be over 2,000 bytes" in deck.serial_log
        deck.ask("play arcade")
        assert deck.shows("Hourly arcade") and deck.sections() | {"c": b""} == before | {"c": b""}


def test_a_backup_that_also_played_today_leaves_this_boards_result():
    with boot() as deck:
        play(deck)
        result = deck.sections()["t"]
        deck.restore(o=struct.pack(">HH", 20812, 1))
        assert deck.sections()["t"] == result


def test_a_restored_result_with_escape_codes_is_not_printed():
    with boot() as deck:
        deck.restore(t=b"20812\n\x1b[2J\n012\n\nHeight=1")
        assert deck.ask("share") == ["error: there is no run to share yet"]


@pytest.mark.parametrize(("section", "size"), [("P", 161), ("o", 4)])
def test_a_front_cannot_write_outside_its_own_bytes(section, size):
    front = f"SECTION = {section!r}\ndef menu(host):\n    host.keep(bytes({size}))\n    yield 0"
    game = {"lib/tapdeck/games/probe/__init__.py": PROBE, "lib/tapdeck/games/probe/front.py": front.encode()}
    with boot(drive=drive.shipped() | game) as deck:
        deck.ask("play probe")
        deck.wait_for("probe stopped", 2)
        assert section not in deck.sections()


def test_a_new_hourly_best_prunes_old_ones_down_to_the_latest_16():
    hour = int(utc("2026-12-25T10:00").timestamp()) // 3600
    with boot(games=[PROBE]) as deck:
        deck.restore(w=b"".join(struct.pack(">IiH", n, 1, hour - 100 + n & 0xFFFF) for n in range(40)))
        deck.ask("play probe")
        deck.tap()
        deck.run(1000)
        deck.tap()
        deck.wait_for("New best!")
        assert [row[0] for row in struct.iter_unpack(">IiH", deck.sections()["w"])][:-1] == list(
            range(24, 40)
        )
