import itertools
import re
from functools import cache

import pytest

from repaint import assert_incremental_equals_full, paint
from tapdeck import layout
from tapdeck.build import SEED, Build
from tapdeck.canvas import Canvas, rgb, text_width
from tapdeck.games import remix
from tapdeck.games.remix import labels, rules
from tapdeck.games.remix.bot import Bot
from tapdeck.games.remix.parts import Parts
from tapdeck.surface import MemorySurface
from tapdeck.ticket import Ticket
from tapdeck_tools import games, players

HOP, FLIP, JUMP, FIRE, SHIELD = range(5)
MINES, DARTS, BATS, WORMS = range(4)
GEMS, FUEL, DARE, FLAGS = range(4)
HAZARD, PRIZE = 1, 2
RULE_SETS = list(itertools.product(range(5), range(3), range(4), range(4)))


@cache
def seeds():
    """The first seed of each rule set, and of each rule set in each look."""
    found = {}
    for seed in range(20_000):
        it = Parts(seed)
        parts = (it.action, it.lanes - 2, it.hazard, it.goal, it.look)
        found.setdefault(parts, seed)
        found.setdefault(parts[:4], seed)
    return found


def create(action, lanes=3, hazard=MINES, goal=GEMS, mods=()):
    return remix.create(seeds()[action, lanes - 2, hazard, goal], mods, b"")


def staged(action, *things, **parts):
    """A game at one pixel a step whose track holds only these (kind, distance, lane)."""
    game = create(action, mods=("easy pace",), **parts)
    game.clock, game.track.laid_px = 100, 9999
    for kind, x, lane in things:
        game.track.pool.add(x, lane, kind)
    return game


def run(game, to_px, *holds):
    """Go on to a place, with the button down over each (from, to) stretch."""
    while game.x < to_px:
        game.step(int(any(start <= game.x < end for start, end in holds)))
    return game


def picture(game):
    canvas = Canvas(MemorySurface())
    paint(game, canvas)
    return canvas.surface.pixels


def test_seeds_compose_240_rule_sets_each_with_a_card_of_its_own_that_fits():
    cards = {parts: remix.card(seed, (), b"") for parts, seed in seeds().items()}
    assert len({cards[parts][1:] for parts in RULE_SETS}) == 240
    assert len({title for title, _, _ in cards.values()}) == 35
    for title, pitch, controls in cards.values():
        assert text_width(title, 2) <= layout.TEXT_PX
        assert len(layout.wrap(pitch)) <= layout.PITCH_LINES
        assert len(layout.wrap(controls)) <= layout.CONTROLS_LINES


def test_a_card_says_what_was_composed():
    assert remix.card(seeds()[FIRE, 2, BATS, FUEL, 3], (), b"") == (
        "Lava Blaster",
        "Shoot bats on 4 lanes.\nKeep the tank filled.",
        "Tap to fire at close range",
    )


@pytest.mark.slow
@pytest.mark.parametrize("action", range(5))
def test_the_bot_finishes_every_rule_set_unhurt_and_misses_no_prize(action):
    for parts in [parts for parts in RULE_SETS if parts[0] == action]:
        game = remix.create(seeds()[parts], (), b"")
        list(players.play(game, Bot(game), 6000))
        assert (game.over, game.lives) == (True, 3), parts
        assert game.chain == game.best_chain > 10, parts


@pytest.mark.slow
def test_on_one_track_of_dice_no_two_rule_sets_play_alike(monkeypatch):
    """What is compared is where things are drawn and what is scored, so not the art."""

    class Stage:
        x = y = 0

        def put(self, name, x, y, frame=0):
            film.append((x, y))

        look = rect = staticmethod(lambda *_: None)

    films = set()
    for parts in RULE_SETS:
        monkeypatch.setattr(rules, "Parts", lambda seed, parts=parts: Parts(seeds()[parts]))
        game, film = remix.create(1, (), b""), []
        picture(game)
        for step, keys in enumerate(players.play(game, Bot(game), 900)):
            film.append((keys, game.score, game.fuel_px))
            if step % 20 == 0:
                game.show(Stage())
        films.add(tuple(film))
    assert len(films) == 240


