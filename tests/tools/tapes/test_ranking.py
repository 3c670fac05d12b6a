import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck.build import Build
from tapdeck.tape import Tape
from tapdeck_tools.tapes.ranking import Entry, player_of, standings


def entry(name, score, inputs, day=1):
    return Entry(Tape(Build("stacker", "d", day), 1, 0, b"", name, inputs, score))


def table(*entries, **options):
    places = standings(entries, **options).places
    return [(place.rank, place.player.name, place.player.score, place.prize) for place in places]


@pytest.mark.parametrize(
    "spelling",
    [
        "ZOË K",
        " Zoë \t K",
        "Zoë\u00a0K",
        "Zoe\u0308\u3000K",
        "\u202aZoë K\u202c",
        "Zo\u200bë K\ufe0f",
        "\uff3aoë K",
    ],
)
def test_a_name_is_one_player_however_it_is_spelled(spelling):
    assert player_of(spelling) == player_of("Zoë K") != player_of("Zoe K")


@pytest.mark.parametrize("name", ["", " ", "\u200b", "\u3164", "\u2800"])
def test_a_name_that_shows_nothing_wins_nothing(name):
    assert table(entry(name, 5, "9"), pot=9) == [(1, "anonymous", 5, 0)]


def test_ties_go_to_fewer_steps_and_then_the_name_and_so_does_the_remainder():
    entries = entry("Abe", 5, "55556"), entry("cy", 5, "55555"), entry("Bo", 5, "45556"), entry("bo", 1, "9")
    assert table(*entries, pot=8) == [(1, "Bo", 5, 3), (2, "cy", 5, 3), (3, "Abe", 5, 2)]


def test_nameless_runs_push_no_name_out_of_the_prizes():
    entries = (
        entry("", 9, "9"),
        entry("", 8, "8"),
        entry("", 7, "7"),
        entry("anonymous", 6, "6"),
        entry("Al", 5, "5"),
    )
    assert table(*entries, pot=9, top=1) == [(1, "anonymous", 9, 0), (4, "anonymous", 6, 9)]


@pytest.mark.parametrize("inputs", ["55555", "2035555", "5z15555"])
def test_a_copy_is_known_however_its_inputs_are_spelled(inputs):
    first, copy = entry("Zoe", 5, "55555"), entry("Aaron", 5, inputs)
    result = standings([first, copy])
    assert ([place.player.name for place in result.places], result.copies) == (["Zoe"], [(copy, first)])


def test_the_same_inputs_are_no_copy_on_another_day_or_with_one_press():
    entries = (
        entry("A", 2, "55555"),
        entry("B", 2, "55555", day=2),
        entry("C", 0, "555"),
        entry("D", 0, "555"),
    )
    assert [name for _, name, _, _ in table(*entries)] == ["A", "B", "C", "D"]


@given(
    st.lists(st.tuples(st.sampled_from(["", "A", "a", "B", "C"]), st.integers(1, 5), st.integers(1, 2))),
    st.integers(0, 100),
    st.integers(1, 3),
)
def test_every_run_is_accounted_for_and_the_whole_pot_is_paid(runs, pot, top):
    entries = [entry(name, score, f"5555{score}", day) for name, score, day in runs]
    result = standings(entries, pot, top)
    field = result.places + result.below
    listed = [best for place in field for best in place.player.best]
    listed += [one for one, _ in result.copies + result.beaten]
    told = [(one.tape.name.lower(), one.tape.score, one.tape.build.value) for one in listed]
    assert sorted(told) == sorted({(name.lower(), score, day) for name, score, day in runs})
    named = any(not place.player.nameless for place in field)
    assert sum(place.prize for place in result.places) == pot * named
