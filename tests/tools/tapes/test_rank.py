import csv
import io

import pytest

from command import tapdeck
from tapdeck import schedule
from tapdeck.build import Build
from taping import record

HOUR = next(hour for hour in range(499488, 499500) if schedule.live(hour).game == "stacker")
LIVE = schedule.live(HOUR)


@pytest.fixture
def rank(tmp_path):
    def run(tapes, *options):
        (tmp_path / "day").mkdir(exist_ok=True)
        (tmp_path / "day/chat.txt").write_text("\n".join(f"someone: {tape.encode()}" for tape in tapes))
        (tmp_path / "photo.jpg").write_bytes(bytes(range(256)))
        return tapdeck("rank", tmp_path, "--hour", HOUR, *options)

    return run


def test_the_top_ten_share_the_pot_and_the_remainder_goes_by_rank(rank):
    tapes = [record(LIVE, f"p{i:02}", 100 + 150 * i) for i in range(12)]
    rows = rank(tapes, "--pot", 103, "--json").json
    expected = sorted(tapes, key=lambda tape: (-tape.score, tape.steps()))[:10]
    assert [(row["rank"], row["name"], row["score"]) for row in rows] == [
        (at + 1, tape.name, tape.score) for at, tape in enumerate(expected)
    ]
    assert [row["prize"] for row in rows] == [11] * 3 + [10] * 7


def test_each_player_counts_once_and_ties_go_to_fewer_steps_and_then_the_name(rank):
    steps = next(n for n in range(600, 700) if record(LIVE, "", n).score == record(LIVE, "", n + 1).score)
    entries = [("Abe", steps + 1), ("cy", steps), ("Bo", steps), ("bo", 100), ("", 100)]
    rows = rank([record(LIVE, *entry) for entry in entries], "--pot", 9, "--json").json
    assert [(row["name"], row["prize"]) for row in rows] == [
        ("Bo", 3),
        ("cy", 2),
        ("Abe", 2),
        ("anonymous", 2),
    ]


def test_what_is_rejected_is_listed_with_the_reason(rank):
    liar = record(LIVE, "liar", 500)
    liar.score += 5
    tapes = [
        liar,
        record(Build("stacker", "h", HOUR + 1, "tsla"), "late", 500),
        record(schedule.build_for("lanes", HOUR), "elsewhere", 500),
        record(LIVE, "easy", 500, mods=()),
        record(LIVE, "honest", 500),
    ]
    outcome = rank(tapes, "--json")
    assert [row["name"] for row in outcome.json] == ["honest"]
    causes = ["(liar): false score", "(late): it is stacker", "(elsewhere): it is lanes", "(easy): its mods"]
    assert all(cause in line for cause, line in zip(causes, outcome.err.splitlines(), strict=True))


def test_names_stay_text_in_a_spreadsheet_and_a_terminal(rank):
    tapes = [record(LIVE, name, 300) for name in ("=1+1", "007", '[red]a,"b', "z\x1b[2J\nq")]
    rows = list(csv.DictReader(io.StringIO(rank(tapes, "--csv").out)))
    assert [row["name"] for row in rows] == ["'007", "'=1+1", "'[red]a,\"b", "z\\x1b[2J\\nq"]
    table = rank(tapes).out
    assert "[red]a" in table
    assert "\x1b[2J" not in table
