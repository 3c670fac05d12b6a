import pytest

from deck import PROBE, RESULT, boot
from islands import FIRST_DAY, HOUR, brush_for, colony_at
from tapdeck.island.draw.overview import Overview
from tapdeck_emulator import drive
from tapdeck_emulator.picture import from_surface


def is_overview(deck, day, hours):
    """But for islanders, sparkles and the sky."""
    world = colony_at(day, hours).world
    canvas = brush_for(world).canvas
    Overview(canvas, world).floor()
    box = (15, 30, 145, 102)
    ours, theirs = (
        it.crop(box).get_flattened_data() for it in (deck.playfield(), from_surface(canvas.surface))
    )
    return (
        sum(max(abs(x - y) for x, y in zip(a, b, strict=True)) > 8 for a, b in zip(ours, theirs, strict=True))
        < 250
    )


def in_menu(now="2026-12-25T18:00", **options):
    deck = boot(now, **options)
    deck.hold()
    assert deck.shows("Island")
    return deck


def on_island(now="2026-12-25T18:00", **options):
    deck = boot(now, **options)
    deck.serial_write("play island\r")
    deck.run(2000)
    return deck


def test_the_menu_entry_shows_the_island_and_then_a_close_up_in_turn():
    with in_menu() as deck:
        deck.pick("Island")
        deck.run(1000)
        assert is_overview(deck, FIRST_DAY, 18)
        deck.run(12_000)
        before = deck.playfield()
        assert not is_overview(deck, FIRST_DAY, 18)
        deck.run(3000)
        pairs = zip(before.get_flattened_data(), deck.playfield().get_flattened_data(), strict=True)
        assert 0 < sum(a != b for a, b in pairs) < 4000  # things move, and the view stays still
        deck.run(18_000)
        assert is_overview(deck, FIRST_DAY, 18)
        assert "Traceback" not in deck.serial_log


def test_the_days_name_and_weather_show_with_the_map():
    world = colony_at(FIRST_DAY, 18).world
    with on_island() as deck:
        assert deck.shows(world.name) and deck.shows(" winter evening")


def test_it_starts_after_a_minute_idle_and_saves_nothing():
    with in_menu() as deck:
        deck.run(55_000)
        assert deck.shows("Island")
        writes = deck.flash_writes
        deck.run(8000)
        assert is_overview(deck, FIRST_DAY, 18)
        deck.press("a")
        deck.run(500)
        assert deck.shows("Island") and deck.lit("Stacker")
        assert deck.flash_writes == writes


@pytest.mark.slow
@pytest.mark.parametrize("key", ["a", "b", "select", "start", "up", "down", "left", "right"])
def test_any_press_returns(key):
    with on_island() as deck:
        assert is_overview(deck, FIRST_DAY, 18)
        deck.press(key, 60)
        deck.run(300)
        assert "firmware.player.island" not in deck.modules
        assert deck.shows("Island")


def test_there_is_something_to_watch_and_the_button_is_answered_while_it_is_made():
    with in_menu(frame_cost_ms=20) as deck:
        deck.serial_write("play island\r")
        pictures = set()
        for _ in range(12):
            deck.run(100)
            pictures.add(deck.playfield().tobytes())
        assert len(pictures) > 8 and deck.shows("Any button: back")
        deck.press("a", 30)
        deck.run(200)
        assert deck.shows("Island")


def test_it_follows_local_time_and_rolls_over_at_midnight():
    with on_island("2026-12-25T21:59:50", settings={"TAPDECK_UTC_OFFSET": "+02:00"}) as deck:
        assert is_overview(deck, FIRST_DAY, 23.99)
        deck.run(9000)
        assert is_overview(deck, FIRST_DAY + 1, 0) and not is_overview(deck, FIRST_DAY, 0)


@pytest.mark.slow
def test_a_board_left_running_shows_what_one_just_switched_on_does():
    with on_island("2026-12-25T09:52:00") as deck:
        deck.run(13 * 60_000 + 1000)
        assert is_overview(deck, FIRST_DAY, 10 + 330_000 / HOUR) and not is_overview(deck, FIRST_DAY, 7)
        loaded = {name.rpartition(".")[2] for name in deck.modules if name.startswith("tapdeck.island.")}
        assert "scene" in loaded and not loaded & {"make", "draft", "ledger", "light", "closeup"}


def test_the_stick_wakes_it_for_good():
    with boot() as deck:
        deck.hold()
        deck.run(62_000)
        assert not deck.shows("Games")
        deck.stick = (1.0, 0.0)
        deck.run(400)
        deck.stick = (0.0, 0.0)
        deck.run(2500)
        assert deck.shows("Games")


def test_a_long_run_with_no_press_still_shows_its_result():
    slow = PROBE.read_bytes().replace(b"== 300", b"== 3900").replace(b"canvas.fill(self.steps)", b"pass")
    with boot(drive=drive.shipped() | {"lib/tapdeck/games/probe.py": slow}) as deck:
        deck.ask("play probe")
        deck.tap()
        deck.run(67_500)
        assert deck.shows(RESULT)
