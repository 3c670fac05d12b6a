"""A year of days: no two neighbours alike, and no tour that repeats itself."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

from islands import HOUR, YEAR, colony_at, day_with, draft_of, outlines, over_dates
from tapdeck.canvas import text_width
from tapdeck.island import colony_state as jobs
from tapdeck.island import world as w
from tapdeck.island.colony import catch_up
from tapdeck.island.colony_state import Colony
from tapdeck.island.draw import caption, light, sayings, subjects
from tapdeck.island.draw.poses import Poses
from tapdeck.island.make import almanac
from tapdeck_emulator.picture import from_rgb565

SPRING, SUMMER, AUTUMN, WINTER = range(4)
TOPICS = (
    *sayings.JOBS,
    *sayings.WEATHERS,
    *sayings.SEASONS,
    *sayings.FEATURES,
    *sayings.HOURS,
    sayings.STARS,
    sayings.SMALL_TALK,
)


def tiles_apart(world, other):
    (row, column), (other_row, other_column) = divmod(world.focus, 130), divmod(other.focus, 130)
    return max(abs(row - other_row), abs(column - other_column))


def test_no_day_has_yesterdays_feature_place_name_or_sea():
    for before, world in pairwise(outlines().values()):
        assert world.feature != before.feature and world.sea != before.sea
        assert tiles_apart(world, before) > 30
        assert not set(world.name.split()) & set(before.name.split())


@pytest.mark.parametrize("feature", range(6))
def test_a_feature_is_common_goes_all_over_the_map_and_never_returns_to_its_last_place(feature):
    worlds = [world for world in outlines().values() if world.feature == feature]
    assert 60 <= len(worlds) <= 62
    assert all(tiles_apart(*pair) >= 10 for pair in pairwise(worlds))
    sixths = Counter((world.focus % 130 < 65, (world.focus // 130 - 19) // 12) for world in worlds)
    assert len(sixths) == 6 and max(sixths.values()) < len(worlds) / 3


@pytest.mark.slow
def test_features_and_seasons_keep_their_rules_on_every_date_that_the_clock_can_show():
    last = None
    for day in range((date(2100, 1, 1) - date(1970, 1, 1)).days):
        feature, _, _, season, *_ = almanac.traits_of(almanac.code_of(day))
        assert season == ((date(1970, 1, 1) + timedelta(day)).month - 3) % 12 // 3, day
        assert feature != last, day
        last = feature


def test_each_season_has_its_own_weather():
    usual = {w.FAIR, w.WIND}
    expected = {
        SPRING: usual | {w.RAIN, w.FOG},
        SUMMER: usual | {w.RAIN, w.STORM},
        AUTUMN: usual | {w.RAIN, w.STORM, w.FOG},
        WINTER: usual | {w.SNOW, w.FOG},
    }
    for season, weathers in expected.items():
        days = Counter(world.weather for world in outlines().values() if world.season == season)
        assert set(days) == weathers and min(days.values()) >= 10, season


def test_the_grass_is_never_yesterdays_and_has_its_seasons_colour():
    grasses = []
    for day, world in outlines().items():
        list(light.mix(world, 72))
        red, green, blue = from_rgb565(world.colours.tobytes(), (128, 4)).getpixel((ord("l"), 0))
        grasses.append(tuple(world.colours[ord("h") : ord("p") + 1]))
        assert world.season != SPRING or green > max(red, blue), day
        assert world.season != AUTUMN or red >= green - 8, day
        assert world.weather != w.SNOW or min(red, green, blue) > 170, day
    assert all(before != grass for before, grass in pairwise(grasses))
    assert len(set(grasses)) > 30 and max(Counter(grasses).values()) < len(YEAR) / 10


def test_each_days_captions_fit_the_screen():
    for world in outlines().values():
        world.lit = 90
        assert text_width(world.name, 2) <= 156 and text_width(caption.outlook(world)) <= 156, world.name
    assert len({world.name for world in outlines().values()}) > 250


@pytest.mark.parametrize(
    "hours, part", [(0, "night"), (5.1, "morning"), (12.1, "afternoon"), (18.1, "evening"), (23.99, "night")]
)
def test_the_outlook_tells_the_weather_season_and_hour(hours, part):
    world = colony_at(day_with(weather=w.STORM, season=AUTUMN), hours).world
    assert caption.outlook(world) == f"A stormy autumn {part}"


def test_there_are_many_sayings_and_each_fits_over_a_speaker_in_the_middle():
    lines = [line for topic in TOPICS for line in topic.split("|")]
    assert len(set(lines)) == len(lines) > 170
    assert max(map(text_width, lines)) < 130


def close_ups(day):
    """Some minutes of each part of a day. Gives the colony and the time once a subject has been chosen."""
    colony = Colony(draft_of(day).world)
    for hours in (2, 6, 10 + day % 8, 20.5, 23):
        for ms in range(round(hours * HOUR), round(hours * HOUR) + 360_000, 45_000):
            list(catch_up(colony, w.tick_of(ms)))
            colony.world.dark = 0 if 6 < hours < 20 else 192
            list(subjects.choose(Poses(colony), ms))
            yield colony, ms


@over_dates
def test_no_close_up_has_the_last_ones_subject_view_or_words(days):
    heard = set()
    for day in days:
        shown = []
        for count, (colony, ms) in enumerate(close_ups(day)):
            subject = colony.world.subject
            top, left = divmod(colony.world.corner, 130)
            words = [words for _, words, _ in sayings.chat(colony, subject, count)]
            shown.append((subject, left, top, words))
            heard.update(words)
            if subject < 12:
                pose = Poses(colony)
                pose.find(subject, min(ms + 10_000, colony.tick * 600_000 + 299_999))
                assert colony.jobs[subject] != jobs.SLEEP, (day, ms)
                assert 16 < pose.x - left * 8 < 144 and 24 < pose.y - top * 8 < 116, (day, ms)
        for (was, x, y, said), (subject, left, top, words) in pairwise(shown):
            assert subject != was and (abs(left - x) >= 10 or abs(top - y) >= 8), day
            assert len({*said, *words}) == len(said) + len(words), (day, said, words)
        assert len({subject for subject, *_ in shown}) >= 7, day
    assert len(heard) > (170 if days == YEAR else 80)


@pytest.mark.parametrize(
    "weather, hours, fitting, unfitting",
    [
        (w.FAIR, 12, ("Picnic weather", "Swim later?"), ("So many stars", "Puddles!", "Brr!")),
        (w.FAIR, 22, ("So many stars", "Sleep well"), ("Picnic weather", "Swim later?", "Morning!")),
        (w.STORM, 9, ("Hear that rumble?", "Morning!"), ("Not a cloud", "Swim later?", "Sleep well")),
    ],
)
def test_what_is_said_on_a_summers_day_fits_its_weather_and_hour(weather, hours, fitting, unfitting):
    colony = colony_at(day_with(weather=weather, season=SUMMER), hours)
    said = {sayings.remark(colony, 0, count)[1] for count in range(80)}
    assert said >= set(fitting) and not said & set(unfitting)
