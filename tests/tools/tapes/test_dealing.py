"""The setups here are spelled as the first release's console, `run`, `levels play` and party wrote them."""

import pytest

from command import tapdeck
from owngames import GAME, write_game
from tapdeck import schedule
from tapdeck.build import Build
from tapdeck.games.cups.pack import read_record
from tapdeck.ticket import Ticket
from tapdeck_tools import games, tapes
from taping import record

HOUR, DAY, ICE_DAY = 499488, 20812, 20750
LATE_HOUR = 499700
RECORD = read_record(games.load("cups").reader(), 3).hex()


def verdict(game, kind, value, setup, ticker="", mods=None):
    cartridge, build = games.load(game), Build(game, kind, value, ticker)
    mods = build.mods(cartridge.rules) if mods is None else mods
    session = cartridge.session(Ticket(build, mods, bytes.fromhex(setup)))
    session.step(0)
    return tapes.judge(tapes.find([("", session.result().tape(""))])[0].tape)


@pytest.mark.parametrize(
    "run",
    [
        ("stacker", "d", DAY, ""),
        ("stacker", "d", ICE_DAY, "0100"),
        ("stacker", "s", 5, ""),
        ("stacker", "s", 5, "0001"),
        ("cups", "h", HOUR, "04", "nvda"),
        ("cups", "d", DAY, "01"),
        ("cups", "d", DAY, "05"),
        ("cups", "s", 5, "01"),
        ("cups", "s", 5, "09"),
        ("cups", "h", LATE_HOUR, "08", "nvda"),
        ("cups", "d", LATE_HOUR // 24, "0d"),
        ("cups", "d", LATE_HOUR // 24, "1d"),
        ("cups", "h", LATE_HOUR, "18", "nvda"),
        ("cups", "s", 5, "19"),
        ("cups", "l", 20, "1e001409000409"),
        ("cups", "l", 0, "13000003030303" + RECORD),
        ("cups", "l", 20, "0e001409000409"),
        ("cups", "l", 1, "02000109000409"),  # played again, with later charges
        ("cups", "l", 500, "0601f400000000"),
        ("cups", "l", 0, "03000003030303" + RECORD),
        ("cups", "l", 9999, "07270f03030303" + RECORD),
        ("stackfall", "d", DAY, "01"),
        *(("stackfall", "s", 5, f"0{lanes}") for lanes in range(1, 8)),
        ("lanes", "d", DAY, ""),
        ("lanes", "h", LATE_HOUR, "01", "msft"),
        ("remix", "s", 5, ""),
    ],
    ids=lambda run: "-".join(map(str, run))[:32],
)
def test_a_run_that_is_dealt_passes(run):
    found = verdict(*run)
    assert (found.problem, found.outdated) == ("", False)


@pytest.mark.parametrize(
    "run",
    [
        ("remix", "h", LATE_HOUR, "", "meta"),
        ("lanes", "h", LATE_HOUR, "", "msft"),
        ("lanes", "d", LATE_HOUR // 24, ""),
        ("cups", "h", LATE_HOUR, "00", "nvda"),
        ("cups", "h", LATE_HOUR, "04", "nvda"),
        ("cups", "d", LATE_HOUR // 24, "01"),
    ],
    ids=lambda run: "-".join(map(str, run)),
)
def test_what_a_console_with_the_first_line_up_deals_later_passes_as_outdated(run):
    found = verdict(*run)
    assert (found.problem, found.outdated, found.standard) == ("", True, False)
    assert "older line-up" in found.manner()


@pytest.mark.parametrize("ticker", schedule.TICKERS)
def test_any_channel_may_be_practised_at_any_hour(ticker):
    assert tapes.judge(record(schedule.build_for(ticker, HOUR), steps=1, player="idle")).problem == ""


@pytest.mark.parametrize(
    "run",
    [
        ("stacker", "d", ICE_DAY, ""),
        ("stacker", "d", DAY, "0001"),
        ("stacker", "h", HOUR, "0001", "tsla"),
        ("stacker", "h", HOUR, "", "own"),
        ("stacker", "h", HOUR, "", "ibm"),
        ("stacker", "h", HOUR, "", "tsla", ()),
        ("stacker", "s", 5, "0101"),
        ("stacker", "s", 5, "", "", ("regrow",)),
        ("stacker", "l", 5, ""),
        ("cups", "h", HOUR, "01", "nvda"),  # with no clock
        ("cups", "d", DAY, "02000109090909"),
        ("cups", "d", DAY, "03000103030303" + RECORD),
        ("cups", "l", 500, "02000100000000"),  # level 1, called 500
        ("cups", "l", 1, "02000100000000ff"),
        ("cups", "l", 1, "03000109090909" + RECORD),
        ("cups", "l", 0, "01"),
        ("cups", "h", HOUR, "08", "nvda"),  # the second campaign, before its time
        ("cups", "h", HOUR, "10", "nvda"),  # and long taps
        ("cups", "h", LATE_HOUR, "10", "nvda"),  # the first campaign, after its time
        ("cups", "h", LATE_HOUR, "01", "nvda"),
        ("stackfall", "h", HOUR, "07", "aapl"),
        ("stackfall", "d", DAY, "03"),
        ("stackfall", "s", 5, "00"),
        ("stackfall", "s", 5, "09"),
        ("lanes", "d", DAY, "00"),
        ("lanes", "h", HOUR, "01", "msft"),  # a finish, before there was one
        ("lanes", "h", LATE_HOUR, "", "meta"),
        ("lanes", "h", LATE_HOUR, "", "msft", ()),
        ("remix", "h", LATE_HOUR, "", "msft"),
        ("stacker", "d", LATE_HOUR // 24, "0001"),
    ],
    ids=lambda run: "-".join(map(str, run))[:32],
)
def test_a_run_that_is_never_dealt_fails(run):
    assert verdict(*run).problem.startswith("not that build: ")


@pytest.mark.parametrize("name", ["paint.py", "lanes.py", "tsla.py"])
@pytest.mark.parametrize("build", ["--hour 499488", "--date 2026-12-25", "--seed 1", "--level 2"])
def test_whatever_run_deals_of_an_own_game_passes(tmp_path, name, build):
    extras = 'DATA = "levels.bin"\ndef setup_for(kind, value):\n    return kind.encode()\n'
    game = write_game(tmp_path, name, GAME.replace("setup):", "setup, read):") + extras)
    (tmp_path / "levels.bin").touch()
    (tmp_path / "tape").write_text(tapdeck("run", game, *build.split(), "--json").json["tape"])
    assert tapdeck("verify", tmp_path / "tape", "--game", game).code == 0
