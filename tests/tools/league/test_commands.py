"""The host's side: `serve`, and the jobs of `league`."""

import shutil
import socket
import sqlite3
import stat
from contextlib import closing

import pytest

from command import tapdeck
from leagues import DATE_TEXT, HOUR, NO_PAGE, live, running, tower
from tapdeck_tools.league import database, host
from tapdeck_tools.serving import network


def names(league, route=f"hours/{HOUR}"):
    return [(rank, name) for rank, name, _ in league.client().table(route)]


def test_a_removed_name_leaves_every_table_and_cannot_be_used_until_it_is_restored(league):
    rude, bo = league.client(), league.client()
    for make in (live, tower):
        rude.send(make(900), "Rude")
        bo.send(make(500), "Bo")
    routes = (f"hours/{HOUR}", "days/today", "weeks/today")
    assert (
        league.command("league", "remove", "--name", " RUDE").out
        == "Removed the name 'Rude' and its entries.\n"
    )
    assert [names(league, route) for route in routes] == [[(1, "Bo")]] * 3
    assert rude.send(live(900), "Rude").refusal == (403, "removed")
    for player in (rude, bo):
        assert player.send(live(1000), "Rude").refusal == (403, "name")
    assert league.command("league", "code", "--name", "Rude").code == 2
    league.command("league", "restore", "--name", "rude")
    assert [names(league, route) for route in routes] == [[(1, "Rude"), (2, "Bo")]] * 3


def test_a_removed_entry_gives_way_to_the_players_next_best_and_to_the_runs_true_owner(league):
    thief, ada = league.client(), league.client()
    thief.send(live(400), "Thief")
    thief.send(live(900, "Ada"), "Thief")
    assert ada.send(live(900, "Ada")).refusal == (409, "copy")
    [row] = league.command("league", "list", "--hour", HOUR, "--json").json
    done = league.command("league", "remove", "--entry", row["entry"])
    assert done.out.startswith(f"Removed entry 2 (Thief, {row['score']} in stacker {DATE_TEXT} ")
    assert thief.send(live(900), "Thief").refusal == (403, "removed")
    assert ada.send(live(900, "Ada"))["rank"] == 1
    lines = league.command("league", "list", "--hour", HOUR).out.splitlines()
    assert [line.split()[:2] + line.split()[3:] for line in lines[1:]] == [
        ["Rank", "Entry", "Name"],
        ["1", "3", "Ada"],
        ["2", "1", "Thief"],
    ]


def test_removal_from_a_closed_table_hides_a_row_and_moves_nobody_up(league):
    league.client().send(live(900), "Rude")
    league.client().send(live(500), "Bo")
    league.close_hour()
    for what in (("--name", "Rude"), ("--entry", 1)):
        league.command("league", "remove", *what)
        assert names(league) == [(2, "Bo")] and b"Rude" not in league.client().get("/api/hours").body
        league.command("league", "restore", *what)
        assert names(league) == [(1, "Rude"), (2, "Bo")]


