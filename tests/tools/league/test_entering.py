"""Which tapes count, as a player's program sees it."""

from pathlib import Path

import pytest

import web_game
from command import tapdeck
from leagues import CLOSES_S, DATE_TEXT, DAY, HOUR, hour_of, live, run_of, tower, until
from tapdeck import schedule
from tapdeck.build import DATE, SEED, Build
from tapdeck.build import HOUR as HOURLY
from tapdeck.share import pages
from tapdeck.tape import parse
from tapdeck_tools.tapes import judge
from taping import record


def score(tape):
    return parse(tape).score


def test_a_tape_is_answered_with_its_rank_and_a_players_best_counts(league):
    ada, bo = league.client(), league.client()
    low, middle, high = live(400), live(700), live(1000)
    assert score(low) < score(middle) < score(high)
    assert ada.send(middle, "Ada").json == {
        "ok": True,
        "rank": 1,
        "name": "Ada",
        "score": score(middle),
        "best": score(middle),
        "again": False,
        "game": "stacker",
        "hour": HOUR,
    }
    assert bo.send(high, "Bo")["rank"] == 1
    worse = ada.send(low, "Ada")
    assert (worse["rank"], worse["score"], worse["best"]) == (2, score(low), score(middle))
    assert ada.table() == ada.table("hours/now") == [(1, "Bo", score(high)), (2, "Ada", score(middle))]
    assert [row["mine"] for row in ada.get("/api/hours/now").json] == [False, True]


@pytest.mark.slow
def test_every_games_live_hour_has_a_table(league):
    ada = league.client()
    for hour in sorted(map(hour_of, schedule.LINE_UP)):
        league.now_s = hour * 3600
        tape = record(schedule.live(hour))
        assert ada.send(tape.encode(), "Ada")["game"] == tape.build.game
        assert ada.table(f"hours/{hour}") == [(1, "Ada", tape.score)]
    assert len({hour["game"] for hour in ada.get(f"/api/hours?before={hour + 1}").json}) == 12


def test_a_tape_is_found_in_a_link_a_share_text_or_its_pages(league):
    forms = [
        lambda tape: f"https://example.org/#{tape.replace('.', '%2E')}",
        lambda tape: f"Beat this!\r\n> {tape[:50]}\r\n> {tape[50:]} \U0001f7e9\r\n{tape}",
        lambda tape: "\n".join(reversed(pages(tape, "https://example.org/" + "a" * 130 + "#"))),
    ]
    for number, form in enumerate(forms):
        tape = live(600 + number, f"Board {number}")
        answer = league.client().send(form(tape))
        assert (answer["name"], answer["score"]) == (f"Board {number}", score(tape))


def test_a_wrong_tape_is_refused_with_its_cause_and_claims_no_name(league):
    false, easy = parse(live()), record(schedule.live(HOUR), steps=600, mods=())
    false.score += 1
    other_channel = run_of(schedule.build_for("msft", HOUR), 100)
    for text, reason, cause in [
        (false.encode(), "tape", "false score"),
        (easy.encode(), "tape", "not that build"),
        (live()[:-9], "tape", "cut off"),
        (live().replace(".i", ".i1"), "tape", "damaged"),
        ("hello \ud800", "tape", "no tape"),
        (live(500) + live(600), "tape", "2 tapes"),
        (other_channel, "build", "no table"),
        (run_of(Build("stacker", SEED, 1), 100), "build", "no table"),
        (run_of(Build("cups", DATE, DAY), 100), "build", "no table"),
    ]:
        answer = league.client().send(text, "Ada")
        assert answer.refusal == (422, reason) and cause in answer["error"]
    assert league.client().table() == []
    assert league.client().send(live(), "Ada")["ok"]


@pytest.mark.parametrize(
    ("make", "starts_s", "closes_s"),
    [(live, HOUR * 3600, CLOSES_S), (tower, DAY * 86400, (DAY + 1) * 86400 + 300)],
)
def test_a_tape_counts_from_the_start_until_five_minutes_after_the_end(league, make, starts_s, closes_s):
    league.now_s = starts_s - 1
    early = league.client().send(make(500), "Ada")
    assert early.refusal == (409, "early") and early.headers["Retry-After"] == "1"
    league.now_s = starts_s
    assert league.client().send(make(500), "Ada")["rank"] == 1
    league.now_s = closes_s - 1
    assert league.client().send(make(700), "Bo")["rank"] == 1
    league.now_s = closes_s
    late = league.client().send(make(900), "Cy")
    assert late.refusal == (409, "late") and ":05 UTC" in late["error"]


def test_a_closed_hour_stays_closed_if_the_clock_goes_back(league):
    league.client().send(live(500), "Ada")
    league.close_hour()
    league.now_s -= 1800
    assert league.client().send(live(700), "Bo").refusal == (409, "late")


def test_only_a_players_first_tower_counts(league):
    ada = league.client()
    assert ada.send(tower(400), "Ada")["date"] == DATE_TEXT
    assert ada.send(tower(900), "ADA").refusal == (409, "second")
    assert ada.table(f"days/{DATE_TEXT}") == ada.table("days/today") == [(1, "Ada", score(tower(400)))]


