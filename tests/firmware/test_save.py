import contextlib
import random
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deck import boot, utc


@pytest.fixture(scope="module")
def record():
    with boot() as deck:
        yield deck.load("firmware.record")


def by_the_docs(body, version=1, counter=9):
    data = struct.pack(">4sBHI", b"TDSV", version, len(body), counter) + body
    return data + struct.pack(">I", zlib.crc32(data))


def play(deck):
    deck.tap()
    deck.run(1500)
    deck.mash_to_result()


@given(st.dictionaries(st.sampled_from("CFZtgh"), st.binary(min_size=1, max_size=99)), st.binary(max_size=9))
def test_a_record_reads_back_with_sections_it_does_not_know(record, sections, trailing):
    assert record.decode(record.encode(sections, 7) + trailing) == (7, sections)


@given(st.integers(0, 21), st.integers(1, 255), st.integers(0, 21))
def test_a_changed_or_shortened_record_is_never_trusted(record, at, flip, length):
    good = by_the_docs(b"o\0\4\x51\x4c\0\3")
    assert record.decode(good) == (9, {"o": b"\x51\x4c\0\3"})
    for bad in (good[:at] + bytes([good[at] ^ flip]) + good[at + 1 :], good[:length]):
        with pytest.raises(ValueError, match="save"):
            record.decode(bad)


@given(st.lists(st.sampled_from([b"o", b"c", b"f", b"\0\1", b"\0\4", b"\xff"]) | st.binary(max_size=4)))
def test_any_body_under_a_true_checksum_is_read_or_refused(record, pieces):
    with contextlib.suppress(ValueError):
        sections = record.decode(by_the_docs(b"".join(pieces)))[1]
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
        assert deck.shows("Days in a row")


def test_the_daily_copy_on_the_drive_stands_in_for_lost_nvm():
    with boot() as deck:
        play(deck)
        deck.hardware.nvm.cells[:] = b"\xff" * 8192
        deck.restart(utc("2026-12-25T11:00"))
        assert deck.shows("used")


def test_a_save_from_a_newer_version_is_never_overwritten():
    with boot() as deck:
        newer = by_the_docs(b"anything", version=2)
        deck.console().system().write_save(newer)
        deck.restart(utc("2026-12-25T10:00"))
        writes = deck.flash_writes
        assert deck.shows("newer")
        deck.tap()
        deck.run(300)
        play(deck)
        assert deck.shows("NOT SAVING")
        assert "newer version" in deck.ask("save " + by_the_docs(b"").hex())[-1]
        deck.pick("Back")
        assert deck.flash_writes == writes


def test_with_no_writable_storage_play_goes_on_and_the_screen_says_so():
    with boot(board="pico_lcd_13") as deck:
        deck.hardware.volume.full = True
        play(deck)
        assert deck.shows("NOT SAVING")
        deck.pick("Back")
        assert deck.shows("played")


def test_saving_is_shown_and_nothing_is_written_unless_it_changed():
    with boot() as deck:
        deck.hold()
        deck.pick("Settings", "Sound", "Sound", "Back", "All games", "Back", "Back")
        assert deck.flash_writes == 0
        deck.press()
        deck.run(130)
        assert deck.shows("Saving...")


@pytest.mark.slow
def test_a_scripted_hour_of_play_writes_flash_at_most_12_times():
    with boot(None) as deck:
        deck.pick("Yes")
        play(deck)
        deck.pick("Back", "Settings", "Reduced motion", "Back")
        for minute, name in zip(
            (15, 25, 35, 45, 55, 60), ["tsla", "lanes", "orbit", "glide", "remix", "nvda"], strict=True
        ):
            deck.ask("play " + name)
            play(deck)
            while deck.now_ms < minute * 60000:
                deck.run(20000)
                deck.pick("Again")
                deck.mash_to_result()
            deck.pick("Back")
        assert deck.serial_log.count("--- share ---") > 40
        assert 4 <= deck.flash_writes <= 12
