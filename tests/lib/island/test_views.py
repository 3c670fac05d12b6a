import random

import pytest

from islands import FIRST_DAY, HOUR, RICH_DAY, brush_for, colony_at, day_with, made_of
from tapdeck.island import FRAME_DONE, art
from tapdeck.island import world as w
from tapdeck.island.draw import figures, light, sayings, subjects, tour
from tapdeck.island.draw.closeup import CloseUp
from tapdeck.island.draw.overview import Overview
from tapdeck.island.draw.poses import Poses
from tapdeck.island.draw.scene import Scene
from tapdeck.island.draw.sky import event
from tapdeck.island.draw.weather import Weather
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_rgb565, from_surface
from tapdeck_tools.island.panorama import script

BAND = 8 * 160


def scene_of(colony, ms, close, extra=event):
    brush = brush_for(colony.world)
    if close:
        world = colony.world
        if world.subject < 0:
            list(subjects.choose(Poses(colony), ms))
        brush.lines = sayings.chat(colony, world.subject, 0)
        return Scene(brush, CloseUp(brush, world.corner % 130 * 8, world.corner // 130 * 8), colony, None, ms)
    return Scene(brush, Overview(brush.canvas, colony.world), colony, extra)


def weather_of(scene):
    return Weather(scene.stage) if scene.stage.brush.world.weather else None


def painted(scene, ms, weather=False):
    scene.cast(ms)
    scene.stage.soil(0, 0, 160, 128)
    scene.stage.paint()
    if weather:
        weather_of(scene).lay(ms)
    return scene.stage.brush.canvas.surface.pixels


def differing(ours, theirs):
    return sum(a != b for a, b in zip(ours, theirs, strict=True))


def palette(tick):
    world = w.World()
    list(light.mix(world, tick))
    picture = from_rgb565(world.colours.tobytes(), (128, 4))
    return lambda ink, lamplight=0: picture.getpixel((ord(ink), lamplight))


@pytest.mark.parametrize(
    "day, hours, close",
    [
        (RICH_DAY, 15, True),
        (FIRST_DAY + 3, 21, True),
        (day_with(event=1), 23, False),
        (day_with(event=2), 22, False),
        (day_with(event=3, weather=w.WIND), 12, False),
        (day_with(weather=w.STORM), 12, False),
        (day_with(weather=w.STORM), 12, True),
        (day_with(weather=w.FOG), 21, True),
    ],
)
def test_the_panel_holds_what_a_full_repaint_would(day, hours, close):
    colony = colony_at(day, hours)
    began = hours * HOUR
    scene, now, dice = scene_of(colony, began, close), [began], random.Random(day)
    canvas = scene.stage.brush.canvas
    panel = canvas.surface.pixels[:]
    pictures = set()
    weather = weather_of(scene)
    for number, piece in enumerate(tour.show(scene, weather, now)):
        if piece == FRAME_DONE and number % 4 == 0:
            if weather:
                weather.lift()
            scene.cast(now[0])  # whatever the allowance left over
            scene.cast(now[0])
            if weather:
                weather.lay(now[0])
        for band in range(16):
            if canvas.dirty >> band & 1:
                panel[band * BAND : (band + 1) * BAND] = canvas.surface.pixels[
                    band * BAND : (band + 1) * BAND
                ]
        canvas.dirty = 0
        if piece == FRAME_DONE:
            if number % 4 == 0:
                assert not differing(panel, painted(scene_of(colony, began, close), now[0], weather)), now
                pictures.add(panel.tobytes())
            now[0] += dice.choice((100, 100, 200, 1500))
    assert len(pictures) > 2


def test_the_overview_has_a_pixel_for_each_tile():
    colony = colony_at(FIRST_DAY, 5)
    scene = scene_of(colony, 5 * HOUR, False)
    scene.stage.soil(0, 0, 160, 128)
    scene.stage.paint()
    picture = from_surface(scene.stage.brush.canvas.surface)
    colours = [
        {
            picture.getpixel((tile % 130 + 15, tile // 130 + 27))
            for tile in tiles
            if not colony.world.cover[tile]
        }
        for tiles in (made_of(colony.world, kind) for kind in (0, w.SHOAL, w.SAND))
    ]
    assert [len(found) for found in colours] == [1, 1, 1] and len(set.union(*colours)) == 3


@pytest.mark.parametrize("close", [False, True])
@pytest.mark.parametrize("kind", [w.WIND, w.RAIN, w.STORM, w.FOG, w.SNOW])
def test_weather_moves_spares_speech_and_captions_and_leaves_no_trace(kind, close):
    colony = colony_at(day_with(weather=kind), 21)
    scene = scene_of(colony, 21 * HOUR, close)
    pixels = painted(scene, 21 * HOUR)
    clear, weather, laid = pixels[:], weather_of(scene), []
    for ms in range(21 * HOUR, 21 * HOUR + 20_000, 2500):
        weather.lay(ms)
        laid.append(frozenset(at for at, colour in enumerate(pixels) if colour != clear[at]))
        weather.lift()
        assert pixels == clear
    assert len(set(laid)) == len(laid) and min(map(len, laid)) > 12
    for y, x in (divmod(at, 160) for at in frozenset.union(*laid)):
        assert not scene.stage.under_speech(x, y, x + 1, y + 1) and (close or 24 <= y < 104)


def test_weather_is_the_same_on_a_surface_that_is_viewed_as_bytes(monkeypatch):
    colony = colony_at(day_with(weather=w.RAIN), 12)
    in_words = painted(scene_of(colony, 12 * HOUR, True), 12 * HOUR, weather=True)
    monkeypatch.setattr(MemorySurface, "view", property(lambda it: memoryview(it.pixels).cast("B")))
    assert painted(scene_of(colony, 12 * HOUR, True), 12 * HOUR, weather=True) == in_words


@pytest.mark.parametrize("kind, strikes", [(w.STORM, True), (w.RAIN, False)])
def test_only_a_storm_has_lightning(kind, strikes):
    scene, looks = scene_of(colony_at(day_with(weather=kind), 12), 12 * HOUR, False), set()
    for ms in range(12 * HOUR, 12 * HOUR + 60_000, 400):
        scene.cast(ms)
        looks.update(scene.stage.figures[::9])
    assert (art.BOLT in looks) == strikes


def test_only_the_water_moves_where_nobody_is():
    colony = colony_at(FIRST_DAY, 12)
    world = colony.world

    def moving(x, y):
        brush = brush_for(world)
        scene = Scene(brush, CloseUp(brush, x, y), colony)
        scene.sites = bytearray()
        scene._islander = lambda slot, ms: None
        first = painted(scene, 12 * HOUR)[:]
        later = [painted(scene, 12 * HOUR + ms)[:] for ms in (700, 1900, 3300)]
        return {at for pixels in later for at, colour in enumerate(pixels) if colour != first[at]}

    assert 0 < len(moving(0, 0)) < 100
    wet = made_of(world, *range(w.SAND))
    for at in moving(300, 300):
        x, y = 300 + at % 160, 300 + at // 160
        assert any((y + dy) // 8 * 130 + (x + dx) // 8 in wet for dx in (-5, 0, 5) for dy in (-2, 0, 2))


@pytest.mark.parametrize("number, shown, hidden", [(1, 23, 12), (2, 23, 12), (3, 12, 23)])
def test_a_rare_event_shows_at_its_hours(number, shown, hidden):
    for hours in (shown, hidden):
        colony = colony_at(day_with(event=number), hours)
        changed = sum(
            differing(*(painted(scene_of(colony, ms, False, extra), ms) for extra in (event, None)))
            for ms in range(hours * HOUR, hours * HOUR + 30_000, 7_300)
        )
        assert changed > 20 if hours == shown else not changed


def test_night_is_darker_and_never_bluer():
    noon = palette(72)
    for tick in (0, 33, 36, 116, 120, 130):
        dusk = palette(tick)
        for ink in "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSZ":
            (r, g, b), (dr, dg, db) = noon(ink), dusk(ink)
            assert dr + dg + db < r + g + b and db <= b, (tick, ink)
            assert db * (r + g) <= b * (dr + dg + 12), (tick, ink)  # 12: what 16-bit colour rounds off


def test_lamps_and_windows_are_amber():
    night = palette(130)
    for ink in "lEIw":
        dark, (r, g, b) = night(ink), night(ink, 3)
        assert r > g > 1.5 * b and r > 1.8 * dark[0]
    assert night("8")[0] > 240 > 80 > night("8")[2] and sum(palette(72)("8")) < 200


def islander(who=0, way=1, stride=0, load=0, mood=1, dress=1):
    """The colour at each point, from the feet."""
    world = w.World()
    list(light.mix(world, 72))
    brush = brush_for(world, 32, 32)
    brush.inks[48] = 0  # no shadow
    figures.figure(
        brush, figures.ISLANDER + who, 16, 28, way | stride << 2 | load << 5 | mood << 11 | dress << 13
    )
    return {(at % 32 - 16, at // 32 - 28): it for at, it in enumerate(brush.canvas.surface.pixels) if it}


def top(pixels):
    return min(y for _, y in pixels)


def test_an_islander_is_ten_by_fourteen_and_bobs():
    pixels = islander()
    assert ({x for x, _ in pixels}, {y for _, y in pixels}) == (set(range(-5, 5)), set(range(-14, 0)))
    assert [top(islander(way=0, stride=stride)) for stride in range(4)] == [-14, -15, -14, -15]


def test_arms_and_legs_swing_in_opposition():
    for stride in (1, 3):
        pixels = islander(stride=stride)
        leg_down = max((-3, 2), key=lambda x: (x, -1) in pixels)
        skin = pixels[0, -12]
        hand_down = max((-5, 4), key=lambda x: pixels.get((x, -4)) == skin)
        assert (leg_down < 0) != (hand_down < 0)


def test_islanders_turn_carry_overhead_and_show_mood_and_means():
    east, west = islander(way=0), islander(way=2)
    assert west == {(-1 - x, y): colour for (x, y), colour in east.items()} != east
    assert islander(way=1) != islander(way=3)
    assert all(top(islander(load=load)) <= -18 for load in (1, 2, 3))
    for vary in ({"mood": it} for it in range(3)), ({"dress": it} for it in range(3)):
        assert len({frozenset(islander(**how).items()) for how in vary}) == 3
    assert len({frozenset(islander(who).items()) for who in range(12)}) == 12


def cast_of(colony, ms):
    """The look and mode of all that the whole island shows in close-up."""
    brush = brush_for(colony.world, 1040, 1)
    brush.canvas.height = 600
    brush.lines = script(colony)
    scene = Scene(brush, CloseUp(brush, 0, 0), colony, None, colony.tick * 600_000 - 300_000)
    scene.cast(ms)
    return list(zip(scene.stage.figures[::9], scene.stage.figures[4::9], strict=True))


def test_clothes_improve_over_the_day():
    def dress(hours):
        shown = cast_of(colony_at(RICH_DAY, hours), hours * HOUR)
        return sum(mode >> 13 for look, mode in shown if figures.ISLANDER <= look < figures.BUBBLE)

    assert dress(7) < dress(14) < dress(19)


def test_workshops_throw_sparks_and_now_and_then_one_islander_speaks():
    colony = colony_at(RICH_DAY, 17)
    moments = [cast_of(colony, 17 * HOUR + ms) for ms in range(0, 200_000, 4100)]
    looks = {look for shown in moments for look, _ in shown}
    assert looks >= set(range(art.MOTION, art.MOTION + 15))  # flames, smoke, sparks, sails and the wheel
    said = [[mode for look, mode in shown if look == figures.BUBBLE] for shown in moments]
    assert {len(words) for words in said} == {0, 1} and sum(map(len, said)) < len(said) / 4
    assert {words[0] >> 8 & 1 for words in said if words} == {True, False}  # names and sayings
