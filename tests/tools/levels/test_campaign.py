from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from command import tapdeck
from cups_reference import CUPS, Reference, design, random_design
from tapdeck.games.cups import modes
from tapdeck.games.cups.level import Level
from tapdeck.games.cups.pack import read_record
from tapdeck.games.cups.rules import Board
from tapdeck_tools import players
from tapdeck_tools.levels import campaign, files, folders, generate, solver
from tapdeck_tools.levels.packs import CAMPAIGN, unpack


@pytest.fixture(scope="module")
def shipped():
    return unpack(CAMPAIGN)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("count", [60, pytest.param(600, marks=pytest.mark.slow)])
def test_the_solver_agrees_with_brute_force_on_small_levels(count):
    dice = Random(count)
    answers = []
    for _ in range(count):
        level = random_design(dice, ((2, 3, 2), (3, 3), (2, 2, 2)))
        answer, model = solver.solve(level.level()), Reference(level)
        assert answer.winnable is model.winnable()
        for cell in answer.cells:
            assert model.order[cell] in model.legal()
            model = model.after(model.order[cell])
        assert answer.winnable is (not model.pile and not any(model.pegs))
        answers.append(answer.winnable)
    assert min(answers.count(True), answers.count(False)) > count // 10


def test_the_solver_tries_other_cells_than_a_groups_first():
    level = design("G1 G1 r1", "R1 G2", pegs=1, peg_cups=1)
    assert not solver.solve(level.level()).needs_stick
    answer = solver.solve(level.level(mirror=True))
    assert (answer.winnable, answer.needs_stick, answer.cells[0]) == (True, True, 2)


def test_the_width_proof_sees_groups_that_only_come_to_light_later():
    level = design("g1 b1 / y1 R1 g1 / b1 y1", "R1 G2 B2 Y2").level()
    assert solver.stays_narrow(level, 6, 999)
    assert not solver.stays_narrow(level, 5, 999)


def test_the_campaign_has_500_balanced_levels_that_fit_the_screen(shipped):
    assert len(shipped) == modes.LEVELS == 500
    assert [level.number for level in shipped if level.obstacle()] == []


@pytest.mark.parametrize(
    ("variation", "word"),
    [("cut-outs", "Gaps"), ("mystery", "?"), ("locks", "locks"), ("capacities", "sizes")],
)
def test_each_variation_is_first_met_with_its_lesson_by_level_ten(shipped, variation, word):
    first = next(level.number for level in shipped if generate.VARIATIONS[variation](level))
    assert first <= 10
    assert word in modes.LESSONS[first]


def test_the_pile_grows_while_the_pegs_shrink(shipped):
    hundreds = [shipped[at : at + 100] for at in range(0, 400, 100)]
    stacks = [fmean(sum(cell.cups > 0 for cell in level.cells) for level in band) for band in hundreds]
    assert stacks == sorted(set(stacks))
    assert all(a.pegs >= b.pegs and a.pegs * a.peg_cups >= b.pegs * b.peg_cups for a, b in pairwise(shipped))
    assert (shipped[0].pegs, shipped[-1].pegs) == (4, 2)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(1, 501, 100))
def test_the_solvers_answer_wins_every_level_through_the_real_game(shipped, first):
    for number in range(first, first + 100):
        game = CUPS.create(0, (), modes.make_setup(modes.CAMPAIGN, False, number))  # no charges
        level = game.board.level
        assert list(level.solution) == solver.walk(level, solver.solve(level).cells).places
        assert max(level.solution) <= 12
        assert sum(1 for _ in players.play(game, CUPS.bot(game), 18_000)) < 18_000
        assert (game.ending, game.board.left) == (modes.CLEARED, 0), number


@pytest.mark.slow
def test_every_mirror_image_is_won_by_the_solution_that_it_carries():
    content = CAMPAIGN.read_bytes()
    for number in range(1, 501):
        board = Board(Level(read_record(lambda at, size: content[at : at + size], number), True, b"WCPOYBGR"))
        for place in board.level.solution:
            assert place < board.count
            board.move(board.moves[place])
        assert board.left == 0, number


@pytest.mark.slow
def test_difficulty_rises(shipped):
    dice = Random(0)
    rates = [solver.win_rate(level.level(), 200, dice) for level in shipped]
    bands = [fmean(rates[at : at + 50]) for at in range(0, 500, 50)]
    assert min(rates[:10]) > 0.5
    assert bands[-1] < 0.15
    assert bands == sorted(bands, reverse=True)


@pytest.mark.slow
def test_the_shipped_campaign_is_what_the_generator_makes(tmp_path):
    report = tapdeck("levels", "generate", "--pack", tmp_path / "all.bin", "--json").json
    assert (tmp_path / "all.bin").read_bytes() == CAMPAIGN.read_bytes()
    assert (report["duplicate_rate"], report["stages"]["last resort"], len(report["difficulty"])) == (
        0,
        0,
        10,
    )


def test_a_level_does_not_depend_on_the_others(shipped):
    assert campaign.make(campaign.SEED, campaign.ATTEMPTS, 250).design == shipped[249]


def test_the_same_seed_gives_the_same_bytes_and_the_report_tells_what_was_made(tmp_path):
    outcome = tapdeck("levels", "generate", "--count", 12, "--seed", 7, "--out", tmp_path / "a", "--json")
    text = tapdeck("levels", "generate", "--count", 4, "--seed", 7, "--out", tmp_path / "b").out
    tapdeck("levels", "generate", "--count", 4, "--seed", 8, "--out", tmp_path / "c")
    assert contents(tmp_path / "b").items() < contents(tmp_path / "a").items()
    assert not contents(tmp_path / "c").items() & contents(tmp_path / "a").items()
    assert outcome.json["stages"] == {"as asked": 12, "loosened": 0, "last resort": 0}
    assert outcome.json["first_levels"] == {"cut-outs": 3, "mystery": 6, "locks": 9, "capacities": 4}
    assert "mystery never" in text
    assert tapdeck("levels", "validate", tmp_path / "a").code == 0


def test_with_no_attempts_the_last_resort_is_still_solved():
    for number in (1, 9, 500):
        made = campaign.make(1, 0, number)
        assert made.stage == "last resort"
        assert solver.solve(made.design.level()).winnable


def test_a_recoloured_mirror_counts_as_a_duplicate():
    levels = [design("R1 G2", "R1", "G2"), design("Y2 B1", "B1", "Y2"), design("R2 G1", "R2", "G1")]
    made = [campaign.Made(level, b"", "as asked", 1) for level in levels + levels[:1]]
    assert generate.report(made)["duplicate_rate"] == 0.5


def test_generate_keeps_levels_that_are_there_unless_forced(tmp_path):
    tapdeck("levels", "generate", "--count", 3, "--out", tmp_path)
    before = contents(tmp_path)
    refused = tapdeck("levels", "generate", "--count", 2, "--out", tmp_path)
    assert (refused.code, contents(tmp_path)) == (2, before)
    assert "--force" in refused.err
    assert tapdeck("levels", "generate", "--count", 2, "--out", tmp_path, "--force").code == 0
    assert sorted(contents(tmp_path)) == ["Level_1.json", "Level_2.json"]


@pytest.mark.slow
def test_the_exported_campaign_reads_back_and_validates_without_a_warning(shipped, tmp_path):
    assert tapdeck("levels", "export", tmp_path, "--json").json["count"] == 500
    assert [files.load(path) for path in folders.level_files(tmp_path)] == shipped
    outcome = tapdeck("levels", "validate", tmp_path, "--json")
    assert outcome.code == 0
    assert [row["level"] for row in outcome.json if row["warnings"]] == []
