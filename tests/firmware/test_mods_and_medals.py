"""What a game may add to its title card and its result."""

import pytest

from deck import PROBE, RESULT, boot
from tapdeck_emulator.reading import ink_of


def probe(folder, more):
    path = folder / "extra.py"
    path.write_text(PROBE.read_text() + more)
    return path


@pytest.mark.parametrize(
    "mods",
    [
        ("fog", "ice"),
        ("a very long first name", "and a long second one"),
        ("a name that is too long for one row", "b"),
    ],
)
def test_the_card_explains_each_dealt_mod_in_turn(tmp_path, mods):
    lines = ("You see less of the road ahead", "Everything slides")
    with boot(games=[probe(tmp_path, f"MODS = {mods}\nMOD_LINES = {lines}")]) as deck:
        deck.ask("play extra")
        for at in (0, 1, 0):
            assert (deck.shows(lines[at]), deck.shows(lines[1 - at])) == (True, False)
            assert ink_of(deck.playfield(), mods[at][:6]) != ink_of(deck.playfield(), mods[1 - at][:6])
            assert deck.shows("Counts presses.") and deck.shows("Tap: play")
            deck.run(2100)
        deck.tap()
        deck.wait_for(RESULT)


def test_only_the_dealt_mods_are_explained_each_by_its_own_line(tmp_path):
    mods = tuple(f"mod{letter}" for letter in "ABCDEFGH")
    more = f"MODS = {mods}\nMOD_LINES = tuple('Line of ' + mod[-1] for mod in MODS)"
    with boot(games=[probe(tmp_path, more)]) as deck:
        deck.ask("play extra")
        dealt = {mod[-1] for mod in mods if deck.shows(mod)}
        explained = set()
        for _ in range(4):
            explained |= {mod[-1] for mod in mods if deck.shows("Line of " + mod[-1])}
            deck.run(2050)
        assert explained == dealt and len(dealt) >= 2


def finish(folder, score, more):
    more += f"\nProbe.step = lambda self, keys: self.__dict__.update(score={score}, over=True)"
    deck = boot(games=[probe(folder, more)])
    deck.ask("play extra")
    deck.tap()
    deck.wait_for(RESULT)
    return deck


@pytest.mark.parametrize("marks", ["", "\nProbe.marks = lambda self: bytes(50)"])
@pytest.mark.parametrize(
    ("score", "words"),
    [
        (9, ["No medal", "Bronze at 10"]),
        (10, ["Bronze medal", "Silver at 25"]),
        (25, ["Silver", "Gold at 50000000"]),
        (50000000, ["Gold medal"]),
    ],
)
def test_the_result_names_the_medal_and_the_score_of_the_next(tmp_path, score, words, marks):
    with finish(tmp_path, score, "MEDALS = (10, 25, 50000000)" + marks) as deck:
        assert [word for word in words + ["Score", RESULT] if not deck.shows(word)] == []


@pytest.mark.parametrize("more", ["", "MEDALS = 3", "MEDALS = ('a', 'b', 'c')", "MOD_LINES = ('one',)"])
def test_without_sound_medals_or_lines_the_game_plays_and_shows_none(tmp_path, more):
    with finish(tmp_path, 9, more) as deck:
        assert deck.shows("New best!") and not deck.shows("medal")
