"""What orbit, glide and remix all promise."""

import bisect
import contextlib
import itertools

import pytest

import fair_player
from repaint import assert_incremental_equals_full, paint
from tapdeck.canvas import Canvas
from tapdeck.recorder import Recorder
from tapdeck.surface import MemorySurface
from tapdeck_tools import games, players
from tapdeck_tools.measure import vm
from vms import needs_native

NAMES = ("orbit", "glide", "remix")
OWN_SOUNDS = {
    "orbit": "launch capture star bullseye lost",
    "glide": "flap gust ring scrape splat",
    "remix": "jump flip zap shield boom gem hurt",
}
COMPILE_KB = 75
each_game = pytest.mark.parametrize("name", NAMES)


def start(name, seed, mods=(), who="bot"):
    cartridge = games.load(name)
    game = cartridge.create(seed, mods, b"")
    return game, players.player(who, cartridge, game, seed)


def frame(game):
    canvas = Canvas(MemorySurface())
    paint(game, canvas)
    return canvas.surface.pixels


def hands(rules):
    """Every hand of mods that an hour can deal."""
    for size in (2, 3, 4):
        for hand in itertools.combinations(rules.MODS, size):
            if not any(a in hand and b in hand for a, b in rules.CLASHES):
                yield hand


@each_game
def test_it_has_six_mods_or_more(name):
    cartridge = games.load(name)
    assert len(set(cartridge.rules.MODS)) >= 6
    assert {mod for pair in cartridge.rules.CLASHES for mod in pair} <= set(cartridge.rules.MODS)


@each_game
def test_every_mod_changes_what_the_player_sees_within_half_a_minute(name):
    def film(mods):
        game, bot = start(name, 3, mods)
        return (frame(game) for n, _ in enumerate(players.play(game, bot, 1800)) if n % 50 == 0)

    plain = list(film(()))
    for mod in games.load(name).rules.MODS:
        assert any(ours != theirs for ours, theirs in zip(film((mod,)), plain, strict=False)), mod


@each_game
def test_a_run_opens_with_two_seconds_in_which_nothing_is_lost(name):
    for seed, mods in fair_player.hourly(name, 30):
        game, idle = start(name, seed, mods, "idle")
        lives = game.lives
        assert len(list(players.play(game, idle, 120))) == 120
        assert game.lives == lives


@each_game
def test_it_plays_all_its_own_sounds_and_only_those_it_names(name):
    heard = set()
    for seed in range(12):
        for who in players.PLAYERS:
            game, player = start(name, seed, games.load(name).rules.MODS[-1:], who)
            for _ in players.play(game, player, 900):
                heard.add(game.sound)
                assert -12 <= game.pitch <= 24
    named = {line.split()[0] for line in games.load(name).rules.SOUNDS}
    assert set(OWN_SOUNDS[name].split()) <= heard - {""} <= named


@pytest.mark.slow
@each_game
def test_every_hand_of_mods_can_be_finished_without_a_loss_and_fits_a_tape(name):
    for seed, mods in enumerate(hands(games.load(name).rules)):
        game, bot = start(name, seed, mods)
        recorder = Recorder()
        lives = game.lives
        for keys in players.play(game, bot, 3 * 3600):
            recorder.add(keys)
            lives, before = game.lives, lives
            assert lives >= before, (seed, mods, game.clock)
        assert game.over
        assert recorder.inputs()


@pytest.mark.slow
@each_game
def test_a_fair_player_lasts_about_a_minute(name):
    low, median, high = fair_player.seconds(name, 60)
    assert 30 < low < median < high < 100
    assert 50 < median < 80


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("who", players.PLAYERS)
def test_painting_what_moved_equals_painting_everything(name, who):
    for seed, mods in fair_player.hourly(name, 4):
        assert_incremental_equals_full(games.load(name), seed, mods, player=who, steps=700)


@pytest.mark.slow
@each_game
def test_the_frame_is_right_to_the_end_of_a_run_even_after_long_gaps(name):
    seed, mods = fair_player.hourly(name, 1)[0]
    (game, bot), (twin, _) = start(name, seed, mods), start(name, seed, mods)
    kept = Canvas(MemorySurface())
    for n, keys in enumerate(players.play(game, bot)):
        twin.step(keys)
        if n % 200 in (0, 15, 17, 30, 31, 90) or game.over:
            paint(game, kept)
            assert kept.surface.pixels == frame(twin), n


@pytest.mark.slow
@needs_native
def test_each_compiles_in_its_share_of_a_real_heap():
    native = vm.Native.find()
    core = "from tapdeck import cabinet, effects, fixed, game, rng, shapes; import gc; gc.collect()"

    def fits(kb):
        with contextlib.suppress(vm.ScriptError):
            native.run(core, heap=f"{kb}k")
            return True
        return False

    core_kb = bisect.bisect(range(64), False, lo=16, key=fits)
    for name in NAMES:
        script = f"{core}; from tapdeck.games.{name} import TITLE; print(TITLE)"
        assert native.run(script, heap=f"{core_kb + COMPILE_KB}k").strip() == name.title()
