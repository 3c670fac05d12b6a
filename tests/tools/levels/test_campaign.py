from hashlib import sha256
from random import Random
from statistics import fmean

import pytest

from command import tapdeck
from cups_reference import CUPS, Reference, design, random_design
from tapdeck.games.cups import modes
from tapdeck.games.cups.level import Level
from tapdeck.games.cups.pack import pack_end, read_record
from tapdeck.games.cups.rules import Board
from tapdeck_tools import players
from tapdeck_tools.levels import campaign, files, folders, generate, habits, packs, solver
from tapdeck_tools.levels.packs import CAMPAIGN, unpack

FIRST_CAMPAIGN_AT = pack_end(CUPS.reader())
DAILY_LEVELS = range(171, 401)  # on each, par must win gold


@pytest.fixture(scope="module")
def shipped():
    return unpack(CAMPAIGN)


def records(content, start=0):
    return [read_record(lambda at, size: content[at : at + size], number, start) for number in range(1, 501)]


@pytest.fixture(scope="module")
def levels():
    """Each level, and its mirror image in other colours, as a daily may deal it."""
    return [(Level(it), Level(it, True, b"WCPOYBGR")) for it in records(CAMPAIGN.read_bytes())]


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
    bands = [shipped[:10], shipped[10:130], shipped[130:370], shipped[370:]]
    stacks = [fmean(sum(cell.cups > 0 for cell in level.cells) for level in band) for band in bands]
    room = [fmean(level.pegs * level.peg_cups for level in band) for band in bands]
    assert stacks == sorted(set(stacks))
    assert room[0] > 2 * max(room[1:]) - 2
    assert (shipped[0].pegs, shipped[-1].pegs) == (4, 2)


def follow(level, pick):
    """Play to the end by the rules alone. `pick` is given the legal groups as lists of their stacks' cups."""
    board = Board(level)
    while board.count:
        heads = board.moves[: board.count]
        groups = [[n for n, it in zip(board.cups, board.heads, strict=True) if it == at] for at in heads]
        board.move(heads[pick(groups)])
    return board.left == 0


# Written apart from the generator's own.
RULES = {
    "first": lambda groups: 0,
    "last": lambda groups: -1,
    "most cups": lambda groups: groups.index(max(groups, key=sum)),
    "fewest cups": lambda groups: groups.index(min(groups, key=sum)),
    "most stacks": lambda groups: groups.index(max(groups, key=len)),
    "fewest stacks": lambda groups: groups.index(min(groups, key=len)),
}


@pytest.mark.slow
@pytest.mark.parametrize("rule", RULES)
def test_no_thoughtless_rule_wins_a_level_after_the_tenth_or_its_mirror_image(levels, rule):
    """Every daily and hourly level is one of these."""
    won = [at for at, pair in enumerate(levels[10:], 11) if any(follow(it, RULES[rule]) for it in pair)]
    assert won == []


def test_the_first_ten_forgive_until_the_pegs_are_taught(levels):
    forgiving = [at for at in range(1, 11) if follow(levels[at - 1][0], RULES["first"])]
    assert forgiving[:7] == [1, 2, 3, 4, 5, 6, 7]
    assert 8 not in forgiving
    assert "jam" in modes.LESSONS[8]
    dice = Random(0)
    assert min(habits.Table(it).win_rate(habits.digging(dice), 20) for it, _ in levels[:10]) >= 0.7


def test_stacks_are_first_buried_in_the_level_that_tells_of_digging(shipped):
    assert next(level.number for level in shipped if level.rim_only) == 7
    assert "Dig" in modes.LESSONS[7]


def test_the_generators_quick_verdict_on_a_habit_is_what_playing_it_out_gives():
    first = records(CAMPAIGN.read_bytes(), FIRST_CAMPAIGN_AT)
    verdicts = []
    for level in (Level(record) for record in first[::12]):
        verdicts.append(habits.Table(level).wins(habits.THOUGHTLESS["first"]))
        assert verdicts[-1] == follow(level, RULES["first"])
    assert 10 < sum(verdicts) < 32


@pytest.mark.slow
@pytest.mark.parametrize("first", range(1, 501, 100))
def test_every_level_is_won_at_par_through_the_real_game_without_boosters(first):
    for number in range(first, first + 100):
        game = CUPS.create(0, (), modes.make_setup(modes.CAMPAIGN, False, number))  # no charges
        assert max(game.board.level.solution) <= 12
        assert sum(1 for _ in players.play(game, CUPS.bot(game), 18_000)) < 18_000
        assert (game.ending, game.board.left, game.stars) == (modes.CLEARED, 0, 3), number
        assert number not in DAILY_LEVELS or game.score >= CUPS.rules.MEDALS[2], number


@pytest.mark.slow
def test_every_mirror_image_is_won_by_the_solution_that_it_carries(levels):
    for number, (_, mirrored) in enumerate(levels, 1):
        board = Board(mirrored)
        for place in mirrored.solution:
            assert place < board.count
            board.move(board.moves[place])
        assert board.left == 0, number


