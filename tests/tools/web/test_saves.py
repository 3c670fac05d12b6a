"""The save in a browser: two tabs, no storage, backups, and the system's reduced motion."""

from pathlib import Path

import pytest

from deck import boot, make_record, read_record
from tapdeck import schedule
from tapdeck.build import DATE, Build
from tapdeck_tools.sync import backup
from web_pages import BLOCKED, DAY, NOON, bot_run

pytestmark = pytest.mark.slow

OFFICIAL = "Daily Seed Stacker 2027-01-14"
INPUTS = bot_run(Build(schedule.DAILY, DATE, DAY), 200)[0]
MUTE, REDUCED_MOTION = 1, 2
FULL = """
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (...given) {
    if (globalThis.full) throw new DOMException("full", "QuotaExceededError");
    setItem.apply(this, given);
}"""


def sections(digits):
    return read_record(bytes.fromhex(digits))


def record(settings, version=1):
    return make_record({"f": bytes([settings])}, version).hex()


def holding(digits):
    return f"localStorage['tapdeck.save'] ??= '{digits}'"


def settings(tab):
    return sections(tab.stored())["f"][0]


def catch_up(tab, other):
    """Storage reaches another tab a moment later, though long before a person could."""
    for _ in range(500):
        if tab.stored() == other.stored():
            return
        tab.page.wait_for_timeout(10)
    raise AssertionError("the tabs do not share their storage")


def play_tower(tab):
    since = len(tab.serial)
    tab.script(INPUTS)
    return tab.share(since)


def test_a_tab_that_still_offers_the_tower_gets_no_second_attempt(visit, on_disk):
    stale = visit(on_disk)
    fresh = visit(on_disk, beside=stale)
    share = play_tower(fresh)
    catch_up(stale, fresh)
    saved = sections(fresh.stored())
    stale.press(then_ms=1000)
    assert not stale.in_run() and "Another tab changed your save" in stale.notice()
    assert stale.last_share() == share and share[0] == OFFICIAL
    assert sections(stale.stored())["t"] == saved["t"]
    assert stale.shell("play lanes") == ["ok"]
    stale.press(then_ms=1000)
    assert stale.end_run()[0].startswith("Lane")  # the console that started again is whole


def test_a_run_that_waits_in_one_tab_is_added_to_what_another_has_saved(visit):
    first = visit()
    first.script(INPUTS)
    first.wait(4000, 100)
    first.hide()
    second = visit("?g=web_game", beside=first)
    second.press("KeyM")
    second.press(then_ms=1000)
    second.press()
    second.end_run()
    theirs = sections(second.stored())
    catch_up(first, second)
    first.hide(False)
    first.wait(100)
    since = len(first.serial)
    for code in ("ArrowUp", "ArrowRight"):
        first.press(code)
    assert first.share(since)[0] == OFFICIAL and first.notice() == ""
    ours = sections(first.stored())
    assert "t" in ours and "t" not in theirs and ours["w"] == theirs["w"] and ours["f"][0] == MUTE


def test_a_tab_whose_writes_failed_does_not_overwrite_what_another_then_saved(visit):
    first = visit(before=FULL)
    first.page.evaluate("globalThis.full = true")
    first.keys(*["KeyM"] * 9)
    assert first.page.is_visible("#not-saving")
    second = visit(beside=first)
    share = play_tower(second)
    catch_up(first, second)
    first.page.evaluate("globalThis.full = false")
    first.keys("KeyM", "KeyM")
    assert first.last_share() == share and first.page.is_hidden("#not-saving")


def test_with_storage_blocked_it_says_not_saving_and_plays_on(visit):
    tab = visit(before=BLOCKED, reduced_motion="reduce")
    assert tab.page.inner_text("#not-saving") == "NOT SAVING" and tab.page.is_visible("#not-saving")
    assert tab.shell("play web_game") == ["ok"]
    tab.press(then_ms=1000)
    tab.press()
    assert "reduced motion: True" in tab.serial and "Score 1" in tab.end_run()[1]
    tab.wait(5000, 200)
    assert tab.shows("NOT SAVING")
    assert "w" in sections(tab.shell("save")[0].split()[1])  # so a backup can still rescue it


