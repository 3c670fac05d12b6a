import gc

import pytest

from command import tapdeck
from cups_reference import write_level
from deck import boot, utc
from tapdeck.games.cups.cursor import MENU, RESTART
from tapdeck.games.cups.progress import Progress
from tapdeck.tape import parse
from tapdeck_emulator import drive
from tapdeck_tools import tapes
from tapdeck_tools.levels.packs import pack_folder

OWN = "lib/tapdeck/games/cups/own.bin"


@pytest.fixture
def start():
    decks = []

    def make(saved=None, own=None):
        files = drive.shipped() | ({} if own is None else {OWN: own})
        decks.append(deck := boot(settings={"TAPDECK_START": "play cups"}, drive=files))
        if saved:
            deck.restore(C=saved)
        return deck

    yield make
    for deck in decks:
        deck.close()


def running(deck):
    deck.run(700)
    kind = deck.modules["tapdeck.games.cups.play"].CupJam
    return next(it for it in gc.get_referrers(kind) if isinstance(it, kind) and not it.over)


def win(deck, settle_ms=3600):
    game = running(deck)
    for _ in range(3000):
        if game.ending:
            break
        if not game.busy:
            deck.tap(game.board.level.solution[game.moves])
            deck.hold()
        deck.run(200)
    deck.run(settle_ms)


def use(deck, tool):
    game = running(deck)
    for _ in range(20):
        if game.cursor.tool != tool:
            deck.tap()
    deck.hold()


def test_every_fifth_level_earns_a_charge_of_a_booster_that_is_unlocked():
    progress = Progress(b"")
    news = {level: words for level in range(1, 31) if (words := progress.advance())}
    assert list(news) == [4, 7, 11, 14, 15, 20, 25, 30]
    assert (news[15], progress.charges) == ("+1 Pull Forward", b"\4\4\4\4")


def test_progress_goes_on_to_the_next_level_and_outlasts_the_power(start):
    deck = start()
    deck.pick("Campaign")
    win(deck)
    assert deck.shows("Cleared!")
    assert deck.shared()[0] == "Cup Jam level 1"
    deck.pick("Next")
    assert deck.shows("Level 2")
    use(deck, MENU)
    deck.restart(utc("2026-12-26T10:00"))
    assert deck.shows("1 of 500 cleared")
    assert deck.shows("level 2")
    assert deck.shows("3 stars")


def test_the_first_releases_progress_stays_cleared(start):
    deck = start(b"\0\xea\0\1\2\3\4")
    assert deck.shows("234 of 500 cleared")
    deck.pick("Campaign")
    game = running(deck)
    assert (game.setup.number, game.setup.charges) == (235, b"\1\2\3\4")


def test_each_level_keeps_its_best_stars_and_a_later_versions_bytes_are_kept():
    progress = Progress(bytes(132) + b"later")
    ratings = [(1, 2), (2, 3), (1, 1), (1, 3), (500, 1), (2, 3)]
    assert [progress.rate(*it) for it in ratings] == [True, True, False, True, True, False]
    assert progress.as_bytes() == bytes(7) + b"\x0f" + bytes(123) + b"\x40later"
    assert Progress(progress.as_bytes()).stars(2, 500) == 4


def test_a_result_that_is_entered_again_leaves_a_restored_save_alone(start):
    saved = b"\0\1\0\1\2\3\4"
    deck = start(saved)
    backup = deck.ask("save")[0]
    deck.restore(C=b"\0\3\0\0\0\0\0")
    deck.pick("Campaign")
    win(deck)
    for line in (backup, "play list"):
        assert deck.ask(line)[-1] == "ok"
        assert deck.shows("Cleared!")
        assert deck.sections()["C"] == saved


@pytest.mark.slow
def test_a_booster_unlocks_and_its_spent_charge_is_saved(start):
    deck = start(b"\0\3\0\0\0\0\0")
    deck.pick("Campaign")
    assert running(deck).cursor.offered & 15 == 0
    win(deck)
    assert deck.shows("New booster: Shuffle")
    deck.pick("Next")
    use(deck, 0)
    use(deck, RESTART)
    use(deck, MENU)
    deck.run(500)
    deck.restart(utc("2026-12-26T10:00"))
    deck.pick("Campaign")
    assert running(deck).setup.charges == b"\2\0\0\0"