def test_par_is_the_fewest_moves_that_brute_force_finds_with_one_button():
    def fewest(board):
        position, counts = solver.save(board), []
        for cell in board.moves[: board.count]:
            solver.restore(board, position)
            board.move(cell)
            counts.append(1 + fewest(board) if board.left else 1)
        return min(counts, default=99)

    dice = Random(3)
    pars = []
    for _ in range(40):
        level = random_design(dice, ((2, 3, 2), (3, 3))).level()
        pars.append(len(solver.shortest(level, 9999)) or 99)
        assert pars[-1] == min(99, fewest(Board(level)))
    assert len(set(pars)) > 4


@pytest.mark.slow
def test_difficulty_rises_and_thought_beats_luck(levels):
    dice = Random(0)
    tables = [habits.Table(level) for level, _ in levels]
    digging, luck = (
        [fmean(it.win_rate(habit, 5) for it in tables[at : at + 98]) for at in range(10, 500, 98)]
        for habit in (habits.digging(dice), habits.chance(dice))
    )
    assert digging == sorted(digging, reverse=True)
    assert digging[0] > 2 * digging[-1]
    assert all(thought > 1.5 * chance for thought, chance in zip(digging, luck, strict=True))


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 10, 100, 250, 500])
def test_the_shipped_campaign_is_what_the_generator_makes(number):
    """All 500 take minutes. No level depends on another."""
    made = campaign.make(campaign.SEED, campaign.ATTEMPTS, number)
    assert made.record == read_record(CUPS.reader(), number)


def test_the_first_campaign_is_as_it_was_released():
    released = packs.pack(records(CAMPAIGN.read_bytes(), FIRST_CAMPAIGN_AT))
    assert sha256(released).hexdigest() == "512c6ae0d5883c6702f0e6f51d08fa04c576286232d04efdfc7375b2976497e7"


def test_generating_into_the_shipped_file_keeps_the_first_campaign(tmp_path):
    (path := tmp_path / "campaign.bin").write_bytes(CAMPAIGN.read_bytes())
    assert tapdeck("levels", "generate", "--count", 2, "--pack", path, "--force").code == 0
    assert len(unpack(path)) == 2
    assert path.read_bytes().endswith(CAMPAIGN.read_bytes()[FIRST_CAMPAIGN_AT:])


@pytest.mark.parametrize("wanted", [[b""], [b"aaaaa", b"abab"], [bytes(range(256))], [b"\0" * 1000, b"\1"]])
def test_a_squeezed_pack_gives_back_its_records(wanted):
    content = packs.squeeze(wanted)
    numbers = range(1, len(wanted) + 1)
    assert [read_record(lambda at, size: content[at : at + size], it) for it in numbers] == wanted


@pytest.mark.parametrize("pairs", [b"\1\1\0\0" + bytes(508), b"\0\0"], ids=["a loop", "cut off"])
def test_a_damaged_table_of_pairs_is_refused(tmp_path, pairs):
    (tmp_path / "own.bin").write_bytes(packs.pack([b"\1"], pairs))
    outcome = tapdeck("levels", "export", tmp_path / "out", "--pack", tmp_path / "own.bin")
    assert outcome.code == 2
    assert "own.bin: the pack is damaged" in outcome.err


def test_the_same_seed_gives_the_same_bytes_and_the_report_tells_what_was_made(tmp_path):
    outcome = tapdeck("levels", "generate", "--count", 7, "--seed", 7, "--out", tmp_path / "a", "--json")
    text = tapdeck("levels", "generate", "--count", 4, "--seed", 7, "--out", tmp_path / "b").out
    tapdeck("levels", "generate", "--count", 4, "--seed", 8, "--out", tmp_path / "c")
    assert contents(tmp_path / "b").items() < contents(tmp_path / "a").items()
    assert not contents(tmp_path / "c").items() & contents(tmp_path / "a").items()
    assert outcome.json["stages"] == {"as asked": 7, "loosened": 0, "last resort": 0}
    assert outcome.json["first_levels"] == {"cut-outs": 3, "mystery": 6, "locks": None, "capacities": 4}
    assert outcome.json["thoughtless_wins"] == [1, 2, 3, 4, 5, 6, 7]
    assert "mystery never" in text
    assert tapdeck("levels", "validate", tmp_path / "a").code == 0


def test_with_no_attempts_the_last_resort_is_still_solved():
    for number in (1, 9, 500):
        made = campaign.make(1, 0, number)
        assert made.stage == "last resort"
        assert solver.solve(made.design.level()).winnable


def test_a_recoloured_mirror_counts_as_a_duplicate():
    levels = [design("R1 G2", "R1", "G2"), design("Y2 B1", "B1", "Y2"), design("R2 G1", "R2", "G1")]
    made = [campaign.Made(level, b"", "as asked", 2, 1, 1, True) for level in levels + levels[:1]]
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