def test_a_newer_save_is_left_alone_and_a_damaged_one_is_replaced(visit):
    newer = record(0, version=2)
    tab = visit(before=holding(newer), reduced_motion="reduce")
    assert tab.until("The save is from a newer Tapdeck") and tab.stored() == newer
    tab.page.evaluate("localStorage['tapdeck.save'] = 'not hex'")
    tab.reload().keys("KeyM")
    assert settings(tab) & MUTE
    tab.page.evaluate("text => localStorage['tapdeck.save'] = text", record(0)[:-2])
    tab.keys("KeyM")
    assert not settings(tab) & MUTE and "c" in sections(tab.stored())


def test_a_backup_moves_from_the_page_to_a_board_and_back(visit, tmp_path):
    tab = visit()
    share = play_tower(tab)
    tab.page.click("#open-menu")
    with tab.page.expect_download() as download:
        tab.page.click("#back-up")
        tab.wait(200)
    with boot(now=f"{NOON:%Y-%m-%dT%H:%M}") as board:
        assert board.ask(backup.line(backup.read(Path(download.value.path()))))[-1] == "ok"
        assert board.ask("share")[1:3] == share[:2]
        line = board.ask("save")[0]
    file = tmp_path / "backup.txt"
    file.write_text(
        f"{line[:70]}\r\n{line[70:]}\r\nok\r\n", "utf-16"
    )  # as PowerShell saves a terminal's lines

    other = visit()
    other.page.click("#open-menu")
    other.page.set_input_files("#backup-file", file)
    other.page.wait_for_selector("#backup-status:has-text('unchanged until')")
    assert other.stored() is None
    other.page.click("#restore")
    other.wait(200)
    assert other.page.inner_text("#backup-status") == "Restored."
    assert other.reload().last_share() == share


def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(visit):
    tab = visit(before=holding(record(MUTE)))
    saved = tab.stored()
    tab.page.click("#open-menu")
    for text, cause in [
        ("", "not a backup"),
        ("save 0", "not a backup"),
        ("save 00\nplay lanes", "not a backup"),
        ("00" * 3000, "not a backup"),
        ("save 0011", "not a Tapdeck save"),
        (record(1)[:-2] + "00", "damaged"),
        (record(1, version=2), "newer version"),
    ]:
        tab.page.fill("#backup", text)
        tab.page.evaluate("restore.click()")
        tab.wait(100)
        assert cause in tab.page.inner_text("#backup-status"), text
    assert tab.stored() == saved


def test_the_systems_reduced_motion_reaches_a_game_and_ends_with_the_wish(visit):
    tab = visit("?g=web_game", reduced_motion="reduce")
    tab.press(then_ms=1000)
    assert "reduced motion: True" in tab.serial
    tab.end_run()
    tab.page.emulate_media(reduced_motion="no-preference")
    for _ in range(500):  # the browser tells the page with its next real frame
        if not settings(tab):
            break
        tab.page.wait_for_timeout(10)
    assert tab.shell("play web_game") == ["ok"]
    tab.press(then_ms=1000)
    assert "reduced motion: False" in tab.serial


def test_the_players_own_choice_of_motion_outlasts_the_systems(visit):
    tab = visit(before=holding(record(REDUCED_MOTION)), reduced_motion="reduce")
    tab.page.emulate_media(reduced_motion="no-preference")
    assert settings(tab.reload()) == REDUCED_MOTION

    tab.page.emulate_media(reduced_motion="reduce")
    assert tab.reload().shell(f"save {record(0)}") == ["ok"]
    assert settings(tab.reload()) == 0
