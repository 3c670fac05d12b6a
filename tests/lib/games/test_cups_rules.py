from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cups_reference import Reference, design, random_design
from tapdeck.games.cups import boosters
from tapdeck.games.cups.level import LOCK, ROOM, SIZE, Level, row_starts
from tapdeck.games.cups.rules import DRAIN, HIDDEN, MERGE, SEAL, TO_PEG, TO_TRAY, Board
from tapdeck_tools.levels.design import letter


def board(*words, **properties):
    return Board(design(*words, **properties).level())


def legal(it):
    return it.moves[: it.count]


def pegs(it):
    return [letter(peg) * (peg >> ROOM) for peg in it.pegs[: it.peg_count]]


def queues(it):
    return [
        [[letter(tray), tray >> ROOM & 255, tray >> LOCK] for tray in it.trays[front:end]]
        for front, end in zip(it.fronts, it.ends, strict=True)
    ]


def events(it, cell):
    it.choose(cell)
    log = [(event, it.target) for event in iter(it.tick, 0)]
    it.survey()
    return log


@pytest.mark.parametrize(
    ("lengths", "starts"),
    [
        ([3, 4, 3], [1, 0, 1]),
        ([4, 3, 4], [0, 1, 0]),
        ([3, 3, 3, 3], [0, 1, 0, 1]),
        ([3, 4, 5, 4], [2, 1, 0, 1]),
    ],
)
def test_a_shorter_row_or_else_an_odd_one_sits_to_the_right(lengths, starts):
    assert row_starts(lengths) == starts


def test_the_middle_of_a_flower_touches_all_six():
    near = design("R1 R1 / R1 R1 R1 / R1 R1", "R7").level().neighbours()
    assert near[3] == (0, 1, 2, 4, 5, 6)
    assert near[0] == (1, 2, 3)


def test_a_group_merges_feeds_one_by_one_and_leaves_the_rest_in_the_chosen_cell():
    it = board("R2 R3 G1 R1", "R2 G1 R4", pegs=1, peg_cups=1)
    assert events(it, 1) == [(MERGE, 1), (TO_TRAY, 0), (TO_TRAY, 0), (SEAL, 0), (TO_PEG, 0)]
    assert it.cups == [0, 2, 1, 1]


def test_a_cut_out_keeps_stacks_apart():
    assert legal(board("R1 . R1", "R2")) == [0, 2]


def test_a_cup_takes_the_leftmost_unlocked_tray():
    assert events(board("R1 . R3", "R2", "R2"), 0) == [(TO_TRAY, 0)]
    assert events(board("R1 . R3", "R2@1", "R2"), 0) == [(TO_TRAY, 1)]


def test_a_peg_of_its_colour_comes_before_an_empty_one_further_left():
    it = board("G1 B1 R1 B2 Y1", "R1 G1 Y1 B3", pegs=3, peg_cups=2)
    for cell in (0, 1, 2):
        it.move(cell)
    assert pegs(it) == ["", "B", ""]
    it.move(3)
    assert pegs(it) == ["B", "BB", ""]


def test_seals_and_drains_cascade_from_the_left_before_the_next_cup():
    it = board("G3 R2", "R1 G2 G1 R1", pegs=2, peg_cups=2)
    it.move(0)
    sealing, draining = (SEAL, 0), (DRAIN, 0)
    pouring = (TO_TRAY, 0)
    assert events(it, 1) == [
        pouring,
        sealing,
        draining,
        draining,
        sealing,
        draining,
        sealing,
        pouring,
        sealing,
    ]
    assert it.left == 0


def test_a_move_needs_room_for_one_cup():
    it = board("G3 B1 R1", "R1 G3 B1", pegs=1, peg_cups=2)
    assert legal(it) == [0, 1, 2]
    it.move(0)
    assert legal(it) == [2]


def test_access_mode_one_buries_the_middle_until_a_neighbour_empties():
    flower = ("G1 G1 / G1 R1 B1 / B1 B1", "R1 G3 B3")
    assert legal(board(*flower)) == [0, 3, 4]
    it = board(*flower, rim_only=1)
    assert legal(it) == [0, 4]
    it.move(0)
    assert legal(it) == [3, 4]
    assert 3 in legal(board(". G1 / G1 R1 B1 / B1 B1", "R1 G2 B3", rim_only=1))


def test_a_mystery_neither_merges_nor_plays_until_a_neighbour_empties():
    it = board("R1 r2 r1 .", "R4")
    assert legal(it) == [0]
    it.move(0)
    assert (it.cups, legal(it)) == ([0, 2, 1, 0], [1])


