"""The shelf of games, free play, and the settings that a board has."""

import struct

import pytest

from deck import boot, ink_of
from scoring_game import with_games
from tapdeck import schedule
from tapdeck.rng import hash_text
from tapdeck.tape import parse
from tapdeck_tools import games, tapes


def cell(deck, at):
    x, y = 2 + at % 4 * 39, 17 + at % 8 // 4 * 41
    return deck.playfield().crop((x, y + 27, x + 39, y + 40))


def records(**scores):
    return b"".join(struct.pack(">Ii", hash_text(name.replace("_", " ")), it) for name, it in scores.items())


def test_every_game_shows_its_record_with_its_medal():
    medals = {game: games.load(game).rules.MEDALS for game in ("stacker", "stackfall", "cups", "reel")}
    best = {
        "tower": medals["stacker"][0],
        "stackfall_solo": medals["stackfall"][2],
        "cups_daily": medals["cups"][1],
    }
    with boot() as deck:
        deck.restore(b=records(**best, jam=99, lanes=3, reel=medals["reel"][1]))
        deck.hold()
        deck.pick("Games")
        for at, (score, medal) in enumerate(zip(best.values(), "BGS", strict=True)):
            assert ink_of(cell(deck, at), str(score)) and ink_of(cell(deck, at), medal)
        assert ink_of(cell(deck, 3), "3") and not ink_of(cell(deck, 3), "B")
        deck.tap(10)
        assert deck.lit("Reel") and ink_of(cell(deck, 10), "S")


@pytest.mark.parametrize("game", games.shipped())
@pytest.mark.slow
def test_each_game_has_free_play_on_a_fresh_seed_with_no_mods(game):
    played = []
    with boot("2026-12-31T10:00") as deck:
        deck.hold()
        deck.pick("Games")
        deck.tap(schedule.LINE_UP.index(game))
        deck.hold()
        deck.pick("Free play")
        for _ in range(2):
            deck.tap()
            deck.end_run()
            deck.wait_out_cheer()
            deck.run(600)
            played.append(parse(deck.shared()[-1]))
    assert [(tape.build.game, tape.build.kind, tape.mods) for tape in played] == [(game, "s", 0)] * 2
    assert game != "lanes" or played[0].setup == played[1].setup == b"\1"  # the road with a finish
    assert played[0].build.value != played[1].build.value and not tapes.judge(played[1]).problem


@pytest.mark.parametrize(
    ("line", "medal"),
    [
        ("MEDALS = (1, 2, 30)", True),
        ("MEDALS = [1,2,30,]  # hard\r", True),
        ("MEDALS = (1, 2, 3 * 10)", False),
        ("MEDALS = (1, 2)", False),
    ],
)
def test_medals_are_read_from_a_games_head_without_importing_it(line, medal):
    with boot(drive=with_games(lanes=line + "\nraise SystemExit")) as deck:
        deck.restore(b=records(lanes=25))
        deck.hold()
        deck.pick("Games")
        assert ink_of(cell(deck, 3), "25") and bool(ink_of(cell(deck, 3), "S")) == medal


@pytest.mark.parametrize(("board", "has_them"), [("pygamer", True), ("pico_lcd_13", False)])
def test_a_setting_that_the_board_cannot_follow_is_hidden(board, has_them):
    with boot(board=board) as deck:
        deck.hold()
        deck.pick("Settings")
        assert deck.shows("Tilt steering") == deck.shows("Safe display") == has_them
        assert deck.sections()["f"] == b"\0"


@pytest.mark.parametrize(
    ("board", "speaker", "lights"),
    [
        ("pygamer", True, True),
        ("pimoroni_picosystem", True, False),
        ("adafruit_feather_esp32s3_reverse_tft", False, True),
        ("pico_lcd_13", False, False),
        ("pi_tft_bonnet", False, False),
    ],
)
def test_sound_and_lights_are_offered_only_where_they_are_fitted(board, speaker, lights):
    with boot(board=board) as deck:
        deck.hold()
        deck.pick("Settings")
        assert deck.shows("Reduced motion")
        assert (deck.shows("Sound"), deck.shows("Tunes"), deck.shows("Lights")) == (speaker, speaker, lights)
        deck.ask("play lanes")
        deck.tap()
        deck.ask("pause")
        assert deck.shows("Sound on") == speaker
        deck.pick("End run")
        assert deck.shared()[0].startswith("Lanes")
