"""What is asked of a first game, and how the checks speak of what they could not judge."""

import pytest

from command import tapdeck
from plain_game import plain_game
from starter import place
from tapdeck_tools.check import child
from tapdeck_tools.check.trial import Trial
from tapdeck_tools.deploy import payload
from tapdeck_tools.measure.meter import runs
from tapdeck_tools.measure.meter.sandbox import Source

BASIC = ["lint", "meta", "replay", "perf"]
BOT = "class Bot:\n    def __init__(self, game): self.game = game\n    def step(self): {}"


def deploy_notes(game, *words):
    words += ("--board", "pygamer", "--game", game, "--dry-run", "--json")
    return tapdeck("deploy", game.parent / "drive", *words).json["notes"]


@pytest.fixture
def judge(tmp_path, monkeypatch):
    """Runs checks in the command's order, in this process and on a few short runs."""
    monkeypatch.setattr(runs, "BUILDS", 8)
    monkeypatch.setattr(runs, "LIMIT_STEPS", 200)
    monkeypatch.setattr("tapdeck_tools.check.trial._GLIMPSE_STEPS", 50)

    def run(names, **lines):
        run.path = plain_game(tmp_path, **lines)
        trial = Trial(Source.find(str(run.path)))
        return {name: child.judge(trial, name) for name in child.CHECKS if name in names}

    return run


@pytest.mark.parametrize("mods", ["", "MODS = ()"])
def test_basic_needs_no_annotations_mods_or_bot(tmp_path, mods):
    outcome = tapdeck("check", "--basic", plain_game(tmp_path, mods), "--json")
    assert outcome.code == 0
    assert [(row["check"], row["ok"], row["judged"]) for row in outcome.json] == [
        (name, True, True) for name in BASIC
    ]
    assert {row["group"] for row in outcome.json} == {"runs on a board"}


@pytest.mark.parametrize("mods", ["", "MODS = ()"])
def test_a_game_with_no_mods_plays_on_the_console_just_as_it_was_written(tmp_path, mods):
    game = plain_game(tmp_path, mods)
    played = tapdeck("play", game, "--now", "2026-10-24T00:10Z", "--press", 1500, "--seconds", 8, "--json")
    assert played.code == 0, played.out + played.err
    (tmp_path / "tape.txt").write_text(serial := "\n".join(played.json["serial"]))
    assert "TAPDECK-1.dot.r1.h" in serial
    assert tapdeck("verify", tmp_path / "tape.txt", "--game", game).code == 0
    assert payload.own_files([game], None) == {"lib/tapdeck/games/dot.py": game.read_bytes()}


def test_a_file_name_that_no_board_loads_fails(tmp_path):
    game = plain_game(tmp_path).rename(tmp_path / "My Game.py")
    verdict = child.judge(Trial(Source.find(str(game))), "meta")
    assert not verdict.ok and "My Game.py: a board cannot load it" in verdict.detail


def test_a_breakpoint_is_named_by_lint_and_deploy_and_stops_no_other_check(tmp_path):
    game = plain_game(tmp_path, step="breakpoint()")
    lint, replay = tapdeck("check", game, "--only", "lint,replay", "--json").json
    assert not lint["ok"] and "no `breakpoint`" in lint["detail"] and replay["ok"]
    assert deploy_notes(game, "--source") == ["dot.py:25: the boards have no `breakpoint`; take it out"]


@pytest.mark.parametrize(
    ("lines", "name", "words"),
    [
        ({"step": "self.steps / 2"}, "lint", "true division"),
        ({"step": "1 // (self.score - 2)"}, "replay", "--player monkey"),
        ({"draw": "1 // (self.score or self.steps - 60)"}, "replay", "--player idle"),
        ({"draw": "self.score += 1"}, "replay", "`draw` changes Dot.score"),
        ({"step": "self.play('coin')"}, "meta", "'coin'"),
        ({"step": "self.last = [keys]"}, "perf", "`step` makes a list"),
    ],
)
def test_basic_still_finds_what_would_break_on_a_board(judge, lines, name, words):
    verdict = judge(BASIC, **lines)[name]
    assert verdict.judged and not verdict.ok and words in verdict.detail


