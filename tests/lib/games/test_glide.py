from functools import cache

import pytest

from tapdeck.arcade import BAD, FLAG, PERFECT
from tapdeck.games import glide
from tapdeck.games.glide.bot import Bot
from tapdeck.games.glide.cave import DOWN_GUST, EXIT, FLOOR_SPIKE, RING, ROOF_SPIKE, UP_GUST, Cave
from tapdeck_tools import players
from tapdeck_tools.testing import play

SPIKES = (ROOF_SPIKE, FLOOR_SPIKE)
GUSTS = (DOWN_GUST, UP_GUST)


def cave(seed, mods=()):
    """(roof, floor, thing) of every column, in pixels."""
    dug = Cave(seed, mods)
    columns = []
    while dug.dug < EXIT:
        dug.dig()
        at = dug.dug % 32
        columns.append((dug.roof[at] * 4, dug.floor[at] * 4, dug.things[at]))
    return columns


@cache
def won():
    return play("glide", bot=True)


def climb(mods, keys, steps=14):
    game = glide.create(1, mods, b"")
    game.flying = True
    start = game.y_q8
    for _ in range(steps):
        game.step(keys)
    return start - game.y_q8


def test_holding_climbs_and_letting_go_dives_as_fast():
    assert climb((), 1) == -climb((), 0) > 5 * 256


def test_heavy_moves_faster_and_calm_air_slower():
    assert climb(("heavy",), 1, 24) > climb((), 1, 24) > climb(("calm air",), 1, 24)


def test_the_bird_flies_level_until_the_first_press():
    game = glide.create(1, (), b"")
    start = game.y_q8
    list(players.play(game, players.Idle(), 90))
    assert game.y_q8 == start


def test_wind_changes_the_pace():
    def distance(mods):
        game = glide.create(1, mods, b"")
        list(players.play(game, players.Idle(), 90))
        return game.x_q8

    assert distance(("tailwind",)) > distance(()) + 2560 > distance(("headwind",)) + 5120


def test_calm_air_is_never_dealt_with_gusts():
    assert ("gusts", "calm air") in glide.CLASHES


@pytest.mark.parametrize(("gust", "sign"), [(DOWN_GUST, -1), (UP_GUST, 1)])
def test_a_gust_pushes_the_way_it_points_but_the_wings_are_stronger(gust, sign):
    def rise(thing, keys):
        game = glide.create(1, (), b"")
        game.flying = True
        game.cave.things[4] = thing
        game.step(keys)
        return game.rise_q8

    assert (rise(gust, 1) - rise(0, 1)) * sign > 0
    assert rise(gust, 0) < 0 < rise(gust, 1)


@pytest.mark.parametrize(("mod", "kinds"), [("gusts", GUSTS), ("stalactites", SPIKES), ("ring rush", [RING])])
def test_a_mod_brings_more_of_its_thing(mod, kinds):
    plain, modded = (sum(thing in kinds for *_, thing in cave(1, mods)) for mods in ((), (mod,)))
    assert modded > plain * 1.1


def test_calm_air_has_no_gusts():
    assert not [thing for *_, thing in cave(1, ("calm air",)) if thing in GUSTS]


@pytest.mark.parametrize(("mods", "least"), [((), 40), (("narrows",), 36)])
def test_the_cave_narrows_to_a_limit_and_has_no_cliffs(mods, least):
    columns = cave(2, mods)
    gaps = [floor - roof for roof, floor, _ in columns]
    assert min(gaps[:40]) >= least + 20
    assert min(gaps) == least
    for here, there in zip(columns, columns[1:], strict=False):
        assert abs(here[0] - there[0]) <= 4 >= abs(here[1] - there[1])


def test_rings_in_a_row_are_worth_up_to_five():
    game = glide.create(1, (), b"")
    gains = []
    score = 0
    for _ in players.play(game, Bot(game), 900):
        if game.sound == "ring":
            gains.append(game.score - score)
        score = game.score
    assert gains[:7] == [1, 2, 3, 4, 5, 5, 5]


def test_each_scrape_costs_a_feather_with_a_moment_of_grace_between():
    game = glide.create(1, (), b"")
    hits = [game.clock for _ in players.play(game, players.Idle()) if game.sound in ("scrape", "splat")]
    assert len(hits) == 3 == game.marks().count(2)
    assert hits[1] - hits[0] > 75 < hits[2] - hits[1]


def test_the_way_out_pays_for_the_feathers_left():
    run = play("glide", bot=True, until=lambda game: game.column() == EXIT)
    run.game.lives = 2
    before = run.score
    assert run.play().score - before == 40
    assert run.game.summary()[1] == ("Metres", 890)


def test_the_marks_end_with_a_flag_for_a_win_and_a_red_for_a_crash():
    *rings, last = won().game.marks()
    assert (set(rings), last) == ({PERFECT}, FLAG)
    assert play("glide").game.marks()[-1] == BAD


def test_a_win_is_in_daylight_with_its_own_tune():
    def brightness(run):
        return sum(run.picture.convert("L").tobytes())

    lost = play("glide")
    assert brightness(won()) > 1.5 * brightness(lost)
    assert (won().game.tune, lost.game.tune) == ("daylight", "fall")


def test_each_quarter_of_the_cave_has_air_of_its_own_colour():
    run = play("glide", 0)
    colours = set()
    for column in (100, 320, 540, 760):
        run.play(bot=True, until=lambda game, column=column: game.column() == column)
        colours.add(max(run.picture.crop((0, 56, 160, 80)).getcolors())[1])
    assert len(colours) == 4