@pytest.mark.slow
@pytest.mark.parametrize("action", range(5))
def test_nothing_is_drawn_where_it_is_not_wiped(action):
    for spare, who in itertools.product((0, 2), ("bot", "monkey")):
        seed = seeds()[action, spare, (action + spare) % 4, action % 4]
        assert_incremental_equals_full(games.load("remix"), seed, ("turbo",), player=who, steps=500)


@pytest.mark.parametrize("action", range(5))
def test_every_action_saves_a_heart_that_waiting_loses(action):
    assert run(staged(action, (HAZARD, 80, 0)), 130).lives == 2
    assert run(staged(action, (HAZARD, 80, 0)), 130, (58, 76)).lives == 3


@pytest.mark.parametrize(("action", "lanes"), [(HOP, [1, 2, 3, 0]), (FLIP, [3, 0, 3, 0]), (JUMP, [0] * 4)])
def test_where_taps_lead(action, lanes):
    game = staged(action, lanes=4)
    assert [run(game, at + 50, (at, at + 3)).lane for at in range(0, 200, 50)] == lanes


def test_a_hop_is_instant_but_a_flip_takes_time():
    hearts = [run(staged(it, (HAZARD, 80, 0), lanes=2), 130, (70, 73)).lives for it in (HOP, FLIP)]
    assert hearts == [3, 2]


def test_an_early_jump_lands_on_the_hazard():
    assert run(staged(JUMP, (HAZARD, 80, 0)), 130, (35, 38)).lives == 2


def test_a_shot_out_of_range_jams_the_gun():
    assert run(staged(FIRE, (HAZARD, 80, 0)), 130, (35, 38), (58, 61)).lives == 2


def test_a_shield_overheats_and_keeps_prizes_out():
    assert run(staged(SHIELD, (HAZARD, 80, 0)), 130, (20, 130)).lives == 2
    assert run(staged(SHIELD, (PRIZE, 80, 0)), 130, (65, 95)).score == 0


def test_gems_in_a_row_gain_worth_until_one_is_missed():
    gems = [(PRIZE, 50 * i, int(i == 4)) for i in range(1, 7)]
    assert run(staged(JUMP, *gems), 320).score == 1 + 2 + 3 + 1 + 2


def test_an_empty_tank_costs_a_heart():
    game = staged(HOP, goal=FUEL)
    assert run(game, 630).lives == 3
    assert run(game, 650).lives == 2


def test_only_a_late_move_pays_a_dare():
    scores = [run(staged(HOP, (HAZARD, 80, 0), goal=DARE), 130, (at, at + 3)).score for at in (40, 62)]
    assert scores == [1, 2]


def test_the_pace_doubles_and_still_gives_400_ms_of_warning():
    game = create(HOP, hazard=DARTS, mods=("turbo", "surges", "rush hour"))
    seen = {}
    for _ in players.play(game, Bot(game)):
        for thing in game.track.pool.things:
            if thing.alive and thing.kind == HAZARD and game.track.reach_px <= thing.x - game.x < 140 * 2 / 3:
                seen.setdefault(thing.x, set()).add(game.clock)
    warnings = [len(steps) for steps in seen.values()]
    assert 24 <= min(warnings) < max(warnings) / 1.5


def test_the_marks_tell_prizes_taken_from_those_missed_and_end_with_the_loss():
    hazards = [(HAZARD, x, 0) for x in (400, 600, 800)]
    game = staged(HOP, (PRIZE, 100, 0), (PRIZE, 200, 1), *hazards)
    list(players.play(game, players.Idle()))
    assert list(game.marks()) == [0, 1, 2, 2, 2]


@pytest.mark.parametrize("lanes", [2, 3, 4])
def test_the_sun_sets_behind_the_hills(lanes):
    game = remix.create(seeds()[HOP, lanes - 2, MINES, GEMS, 1], (), b"")
    sun = rgb(255, 255, 221)
    high = picture(game).count(sun)
    game.clock = 5400
    assert 0 < picture(game).count(sun) < 0.7 * high


def test_each_hero_has_an_emblem_of_its_own_for_the_card():
    tickets = [Ticket(Build("remix", SEED, seeds()[action, 0, 0, 0]), (), b"") for action in range(5)]
    emblems = {labels.emblem(ticket) for ticket in tickets}
    assert len(emblems) == 5
    assert all(re.fullmatch(r"([gclmswdp.]{16} ?){11}", emblem) for emblem in emblems)
