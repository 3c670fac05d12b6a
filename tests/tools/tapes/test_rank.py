import csv
import io

import pytest

from command import tapdeck
from owngames import write_game
from tapdeck import schedule
from tapdeck.build import Build
from tapdeck_tools import progress
from tapdeck_tools.tapes import batch
from taping import CASES, record

HOUR = 499496
LIVE = schedule.live(HOUR)  # Stacker
MONDAY = 20808  # 2026-12-21
THREE = [("Ann", 22, 30), ("Bob", 16, 30), ("Zoë K", 7, 30)]


def tower(day):
    return Build("stacker", "d", MONDAY + day)


@pytest.fixture
def rank(tmp_path):
    def run(tapes, *options):
        (tmp_path / "chat.txt").write_text("\n".join(f"someone: {tape.encode()}" for tape in tapes))
        return tapdeck("rank", tmp_path / "chat.txt", *options)

    return run


@pytest.mark.parametrize(
    ("case", "hour", "expected", "told"),
    [
        ("page-collision.txt", 499488, [("Hal8", 670, 45), ("Bob3", 597, 45)], ""),
        ("inbox", HOUR, [("Ann", 22, 23), ("Bob", 16, 23), ("Zoë K", 7, 22), ("Last", 5, 22)], ""),
        ("mail-html-div.html", HOUR, THREE, ""),
        ("qp-flowed.eml", HOUR, THREE, ""),
        ("invisible-lre.txt", HOUR, THREE, ""),
        ("endash-one-cp1252.txt", HOUR, THREE, ""),
        ("title-one.txt", HOUR, THREE, "(Ann): the letter case"),
        ("nameless.txt", HOUR, [("anonymous", score, 0) for score in (22, 16, 7)], "TAPDECK_NAME"),
        ("nbsp-name.txt", HOUR, [("Ann Lee", 22, 90)], ""),
        ("copied.txt", HOUR, [("Zoe", 22, 90)], "copied.txt:2 (Aaron): a copy"),
        ("autoscan.txt", 499499, [("Ann", 58, 90)], ""),
    ],
)
def test_files_as_they_arrive_are_ranked(case, hour, expected, told):
    outcome = tapdeck("rank", CASES / case, "--hour", hour, "--pot", 90, "--json")
    assert [(row["name"], row["score"], row["prize"]) for row in outcome.json] == expected
    assert (outcome.code, outcome.err.count("\n")) == (0, bool(told))
    assert told in outcome.err


@pytest.mark.parametrize("form", [(), ("--csv",), ("--json",)])
def test_auto_scan_is_marked_in_every_form(form):
    assert "auto-scan" in tapdeck("rank", CASES / "autoscan.txt", "--hour", 499499, *form).out


@pytest.mark.parametrize(("options", "prizes"), [((), [11] * 3 + [10] * 7), (("--top", 2), [52, 51])])
def test_the_top_share_the_pot_and_the_others_are_named(rank, options, prizes):
    tapes = [record(LIVE, f"p{i:02}", 300 + 110 * i) for i in range(12)]
    outcome = rank(tapes, "--hour", HOUR, "--pot", 103, "--json", *options)
    order = sorted(tapes, key=lambda tape: (-tape.score, tape.steps()))
    assert [(row["rank"], row["name"], row["score"], row["prize"]) for row in outcome.json] == [
        (at + 1, order[at].name, order[at].score, prize) for at, prize in enumerate(prizes)
    ]
    for tape, line in zip(order[len(prizes) :], outcome.err.splitlines(), strict=True):
        assert f"({tape.name}): rank " in line


def test_what_is_left_out_is_listed_with_the_reason(rank):
    liar = record(LIVE, "liar", 500)
    liar.score += 5
    tapes = [
        liar,
        record(Build("stacker", "h", HOUR + 1, "tsla"), "late", 500),
        record(schedule.build_for("lanes", HOUR), "elsewhere", 500),
        record(LIVE, "easy", 500, mods=()),
        record(LIVE, "honest", 300),
        record(LIVE, "honest", 500),
    ]
    outcome = rank(tapes, "--hour", HOUR, "--json")
    assert [(row["name"], row["steps"]) for row in outcome.json] == [("honest", 500)]
    causes = [
        "(liar): false score",
        "(late): it is stacker",
        "(elsewhere): it is lanes",
        "(easy): not that build",
    ]
    for cause, line in zip([*causes, "their best is at"], outcome.err.splitlines(), strict=True):
        assert cause in line


def test_a_date_ranks_that_days_tower_and_marks_a_second_try(rank):
    tapes = [record(tower(0), "Ann", 400), record(tower(0), "Ann", 900), record(tower(1), "Bo", 900)]
    outcome = rank(tapes, "--date", "2026-12-21", "--json")
    assert [(row["name"], row["score"], row["note"]) for row in outcome.json] == [
        ("Ann", tapes[1].score, "sent 2 runs")
    ]
    assert "(Bo): it is stacker 2026-12-22, not stacker 2026-12-21" in outcome.err


