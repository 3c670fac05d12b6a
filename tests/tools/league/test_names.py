import csv
import io
import logging
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leagues import HOUR, live, run_of, tower
from tapdeck import schedule
from tapdeck.tape import MAX_NAME, parse
from tapdeck_tools.league import names
from tapdeck_tools.league.refusal import Refusal


def test_a_name_belongs_to_the_browser_that_first_used_it_in_any_spelling(league):
    ada, other = league.client(), league.client()
    first = ada.send(live(500), "Zoë A")
    assert "HttpOnly" in first.headers["Set-Cookie"] and "SameSite=lax" in first.headers["Set-Cookie"]
    for spelling in ("Zoë A", " zoe\u0308\u00a0 a ", "\u200eZO\u00cb\u200b A"):
        assert other.send(live(900), spelling).refusal == (403, "name")
        assert other.post("names", name=spelling).refusal == (403, "name")
        assert other.post("codes", name=spelling).refusal == (403, "name")
    assert other.send(live(900, "Zoë A")).refusal == (403, "name")
    assert ada.send(live(900), "ZOË A")["name"] == "Zoë A"
    assert ada.send(live(700), "Her brother")["ok"]


def test_a_browser_has_its_token_before_it_claims_a_name_and_only_hashes_are_stored(league):
    ada = league.client()
    assert ada.get("/api/league")["names"] == []
    cookie = ada.cookie
    ada.post("names", name="Ada")
    code = ada.post("codes", name="Ada")["code"]
    assert ada.cookie == cookie and ada.get("/api/league")["names"] == [{"name": "Ada", "wallet": None}]
    stored = b"".join(file.read_bytes() for file in league.folder.iterdir())
    token = cookie.partition("=")[2]
    assert b"Ada" in stored
    for secret in (token.encode(), bytes.fromhex(token), code.encode(), names.plain_code(code).encode()):
        assert secret not in stored


def test_a_code_moves_a_name_once_and_within_an_hour(league):
    old, new, third = (league.client() for _ in range(3))
    assert old.post("codes", name="Ada").refusal == (403, "name")
    old.send(live(500), "Ada")
    old.send(live(550), "Bo")
    replaced = old.post("codes", name="Ada")["code"]
    code = old.post("codes", name="Ada")["code"]
    for wrong in (replaced, "", "-"):
        assert new.post("moves", code=wrong).refusal == (403, "code")
    assert new.post("moves", code=f" {code.lower().replace('-', ' – ')}\n")["name"] == "Ada"
    assert third.post("moves", code=code).refusal == (403, "code")
    assert old.send(live(600), "Ada").refusal == (403, "name")
    assert new.send(live(600), "Ada")["ok"] and old.send(live(650), "Bo")["ok"]
    code = new.post("codes", name="Ada")["code"]
    league.now_s += 3600
    assert third.post("moves", code=code).refusal == (403, "code")


def test_a_new_name_can_replace_an_old_one_and_keep_its_runs(league):
    ada, bo = league.client(), league.client()
    idle = run_of(schedule.live(HOUR), 100, player="idle")
    ada.send(tower(500), "ZED")
    for player, name in [(ada, "ZED"), (bo, "Bo")]:
        player.send(idle, name)
    for player, name, was in [(bo, "Mine", "ZED"), (ada, "bo", "ZED"), (ada, "Ada", "Nobody")]:
        assert player.post("names", name=name, was=was).refusal == (403, "name")
    assert ada.post("names", name="Ada", was="zed")["name"] == "Ada"
    assert [name for _, name, _ in ada.table()] == ["Ada", "Bo"]  # a tie goes by the name
    assert ada.table("weeks/today")[0][1] == "Ada" and ada.send(tower(900), "Ada").refusal == (409, "second")
    assert bo.post("names", name="ZED")["ok"]


def test_the_host_gives_a_code_for_a_name_whose_browser_is_lost(league):
    league.client().send(live(500), "Ada")
    code = league.command("league", "code", "--name", "ada").out
    new = league.client()
    assert new.post("moves", code=code)["name"] == "Ada" and new.send(live(600), "Ada")["ok"]


def test_a_join_code_is_needed_to_enter_but_not_to_look(start):
    ada = start(join_code="Blue-Moon 7").client()
    for join in (None, "", "blue moon", "\ud800é"):
        assert ada.send(live(), "Ada", join=join).refusal == (403, "join")
        assert ada.post("names", name="Ada", join=join).refusal == (403, "join")
    assert ada.send(live(), "Ada", join=" bluemoon7")["rank"] == 1
    about = ada.get("/api/league")
    assert about["join"] is True and b"oon" not in about.body and len(ada.table()) == 1


def test_names_stay_text_in_json_the_terminal_csv_and_the_log(league, caplog):
    caplog.set_level(logging.INFO)
    sent = ["=1+1", '<b>"a",b</b>', "'); DROP TABLE players--", "%s %d", "\U0001f469\u200d\U0001f680"]
    for number, name in enumerate(sent):
        assert league.client().send(live(600 + number), name)["name"] == name
    for name in ("\x1b[2J", "a\0", "\ud800", "x" * 25, "Anonymous"):
        assert league.client().send(live(700), name).refusal == (403, "name")
    assert league.client().send(live(700, "\x1b[2J")).refusal == (403, "name")
    assert league.client().send(live(700), "\u202eevil\nentry 9")["name"] == "evil entry 9"
    forged = parse(live())
    forged.build.game = "\x1b[2J\nentry 10"
    assert league.client().send(forged.encode())["error"].isprintable()
    assert {name for _, name, _ in league.client().table()} == {*sent, "evil entry 9"}
    listing = ("league", "list", "--hour", HOUR)
    cells = [row["name"] for row in csv.DictReader(io.StringIO(league.command(*listing, "--csv").out))]
    assert {"'=1+1", '\'<b>"a",b</b>'} < set(cells) and all(cell[0] in "'e" for cell in cells)
    lines = [*league.command(*listing).out.split("\n"), *caplog.messages]
    assert all(line.isprintable() for line in lines) and sum("%s %d" in line for line in lines) == 2


@given(st.text(st.characters(exclude_categories=()), max_size=40))
def test_any_name_is_refused_or_tidied_to_one_that_a_tape_holds(typed):
    with suppress(Refusal):
        name = names.tidy(typed)
        assert names.tidy(name) == name and len(name) <= MAX_NAME
        assert parse(live(100, name)).name == name


@pytest.mark.parametrize("typed", ["", " \t", "\u200b", "\u3164", "\u200d"])
def test_a_name_that_shows_nothing_is_none(typed):
    assert names.tidy(typed) == ""