def test_the_same_inputs_under_a_second_name_are_refused_unless_they_are_one_press(league):
    league.client().send(live(600, "Ada"))
    respelled = parse(live(600, "Cy"))
    respelled.inputs = "00" + respelled.inputs  # two runs of no steps
    for tape, name in [(live(600, "Ada"), "Bo"), (live(600), None), (respelled.encode(), None)]:
        assert league.client().send(tape, name).refusal == (409, "copy")
    idle = run_of(schedule.live(HOUR), 100, player="idle")
    assert [league.client().send(idle, name)["rank"] for name in ("Bo", "Cy")] == [2, 3]


def test_sending_a_tape_twice_changes_nothing_whoever_sends_it_and_when(league):
    ada = league.client()
    for tape in (live(), tower()):
        first = ada.send(tape, "Ada").json
        assert (
            ada.send(tape, "Ada").json == league.client().send(tape, " ada").json == first | {"again": True}
        )
    league.close_hour()
    assert ada.send(live(), "Ada")["again"]
    assert league.command("league", "remove", "--entry", 3).code == 2


def test_runs_with_no_name_are_listed_each_by_itself(league):
    anyone = league.client()
    assert [anyone.send(live(steps))["again"] for steps in (400, 900, 400)] == [False, False, True]
    assert [name for _, name, _ in anyone.table()] == ["anonymous"] * 2


def test_tapes_are_hidden_until_the_close_and_then_replay_under_the_tables_name(league):
    ada = league.client()
    ada.send(live(600, "BRD"), "Ada")
    ada.send(tower(), "Ada")
    league.now_s = CLOSES_S - 1
    for route in (f"hours/{HOUR}", "days/today", "weeks/today", "hours"):
        shown = ada.get(f"/api/{route}").body
        assert b"Ada" in shown and b"TAPDECK" not in shown
    league.close_hour()
    tape = parse(ada.get(f"/api/hours/{HOUR}").json[0]["tape"])
    assert tape.name == "Ada" and judge(tape).replayed == score(live())
    assert ada.get("/api/hours").json[0]["winner"]["tape"] == tape.encode()
    assert ada.get("/api/days/today").json[0]["tape"] is None


def test_a_week_adds_up_the_towers_from_monday_to_sunday(league):
    ada, bo = league.client(), league.client()
    monday = DAY - 3
    for day in (monday - 1, monday, monday + 6, monday + 7):
        league.now_s = day * 86400
        ada.send(tower(500, day=day), "Ada")
        if day == monday:
            bo.send(tower(600, day=day), "Bo")
    scores = [score(tower(500, day=day)) for day in (monday, monday + 6)]
    assert ada.table(f"weeks/{DATE_TEXT}") == [
        (1, "Ada", sum(scores)),
        (2, "Bo", score(tower(600, day=monday))),
    ]
    until(lambda: ada.get("/api/days/2027-01-11").json[0]["tape"])
    assert ada.get("/api/weeks/2027-01-17").json[0]["days"] == [
        {"date": "2027-01-11", "score": scores[0], "tape": tower(500, "Ada", monday)},
        {"date": "2027-01-17", "score": scores[1], "tape": None},  # the grace has not passed
    ]


def test_a_table_has_ten_rows_unless_more_are_asked_for_or_the_callers_own(league):
    players = [league.client() for _ in range(12)]
    for number, player in enumerate(players):
        player.send(live(600 + number), f"P{number}")
    everyone = players[0].table("hours/now?top=1000")
    last = players[int(everyone[-1][1][1:])]
    assert [rank for rank, _, _ in everyone] == list(range(1, 13))
    assert last.table() == everyone[:10]
    assert last.table("hours/now?mine") == everyone[:10] + everyone[-1:]


def test_a_hosts_game_has_tables_of_its_own_and_a_tape_never_loads_code(start, tmp_path, monkeypatch):
    file = Path(web_game.__file__)
    tape = record(Build(file.stem, HOURLY, HOUR, "own"), "Ada", 300, "monkey", game=file)
    monkeypatch.chdir(tmp_path)
    (tmp_path / file.name).write_text("open('ran', 'w')")
    league = start()
    for name in (file.stem, file.name, str(tmp_path / file.name), "os"):
        named = parse(tape.encode())
        named.build.game = name
        assert league.client().send(named.encode()).refusal == (422, "build")
    assert not (tmp_path / "ran").exists()
    ada = start(game_files=[file]).client()
    assert ada.send(tape.encode())["rank"] == 1
    assert ada.table() == [] and ada.table(f"hours/now?game={file.stem}") == [(1, "Ada", tape.score)]


def test_the_schedule_names_each_hours_build(league):
    hours = league.client().get("/api/schedule?count=12").json
    listed = tapdeck("schedule", "--hour", HOUR, "--json").json
    keys = ("hour", "ticker", "game", "mods")
    assert [[hour[key] for key in keys] for hour in hours] == [[hour[key] for key in keys] for hour in listed]
    assert "jelly" in hours[0]["mods"] and hours[0]["title"] == "Jelly Stacker"