def test_a_backup_of_a_running_league_is_one_private_file_that_restores_it(league, tmp_path):
    ada = league.client()
    ada.send(live(500), "Ada")
    backup = tmp_path / "copies/monday.db"
    backup.parent.mkdir()
    assert league.command("league", "backup", backup).code == 0
    assert list(backup.parent.iterdir()) == [backup]
    for path in (backup, league.folder / database.FILE, league.folder):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0
    before = backup.read_bytes()
    ada.send(live(900), "Bo")
    assert league.command("league", "backup", backup).code == 2 and backup.read_bytes() == before
    (tmp_path / "new").mkdir()
    shutil.copy(backup, tmp_path / "new" / database.FILE)
    with running(tmp_path / "new") as restored:
        assert names(restored) == [(1, "Ada")]
        assert restored.client().send(live(700), "Ada").refusal == (403, "name")
        ada.port = restored.port
        assert ada.send(live(700), "Ada")["ok"]


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs `serve` up to where it would take requests."""
    monkeypatch.setattr(host.vm, "find", lambda: None)
    monkeypatch.setattr(host.site, "files", lambda *given, **more: NO_PAGE)
    monkeypatch.setattr(host, "_run", lambda server, listener: bound.append(listener.getsockname()[0]))
    monkeypatch.setattr(host, "_LOCK_S", 0)
    bound = []

    def serve(*words):
        done = tapdeck("serve", "--port", 0, "--data", tmp_path / "league", *words)
        done.bound = bound
        return done

    return serve


def test_serve_listens_on_the_loopback_with_no_prizes_unless_told_otherwise(serve, monkeypatch):
    done = serve()
    assert done.bound == ["127.0.0.1"] and "Only this computer" in done.out and "Prizes" not in done.out
    monkeypatch.setattr(network, "own_addresses", lambda: ["192.168.1.20"])
    done = serve("--host", "0.0.0.0", "--pot", ".25")
    assert done.bound[1] == "0.0.0.0" and "Only this computer" not in done.out
    assert "Play at http://192.168.1.20:" in done.out and "Prizes: 0.25 SOL an hour" in done.out
    monkeypatch.setenv("TAPDECK_URL", "https://example.org/")
    assert "links go to https://example.org/" in serve().out


@pytest.mark.parametrize(
    "words",
    [
        ("--pot", "0"),
        ("--pot", "1,5"),
        ("--join-code", "---"),
        ("--host", ""),
        ("--url", "club"),
        ("--rate", 0),
    ],
)
def test_a_bad_option_is_named_before_anything_is_made(serve, tmp_path, words):
    done = serve(*words)
    assert done.code == 2 and words[0] in done.err and not list(tmp_path.iterdir())


def test_a_taken_port_and_a_league_in_use_are_named(serve, league):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port: cannot listen" in serve("--port", taken.getsockname()[1]).err
    assert "another server is using this league" in serve().err


def _newer(path):
    with database.opened(path.parent, create=True) as db:
        db.execute("PRAGMA user_version = 2")


def _foreign(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE notes (text)")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (_newer, "from a newer version (schema 2)"),
        (_foreign, "not a league's database"),
        (lambda path: path.write_text("my notes" * 99), "not a database"),
    ],
)
def test_a_file_that_is_not_this_versions_database_is_named_and_left_alone(serve, tmp_path, make, cause):
    path = tmp_path / "league" / database.FILE
    path.parent.mkdir()
    make(path)
    before = path.read_bytes()
    for done in (serve(), tapdeck("payouts", "--hour", 1, "--data", path.parent)):
        assert done.code == 2 and str(path) in done.err and cause in done.err
    assert path.read_bytes() == before


def test_jobs_name_what_is_missing_and_make_nothing(league, tmp_path):
    assert "nobody has the name 'Ada'" in league.command("league", "remove", "--name", "Ada").err
    assert "there is no entry 1" in league.command("league", "restore", "--entry", 1).err
    assert "no runs of a game 'flapy'" in league.command("league", "list", "--game", "flapy").err
    done = tapdeck("league", "list", "--data", tmp_path / "typo")
    assert done.code == 2 and "there is no league here" in done.err and not (tmp_path / "typo").exists()


def test_the_page_is_served_once_until_it_changes_and_the_cookie_is_secure_behind_https(league):
    ada = league.client()
    page = ada.get("/")
    assert page.body == NO_PAGE["index.html"] and page.headers["Content-Type"] == "text/html; charset=utf-8"
    assert ada.request("GET", "/", If_None_Match=page.headers["ETag"]).status == 304
    assert ada.get("/tapdeck.zip").body == b"PK" and ada.get("/api/health")["hour"] == HOUR
    assert ada.get("/league").headers["Location"] == "league/"
    assert "Secure" not in ada.get("/api/league").headers["Set-Cookie"]
    assert "Secure" in ada.request("GET", "/api/league", X_Forwarded_Proto="https").headers["Set-Cookie"]