@pytest.mark.slow
def test_replaying_an_earlier_level_earns_only_its_stars(start):
    saved = b"\0\xea\0\1\2\3\4"
    deck = start(saved)
    deck.pick("Replay a level", "Levels 1 to 100", "Levels 11 to 20", "Level 20")
    win(deck)
    assert deck.shared()[0] == "Cup Jam level 20"
    assert deck.sections()["C"] == saved + b"\0\0\0\0\xc0"


@pytest.mark.slow
def test_the_last_level_has_no_next_and_can_be_shared(start):
    deck = start(b"\1\xf3\0\0\0\0\0")
    deck.pick("Campaign")
    win(deck)
    assert deck.shows("You have cleared them all!")
    assert not deck.shows("Next")
    assert Progress(deck.sections()["C"]).stars(500, 500) == 3
    deck.pick("Share")
    deck.run(3000)
    assert "Cup Jam level 500" in deck.scan()[0]


@pytest.mark.slow
def test_the_daily_level_is_the_desktops(start):
    deck = start()
    deck.pick("Daily level")
    deck.tap()
    win(deck)
    desktop = tapdeck("run", "cups", "--date", "2026-12-25", "--json").json
    assert deck.shared()[1] == desktop["share"].splitlines()[1]


@pytest.mark.slow
def test_own_levels_play_from_the_deployed_pack_and_a_jam_offers_another_go(start, tmp_path):
    trap = {"boardColors": ["GBR"], "boardStacks": ["666"], "boardMystery": ["..?"], "bufferSlotCount": 1}
    write_level(tmp_path)
    write_level(
        tmp_path,
        2,
        **trap,
        trayBoxes=["R", "G", "B"],
        trayRows=3,
    )
    deck = start(own=pack_folder(tmp_path))
    deck.pick("Own levels", "Level 2")
    game = running(deck)
    game.setup.charges[:] = bytes(4)
    deck.hold()
    deck.run(3500)
    assert deck.shows("Jammed")
    assert deck.shared()[0] == "Cup Jam level 2 (own level)"
    assert "C" not in deck.sections()
    deck.pick("Again")
    assert running(deck).board.cups == [6, 6, 6]


def test_rows_with_nothing_behind_them_are_hidden(start):
    deck = start()
    assert deck.shows("Back") and not deck.shows("Own levels") and not deck.shows("Replay a level")


def test_unreadable_own_levels_are_explained(start):
    deck = start(own=b"CUPS\7\0\1")
    deck.pick("Own levels")
    assert deck.shows("Deploy them again")


@pytest.mark.slow
def test_with_auto_scan_taps_alone_work_the_menus_and_the_game(start):
    deck = start()
    deck.pick("Back", "Back", "Settings", "Auto-scan")
    deck.ask("play cups")

    def choose(label):
        for _ in range(40):
            if deck.lit(label):
                return deck.tap()
            deck.run(400)
        raise AssertionError(label)

    choose("Campaign")
    game = running(deck)
    for _ in range(200):
        if not game.busy and game.cursor.cell >= 0:
            deck.tap()
        deck.run(100)
        if game.over:
            break
    deck.run(600)
    assert deck.sections()["C"][:2] == b"\0\1"
    choose("Menu")
    choose("Daily level")
    deck.tap()
    deck.mash_to_result()
    assert tapes.judge(parse(deck.shared()[-1])).auto_scan
    deck.wait_for("Tap: more", 3)
    deck.tap()
    choose("Back")
    assert deck.shows("Campaign")


@pytest.mark.slow
def test_nine_levels_cleared_are_nine_after_switching_off_as_the_last_result_appears(start):
    deck = start()
    deck.pick("Campaign")
    for _ in range(8):
        win(deck)
        deck.pick("Next")
    win(deck, settle_ms=0)
    while not deck.shows("Share"):
        deck.run(5)
    deck.restart(utc("2026-12-26T10:00"))
    assert deck.shows("9 of 500 cleared")


def test_a_daily_level_leaves_stackers_ghosts_alone(start):
    deck = start()
    ghosts = {tag: tag.encode() * 12 for tag in "gh"}
    deck.restore(**ghosts)
    deck.pick("Daily level")
    deck.tap()
    win(deck)
    assert deck.shows("New best!")
    assert ghosts.items() <= deck.sections().items()