@pytest.mark.slow
def test_fifteen_players_over_a_week_are_one_command(rank):
    days = [f"2026-12-{21 + day}" for day in range(7)]
    played = [(player, day) for player in range(15) for day in range(7) if day != player]
    tapes = {(player, day): record(tower(day), f"p{player:02}", 400 + 40 * player) for player, day in played}
    scores = {
        f"p{player:02}": [tapes[player, day].score if day != player else None for day in range(7)]
        for player in range(15)
    }
    words = tapes.values(), "--from", days[0], "--to", days[-1], "--pot", 100
    rows = rank(*words, "--json").json
    assert {row["name"]: row["scores"] for row in rows} == {
        name: dict(zip(days, week, strict=True)) for name, week in scores.items()
    }
    totals = {name: (sum(filter(None, week)), 7 - week.count(None)) for name, week in scores.items()}
    assert {row["name"]: (row["score"], row["days"]) for row in rows} == totals
    assert [row["score"] for row in rows] == sorted((total for total, _ in totals.values()), reverse=True)
    assert [row["prize"] for row in rows] == [10] * 10 + [0] * 5

    sheet = {
        row["name"]: [row[day] for day in days]
        for row in csv.DictReader(io.StringIO(rank(*words, "--csv").out))
    }
    assert sheet["p02"] == ["" if score is None else str(score) for score in scores["p02"]]
    lines = [line.split() for line in rank(*words).out.splitlines()]
    assert lines[1] == ["Rank", "Name", *(day[5:] for day in days), "Total", "Days", "Prize"]
    (line,) = (line for line in lines if "p02" in line)
    assert line[2:-1] == [*(cell or "-" for cell in sheet["p02"]), str(totals["p02"][0]), "6"]


def test_a_long_league_cuts_no_column(rank):
    lines = rank(
        [record(tower(0), "Ann", 400)], "--from", "2026-11-01", "--to", "2026-12-31"
    ).out.splitlines()
    assert [len(lines[at].split()) for at in (1, 3)] == [2 + 61 + 2] * 2


@pytest.mark.parametrize("when", [("--hour", HOUR), ("--date", "2026-12-21")])
def test_a_game_of_ones_own_is_ranked(tmp_path, when):
    game = write_game(tmp_path)
    runs = [tapdeck("run", game, *when, "--player", player).out for player in ("idle", "bot")]
    (tmp_path / "chat.txt").write_text("".join(runs), "utf-8")
    rows = tapdeck("rank", tmp_path / "chat.txt", *when, "--game", game, "--json").json
    assert [(row["name"], row["score"]) for row in rows] == [("bot", 6), ("idle", 0)]


def test_other_processes_give_the_same_ranking(tmp_path, rank, monkeypatch):
    game = write_game(tmp_path)
    tapes = [record(Build("paint", "d", MONDAY), f"p{n}", 20 * n, game=game) for n in range(2, 6)]
    tapes[1].score += 1
    monkeypatch.setattr(batch, "ALONE_S", 0)
    monkeypatch.setattr(batch, "judge", None)  # this process cannot judge
    outcome = rank(tapes, "--date", "2026-12-21", "--game", game, "--json")
    assert [(row["name"], row["score"]) for row in outcome.json] == [("p5", 5), ("p4", 4), ("p2", 2)]
    assert "(p3): false score" in outcome.err


def test_slow_work_shows_progress_apart_from_the_result(monkeypatch):
    monkeypatch.setattr(progress, "_LOG_EVERY_S", 0)
    outcome = tapdeck("rank", CASES / "inbox", "--hour", HOUR, "--json")
    assert len(outcome.json) == 4
    assert "Looking for tapes in " in outcome.err
    assert outcome.err.splitlines()[-4:] == [f"Replayed {count} of 4 tapes" for count in (1, 2, 3, 4)]


def test_names_stay_text_in_a_spreadsheet_and_a_terminal(rank):
    names = "=1+1", "007", '[red]a,"b', "z\x1b[2J:smile:"
    tapes = [record(LIVE, name, 900 - 150 * at) for at, name in enumerate(names)]
    rows = list(csv.DictReader(io.StringIO(rank(tapes, "--hour", HOUR, "--csv").out)))
    assert [row["name"] for row in rows] == ["'=1+1", "'007", "'[red]a,\"b", "z\\x1b[2J:smile:"]
    table = rank(tapes, "--hour", HOUR).out
    assert "[red]a" in table
    assert "z\\x1b[2J:smile:" in table


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--hour --date --from"),
        ("--hour 1 --date 2026-12-21", "not allowed with"),
        ("--hour 1 --to 2026-12-21", "--to: give"),
        ("--from 2026-12-22 --to 2026-12-21", "2026-12-22 is after"),
        ("--from 2020-12-21 --to 2026-12-21", "at most 366 days"),
        ("--date 21/12/2026", "a date looks like"),
        ("--hour 1 --top 0", "--top"),
        ("--hour 1 --game none.py", "none.py: No such file"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(options, cause):
    outcome = tapdeck("rank", CASES / "copied.txt", *options.split())
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err


def test_a_run_of_an_older_line_up_is_rejected_with_what_to_do(rank):
    build = schedule.build_for("msft", 499700)
    tapes = [record(build, "Ann", 200), record(build, "Bob", 200, setup=b"")]
    outcome = rank(tapes, "--hour", 499700, "--game", "lanes", "--json")
    assert [row["name"] for row in outcome.json] == ["Ann"]
    assert "(Bob): its console deals an older lanes; update it" in outcome.err
