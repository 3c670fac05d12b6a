import random
from datetime import UTC, datetime

import pytest

from deck import PROBE, boot
from tapdeck import schedule
from tapdeck.build import card
from tapdeck.tape import parse
from tapdeck_emulator.drive import shipped
from tapdeck_tools import games, tapes


def hour_of(game):
    hours = range(schedule.SECOND_LINE_UP_HOUR, schedule.SECOND_LINE_UP_HOUR + 12)
    return next(hour for hour in hours if schedule.live(hour).game == game)


def at(hour, seconds=0):
    return datetime.fromtimestamp(hour * 3600 + seconds, UTC)


def boot_at(hour, seconds=0, **options):
    return boot(at(hour, seconds).isoformat()[:19], **options)


def test_the_arcade_shows_what_is_live_the_time_left_and_the_next_hours_in_local_time():
    hour = hour_of("lanes")
    with boot_at(hour, 3580, settings={"TAPDECK_UTC_OFFSET": "+05:30"}) as deck:
        deck.ask("play arcade")
        assert deck.shows("MSFT")
        assert deck.shows("Lanes")
        deck.pick("Later")
        assert deck.shows(f"{(hour + 6) % 24:02}:30")
        assert deck.shows(schedule.live(hour + 8).ticker.upper())
        deck.tap()
        deck.wait_for("00:10 left", 12)
        deck.wait_for("59:58 left", 14)
        assert deck.shows(schedule.live(hour + 1).ticker.upper())


@pytest.mark.parametrize("game", ["remix", "stacker", "golf"])
def test_the_arcade_names_a_build_by_its_own_title_and_explains_each_of_its_mods(game):
    build = schedule.live(hour_of(game))
    rules = games.load(game).rules
    mods = build.mods(rules)
    title = card(rules, build.seed(), mods, build.setup(rules))[0]
    assert (title == rules.TITLE) == (game == "golf")
    with boot_at(build.value) as deck:
        deck.ask("play arcade")
        assert deck.shows(title)
        assert [deck.shows(line) for line in rules.MOD_LINES] == [mod in mods for mod in rules.MODS]
        deck.restart(at(build.value + 1))
        deck.ask("play arcade")
        deck.pick("Earlier")
        assert deck.lit(title)


def test_each_of_the_last_24_hours_is_open_for_practice():
    hour = hour_of("lanes") + 24
    with boot_at(hour) as deck:
        deck.ask("play arcade")
        deck.pick("Earlier")
        deck.tap(23)
        deck.hold()
        deck.tap()
        deck.end_run()
        assert vars(parse(deck.shared()[-1]).build) == vars(schedule.live(hour - 24))
        assert deck.shared()[0].endswith("(practice)")
        deck.pick("Back")
        deck.tap()
        assert deck.lit("Back")


@pytest.mark.parametrize("key", ["tap", "hold"])
def test_an_hour_to_come_cannot_be_played(key):
    with boot_at(hour_of("lanes")) as deck:
        deck.ask("play arcade")
        deck.pick("Later")
        getattr(deck, key)()
        assert deck.shows("Hourly arcade")


@pytest.mark.parametrize("game", games.shipped())
@pytest.mark.slow
def test_a_live_run_of_each_game_gives_a_tape_that_ranks(game):
    hour = hour_of(game)
    with boot_at(hour, settings={"TAPDECK_NAME": "Ada"}) as deck:
        deck.ask("play arcade")
        deck.pick("Play")
        assert deck.shows("LIVE")
        assert all(deck.shows(mod) for mod in schedule.live(hour).mods(games.load(game).rules))
        deck.tap()
        deck.mash_to_result()
        tape = parse(deck.shared()[-1])
        assert deck.shared()[0].endswith("(live)")
        assert (vars(tape.build), tape.name) == (vars(schedule.live(hour)), "Ada")
        verdict = tapes.judge(tape)
        assert (verdict.replayed, verdict.problem, verdict.standard) == (tape.score, "", True)


def test_a_run_started_after_the_hour_is_practice():
    with boot_at(hour_of("glide"), 3596) as deck:
        deck.ask("play")
        deck.tap()
        deck.run(4000)
        deck.mash_to_result()
        assert deck.shared()[0].endswith("(live)")
        deck.pick("Again")
        deck.mash_to_result()
        assert deck.shared()[0].endswith("(practice)")


def test_a_builds_best_outlasts_the_power_and_belongs_to_its_hour():
    with boot_at(499488, games=[PROBE]) as deck:
        deck.ask("play probe")
        deck.tap()
        deck.mash_to_result()
        score = parse(deck.shared()[-1]).score
        deck.restart(at(499488, 600))
        deck.ask("play probe")
        assert deck.shows(str(score))
        deck.restart(at(499489))
        deck.ask("play probe")
        assert not deck.shows("Best")


def test_a_channel_whose_game_is_missing_says_so():
    drive = {path: file for path, file in shipped().items() if "orbit" not in path}
    with boot_at(hour_of("orbit"), drive=drive) as deck:
        assert "amzn carries 'orbit', which is not on this drive" in deck.ask("play")[0]
        deck.ask("play arcade")
        assert deck.shows("Not on this drive")
        assert deck.lit("Earlier") and not deck.shows("Play")


@pytest.mark.parametrize("first_line", ['"""My Game: fun."""', "\ufeff# My Game\r", "'''My Game'''"])
def test_a_file_dropped_in_the_games_folder_is_listed_without_being_imported(first_line):
    source = (first_line + "\nraise SystemExit\n").encode()
    extra = {f"lib/tapdeck/games/{name}": source for name in ("mine.py", "._mine.py", "notes.txt")}
    with boot(drive=shipped() | extra) as deck:
        deck.hold()
        deck.pick("Games")
        deck.tap(len(games.shipped()))
        assert deck.lit("My Game")
        deck.tap()
        assert deck.lit("Back")
        assert not [
            name for name in deck.modules if name.startswith("tapdeck.games.") and "stacker" not in name
        ]


@pytest.mark.slow
def test_an_hour_of_random_presses_across_all_screens_never_crashes():
    dice = random.Random(2)
    names = ["a"] * 12 + ["b", "start", "select", "up", "down", "down", "left", "right"]
    places = ["selftest", "play arcade", "play island", *(f"play {game}" for game in games.shipped())]
    shown = ("firmware.menus.", "firmware.player.")
    visited = set()
    with boot(None) as deck:
        for minute in range(60):
            if minute % 4 == 3:
                deck.serial_write(places[minute // 4 % len(places)] + "\r")
            while deck.now_ms < (minute + 1) * 60000:
                held_ms = dice.choice([10, 60, 60, 60, 200, 500, 700, 700])
                deck.press(dice.choice(names), held_ms)
                deck.run(held_ms + dice.choice([20, 100, 400]))
                visited |= {name.rpartition(".")[2] for name in deck.modules if name.startswith(shown)}
                assert not deck.stopped, deck.error
        assert "Traceback" not in deck.serial_log
        assert visited >= {"date", "card", "loop", "result", "qr", "home", "arcade", "front", "games"}