def test_a_lock_counts_every_tray_sealed_since_the_start():
    it = board("R1 B1 G1", "R1 B1", "G1@2", pegs=0)
    it.move(0)
    assert legal(it) == [1]
    it.move(1)
    assert legal(it) == [2]


@settings(max_examples=120)
@given(st.integers(0, 2**32))
def test_every_move_agrees_with_a_second_reading_of_the_rules(seed):
    dice = Random(seed)
    level = random_design(dice)
    it, model = Board(level.level()), Reference(level)
    while True:
        assert [model.order[cell] for cell, head in enumerate(it.heads) if head in legal(it)] == model.legal()
        assert it.cups == [model.pile.get(place, ("", 0))[1] for place in model.order]
        assert [bool(flags & HIDDEN) for flags in it.flags] == [
            place in model.hidden for place in model.order
        ]
        assert (pegs(it), queues(it)) == (["".join(peg) for peg in model.pegs], model.queues)
        if not it.count:
            break
        place = dice.choice(model.legal())
        model = model.after(place)
        dice.choice((events, Board.move))(it, model.order.index(place))


@settings(max_examples=120)
@given(st.integers(0, 2**32))
def test_cups_are_conserved_at_every_event_boosters_included(seed):
    dice = Random(seed)
    level = random_design(dice)
    it = Board(level.level())
    start = Counter({colour: cups for colour, (cups, _) in level.balance().items()})
    for _ in range(25):
        if it.count and dice.random() < 0.7:
            it.choose(dice.choice(legal(it)))
        else:
            it.unsettled = dice.choice(boosters.BOOSTERS)[0](it, dice.randrange(6), True)
        while it.tick():
            loose = Counter(
                "".join(map(str.__mul__, map(letter, it.level.inks), it.cups)) + "".join(pegs(it))
            )
            packed = Counter("".join(letter(t) * ((t >> SIZE & 255) - (t >> ROOM & 255)) for t in it.trays))
            assert loose + packed == start
            assert loose.total() == it.left
        it.survey()


@pytest.mark.parametrize("salt", range(20))
def test_shuffle_always_changes_the_queues_but_not_begun_or_locked_trays(salt):
    it = board("R1 G3 R1 B1 Y1", "R2 G1 B1@4", "G1 G1 Y1")
    it.move(0)
    before = queues(it)
    assert boosters.shuffle(it, salt, True)
    after = queues(it)
    assert after != before
    assert (after[0][0], after[0][2]) == (["R", 1, 0], ["B", 1, 4])
    assert sorted(after[0] + after[1]) == sorted(before[0] + before[1])


def test_extra_peg_unlock_and_pull_forward():
    it = board("R1 G1 R1 B1 Y1", "R2 G1 B1@3", "Y1@2", pegs=0)
    it.move(0)
    assert boosters.extra_peg(it, 0, True)
    assert pegs(it) == [""]
    assert boosters.pull_forward(it, 0, True)
    assert boosters.unlock(it, 0, True)
    assert queues(it) == [[["G", 1, 0], ["R", 1, 0], ["B", 1, 3]], [["Y", 1, 0]]]


@pytest.mark.parametrize(
    ("booster", "pick", "queue"),
    [(0, 0, "R1 R1 R1"), (1, 0, "R3"), (2, 0, "R3"), (3, 0, "R1 R1 R1"), (3, 0, "R1 R2@1"), (3, 1, "R1 R2")],
)
def test_a_booster_that_would_change_nothing_refuses(booster, pick, queue):
    it = board("R3", queue, extra_pegs=0)
    before = queues(it), pegs(it)
    assert not boosters.BOOSTERS[booster][0](it, pick, True)
    assert (queues(it), pegs(it)) == before


def test_a_mirror_reverses_the_rows_and_keeps_who_touches_whom():
    level = design("R1 G2 B3 / Y4 O5 P6 / C7 w8", "R1")
    plain, mirrored = level.level(), level.level(mirror=True)
    assert list(mirrored.cups) == [3, 2, 1, 6, 5, 4, 8, 7]

    def touching(it):
        return {(it.cups[cell], it.cups[n]) for cell, near in enumerate(it.neighbours()) for n in near}

    assert touching(plain) == touching(mirrored)


@settings(max_examples=150)
@given(st.data())
def test_a_damaged_record_is_read_or_refused(data):
    record = bytearray(design("R1 g2 / . R1", "R2", "G2@1").record())
    record[data.draw(st.integers(0, len(record) - 1))] = data.draw(st.integers(0, 255))
    try:
        level = Level(bytes(record[: data.draw(st.sampled_from((9, 20, 99, 99, 99)))]))
    except ValueError:
        return
    assert len(Board(level).cups) == sum(level.lengths)
