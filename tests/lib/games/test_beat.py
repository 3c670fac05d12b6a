import pytest

from tapdeck.games.beat import rules
from tapdeck.games.beat.deal import compose
from tapdeck.games.beat.song import NOTE, TIE
from tapdeck.rng import Rng
from tapdeck_tools.testing import play

MAJOR = {0, 2, 4, 5, 7, 9, 11}


def notes(song):
    return [slot for slot, kind in enumerate(song.kinds) if kind == NOTE]


def first_note(late_steps):
    run = play("beat", 0)
    due = run.game.song.times[run.game.due]
    return run.play(due + 10, presses=[due - 1 + late_steps])


@pytest.mark.parametrize(
    ("late_steps", "verdict", "score", "lives"),
    [
        (0, rules.GREAT, 3, 4),
        (2, rules.GREAT, 3, 4),
        (-8, rules.EARLY, 1, 4),
        (8, rules.LATE, 1, 4),
        (9, rules.MISS, 0, 3),
    ],
)
def test_a_press_is_judged_by_how_far_it_is_from_its_note(late_steps, verdict, score, lives):
    game = first_note(late_steps).game
    assert (game.verdict, game.score, game.lives) == (verdict, score, lives)


def test_a_press_well_before_the_song_is_free():
    assert play("beat", 60, presses=[10, 30]).game.lives == 4


def test_a_long_note_pays_only_if_it_is_held():
    def gain(hold_steps):
        run = play("beat", bot=True, until=lambda game: game.holding)
        before = run.score
        return run.play(presses=[range(hold_steps)], until=lambda game: not game.holding).score - before

    assert gain(3) == 0 < gain(99)


def test_a_bird_is_in_the_ring_when_its_note_is_due_so_that_it_plays_muted():
    run = play("beat", 0)
    song, slot = run.game.song, run.game.due
    run.play(song.times[slot])
    middle = run.picture.getpixel((40, 64 - 10 * song.wires[slot] - 4))
    assert middle[0] > 240 > middle[1] > 100 > middle[2], "the owl's beak"


@pytest.mark.parametrize("mods", [(), ("presto", "legato"), ("shuffle",)])
def test_every_song_can_be_played_and_ends_on_its_key_note(mods):
    songs = [compose(Rng(seed), mods) for seed in range(60)]
    for song in songs:
        slots = notes(song)
        assert min(song.times[b] - song.times[a] for a, b in zip(slots, slots[1:], strict=False)) >= 10
        assert max(song.pitches) <= 36 and TIE in song.kinds
        assert (song.pitches[slots[-1]] - song.tonic) % 12 == 0
        waltz = {
            song.pitches[slot] - song.tonic + 2 for slot in slots if song.starts[1] < slot < song.starts[2]
        }
        assert {pitch % 12 for pitch in waltz} <= MAJOR
    assert len({bytes(song.pitches) for song in songs}) == 60
