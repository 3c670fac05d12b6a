import pytest
from PIL import Image

from command import tapdeck
from owngames import GAME, write_game
from tapdeck_tools import games
from tapdeck_tools.cli import COMMANDS


@pytest.mark.parametrize("game", games.shipped())
def test_a_run_gives_a_tape_that_verifies(game, tmp_path):
    result = tapdeck("run", game, "--hour", 499488, "--player", "monkey", "--json").json
    assert result["game"] == game
    assert 2 <= len(result["mods"]) <= 4
    (tmp_path / "tape").write_text(result["tape"])
    assert tapdeck("verify", tmp_path / "tape", "--json").json[0]["replayed"] == result["score"]


def test_a_date_and_a_ticker_give_their_seeds():
    daily = tapdeck("run", "stacker", "--date", "2026-10-24", "--json").json
    assert daily["seed"] == 3539700124
    assert daily["share"].startswith("Daily Seed Stacker 2026-10-24 (past date, unofficial)\nHeight ")
    hourly = tapdeck("run", "TSLA", "--hour", "2026-12-25T01:30+01:00", "--json").json
    assert (hourly["game"], hourly["seed"]) == ("stacker", 902798931)


def test_pictures_of_a_run_are_written(tmp_path):
    png, gif = tmp_path / "a.png", tmp_path / "a.gif"
    assert tapdeck("run", "lanes", "--seed", 1, "--player", "idle", "--png", png, "--gif", gif).code == 0
    assert Image.open(png).size == (480, 384)
    assert Image.open(gif).n_frames > 20


def test_seed_prints_what_javascript_does():
    assert tapdeck("seed", "🟩", "--draws", 2, "--json").json == {
        "seed": 3388845121,
        "draws": [1728146981, 2767036131],
    }


def test_the_schedule_lists_the_builds_that_run_plays():
    rows = tapdeck("schedule", "--hour", 499488, "--count", 12, "--json").json
    assert [row["hour"] for row in rows] == list(range(499488, 499500))
    row = next(row for row in rows if row["ticker"] == "msft")
    played = tapdeck("run", "msft", "--hour", row["hour"], "--player", "idle", "--json").json
    assert [played[key] for key in ("game", "seed", "mods")] == [row[key] for key in ("game", "seed", "mods")]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("run chess", "chess: no such game"),
        ("run missing.py", "missing.py: No such file"),
        ("run stacker --date 2026-02-30", "--date"),
        ("run stacker --seed -1", "--seed"),
        ("run stacker --level 3", "no levels"),
        ("run cups --level 501", "--level: there is no level 501"),
        ("run stacker --seed 1 --hour 2", "not allowed with"),
        ("run stacker --png /no/such/folder/a.png", "a.png"),
        ("schedule --hour soon", "--hour"),
        ("seed x --draws many", "--draws"),
        ("dance", "invalid choice"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(words, cause):
    outcome = tapdeck(*words.split())
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    with pytest.raises(SystemExit) as stop:
        tapdeck(command, "--help")
    assert stop.value.code == 0


def test_what_a_game_prints_stays_out_of_the_json(tmp_path):
    game = write_game(tmp_path, source=GAME.replace("self.steps += 1", "self.steps += 1; print('step')"))
    (tmp_path / "tape").write_text(tapdeck("run", game, "--player", "monkey", "--json").json["tape"])
    assert tapdeck("verify", tmp_path / "tape", "--game", game, "--json").json[0]["ok"]


@pytest.mark.parametrize("option", ["--png", "--gif"])
def test_no_picture_replaces_the_game_its_data_or_another_file(tmp_path, option):
    source = GAME.replace("setup):", "setup, read):") + 'DATA = "art.png"\n'
    game = write_game(tmp_path, source=source)
    Image.new("RGB", (1, 1)).save(tmp_path / "art.png")
    (tmp_path / "notes.txt").write_text("mine")
    for victim in (game, tmp_path / "art.png", tmp_path / "notes.txt"):
        before = victim.read_bytes()
        outcome = tapdeck("run", game, option, victim)
        assert (outcome.code, victim.read_bytes()) == (2, before)
        assert f"{option}: {victim}" in outcome.err
    assert [tapdeck("run", game, option, tmp_path / "new").code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(("hour", "game"), [(499607, "remix"), (499608, "swing")])
def test_a_ticker_stands_for_the_game_that_it_carries_at_that_hour(hour, game):
    tape = tapdeck("run", "meta", "--hour", hour, "--player", "idle", "--json").json["tape"]
    assert tape.startswith(f"TAPDECK-1.{game}.")