@pytest.mark.parametrize(
    "lines",
    [
        {"step": "self.over = False"},
        {"top": BOT.format("return 0")},
        {"top": BOT.format("self.game.score += 1; return 0")},
        {"top": "TAPE_BYTES = 4"},
        {"top": "SAVED = bytes(1)\nGame.saved = lambda game: bytes([game.score])"},
    ],
    ids=["no end", "a bot that loses", "a bot that cheats", "mashing fills the recorder", "no bot to save"],
)
def test_basic_leaves_alone_what_only_the_arcade_asks(judge, lines):
    assert [verdict.detail for verdict in judge(BASIC, **lines).values() if not verdict.ok] == []


def test_after_a_run_that_does_not_end_the_other_builds_are_still_tried(judge):
    top = "MODS = tuple('abcdefgh')"
    judge([], top=top)
    deals = runs.hourly(runs.load(Source.find(str(judge.path))))
    later = next(mod for deal in deals for mod in deal.mods if mod not in deals[0].mods)
    verdict = judge(["replay"], top=top, step=f"self.over = False\nassert {later!r} not in self.mods")[
        "replay"
    ]
    assert verdict.detail.startswith(place(judge.path, "assert"))


@pytest.mark.slow
def test_the_full_check_has_two_groups_and_says_once_that_there_is_no_bot(tmp_path):
    outcome = tapdeck("check", plain_game(tmp_path))
    rows = [line.split()[:2] for line in outcome.out.splitlines() if not line.startswith("   ")]
    assert [" ".join(row) for row in rows[:-1]] == [
        *("dot: runs", "ok lint", "ok replay", "ok meta", "ok perf"),
        *("dot: ready", "FAIL types", "FAIL mods", "FAIL bot", "? variety", "? idle", "? monkey"),
    ]
    assert "runs on a board" in outcome.out and "ready for the arcade" in outcome.out
    assert outcome.code == 1 and outcome.out.count("Bot") == 1
    assert outcome.out.endswith("3 of 10 checks failed, and 3 could not be judged.\n")


def test_a_check_that_is_not_judged_does_not_pass_and_gives_the_cause_if_no_other_does(tmp_path):
    words = ("check", plain_game(tmp_path), "--only", "variety,idle")
    shown, listed = tapdeck(*words), tapdeck(*words, "--json")
    assert (shown.code, listed.code) == (1, 1)
    assert shown.out.count("not judged") == 2 and shown.out.count("no Bot class") == 1
    assert shown.out.endswith("2 of 2 checks could not be judged.\n")
    assert [(row["ok"], row["judged"]) for row in listed.json] == [(False, False)] * 2


def test_a_game_that_does_not_load_is_told_so_once(judge):
    replay, *others = judge(set(child.CHECKS) - {"lint", "types"}, top="1 // 0").values()
    assert replay.judged and replay.detail.startswith(place(judge.path, "1 // 0"))
    assert {(it.ok, it.judged, it.detail) for it in others} == {(False, False, "not judged: see `replay`")}


def test_a_crash_fails_its_players_check_and_leaves_the_sounds_and_the_speed_unjudged(judge):
    found = judge(["replay", "meta", "perf", "monkey"], step="1 // (self.score - 2)")
    assert [(it.ok, it.judged) for it in found.values()] == [
        (False, True),
        (False, False),
        (False, False),
        (False, True),
    ]
    assert "ZeroDivisionError" in found["monkey"].detail


@pytest.mark.slow
def test_a_game_too_slow_to_play_on_every_build_passes_no_check_of_its_runs(judge):
    found = judge(["replay", "perf"], step="sum(range(45000))")
    assert found["perf"].judged and not found["perf"].ok
    assert not found["replay"].ok and "only 5 builds were played" in found["replay"].detail


@pytest.mark.slow
def test_length_is_limited_only_for_a_game_that_is_copied_as_source(tmp_path):
    game = plain_game(tmp_path, "a = 1\n" * 300)
    assert tapdeck("check", game, "--only", "lint").code == 0
    copied = tapdeck("check", game, "--only", "lint", "--source")
    assert copied.code == 1 and "too many for a board to compile" in copied.out
    (note,) = deploy_notes(game, "--source")
    assert note.startswith("dot.py:1: 32") and "deploy it compiled" in note
    assert deploy_notes(game) == []


def test_basic_refuses_a_check_that_is_not_its_own():
    outcome = tapdeck("check", "--basic", "--only", "types")
    assert outcome.code == 2 and "--basic has no check called 'types'" in outcome.err
