import re
from datetime import datetime
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from command import tapdeck
from tapdeck.island import art
from tapdeck.island.draw import palette
from tapdeck_emulator.window import start_video
from tapdeck_tools.island import artgen
from tapdeck_tools.island.panorama import Panorama, ms_of, seed_for
from tapdeck_tools.island.window import IslandWindow

EVENING = "2026-10-24T18:00"


def picture(tmp_path, *options):
    done = tapdeck("island", "--png", tmp_path / "island.png", *options)
    assert (done.code, done.err) == (0, "")
    return Image.open(tmp_path / "island.png").convert("RGB")


def test_a_wallpaper_is_full_hd_with_whole_pixels_and_filled_by_the_island(tmp_path):
    wallpaper = picture(tmp_path, "--now", "2026-10-24T12:00")
    assert wallpaper.size == (1920, 1080)
    half = wallpaper.resize((960, 540), Image.Resampling.NEAREST)
    assert half.resize(wallpaper.size, Image.Resampling.NEAREST) == wallpaper
    land = Image.new("1", half.size)
    land.putdata([green > blue + 40 for _, green, blue in half.get_flattened_data()])
    left, top, right, bottom = land.getbbox()
    assert right - left > 0.8 * 960 and bottom - top > 0.75 * 540


@pytest.mark.slow
def test_the_picture_depends_on_the_wall_clock_and_the_seed(tmp_path):
    def small(*options):
        return picture(tmp_path, "--size", "320x180", *options)

    evening = small("--now", EVENING)
    assert small("--now", EVENING + "-08:00") == evening
    assert small("--now", "2026-10-24T08:00") != evening != small("--now", "2026-10-25T18:00")
    assert small("--now", EVENING, "--seed", 5) == small("--now", "2030-01-01T18:00", "--seed", 5) != evening


@pytest.mark.parametrize(
    "text, meant",
    [
        ("18:00", "2027-03-04T18:00"),
        ("7:30:15", "2027-03-04T07:30:15"),
        ("now", "2027-03-04T05:06"),
        ("2026-10-24", "2026-10-24T12:00"),
        ("2026-10-24 8:05", "2026-10-24T08:05"),
        ("2026-10-24t00:00z", "2026-10-24T00:00"),
    ],
)
def test_a_time_alone_is_todays_and_a_date_alone_is_its_noon(monkeypatch, text, meant):
    class Clock(datetime):
        @classmethod
        def now(cls):
            return cls(2027, 3, 4, 5, 6)

    opened = []
    monkeypatch.setattr("tapdeck_tools.commands.island.datetime", Clock)
    monkeypatch.setattr("tapdeck_tools.island.window.watch", lambda start, *_: opened.append(start))
    assert tapdeck("island", "--now", text).code == 0
    assert opened == [datetime.fromisoformat(meant)]


def test_the_readmes_picture_is_what_its_documented_command_makes(tmp_path):
    docs = Path(__file__).parents[3] / "docs"
    now = re.search(r"--now (\S+) --png island.png", (docs / "island.md").read_text(encoding="utf-8"))[1]
    with Image.open(docs / "island.png") as shown:
        assert picture(tmp_path, "--now", now).tobytes() == shown.convert("RGB").tobytes()


@pytest.mark.slow
@pytest.mark.parametrize("size", [(2560, 1440), (1366, 768), (3440, 1440), (600, 1300), (64, 64)])
def test_any_screen_gets_sea_to_its_edges(tmp_path, size):
    wallpaper = picture(tmp_path, "--now", "2026-10-24T12:00", "--size", "{}x{}".format(*size))
    assert wallpaper.size == size
    for corner in ((0, 0), (size[0] - 1, size[1] - 1)):
        red, green, blue = wallpaper.getpixel(corner)
        assert blue > red + 30 and green > red + 30


@pytest.mark.slow
def test_the_time_lapse_runs_from_night_to_night(tmp_path):
    done = tapdeck("island", "--now", EVENING, "--size", "320x180", "--gif", tmp_path / "day.gif")
    assert done.code == 0 and "seed" in done.out
    with Image.open(tmp_path / "day.gif") as gif:
        assert gif.size == (320, 180) and gif.n_frames > 50
        light = []
        for frame in (0, gif.n_frames // 2, gif.n_frames - 1):
            gif.seek(frame)
            light.append(sum(gif.convert("L").tobytes()))
    assert light[1] > 1.4 * max(light[0], light[2])


@pytest.mark.parametrize(
    "options, cause",
    [
        (["--size", "big"], "not a size like 1920x1080"),
        (["--size", "0x1080"], "64 to 7680"),
        (["--size", "99999x1080"], "64 to 7680"),
        (["--size", "7000x100"], "at most 6 times"),
        (["--now", "2026-02-30T10:00"], "not a time like"),
        (["--now", "25:00"], "not a time like"),
        (["--now", "1969-12-31T10:00"], "1970 to 2099"),
        (["--seed", "-1"], "--seed"),
        (["--seed", "4294967296"], "--seed"),
        (["--png", "no/such/folder.png"], "there is no folder"),
        (["--png", "a.png", "--full-screen"], "--full-screen is for the window"),
        (["--png", "a", "--gif", "./a"], "also given to --png"),
        (["--gif", "a.gif", "--size", "3840x2160"], "a GIF may have"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    done = tapdeck("island", *options)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1) and cause in done.err
    assert not list(tmp_path.iterdir())


@settings(max_examples=60)
@given(
    st.sampled_from(["--size", "--now", "--seed"]), st.text("0123456789xX-:T+Z \u0663\u00d7\0", max_size=22)
)
def test_no_text_for_an_option_gives_a_traceback(option, text):
    done = tapdeck("island", f"{option}={text}", "--png", "a.png", "--full-screen")
    assert done.code == 2 and done.err.count("\n") == 1


def test_the_window_is_filled_and_rolls_over_at_midnight():
    start_video("")
    try:
        island = IslandWindow(None, (960, 540), False)
        for now in (datetime(2026, 10, 24, 23, 59, 59), datetime(2026, 10, 25, 0, 0, 0)):
            island.show(now)
            view = Panorama(seed_for(now, None))
            assert (
                pygame.image.tobytes(island.window.get_surface(), "RGB") == view.picture(ms_of(now)).tobytes()
            )
            assert view.colony.world.name in island.window.title
    finally:
        pygame.display.quit()


@pytest.mark.slow
def test_one_seed_starts_afresh_at_midnight():
    view = Panorama(3)
    view.picture(86_399_000)
    assert view.picture(1000) == Panorama(3).picture(1000)


@pytest.mark.parametrize(
    "options", [["--size", "400x300"], pytest.param(["--full-screen"], marks=pytest.mark.slow)]
)
def test_escape_closes_the_window(monkeypatch, options):
    sizes, show = [], IslandWindow.show

    def show_and_press(island, now):
        show(island, now)
        sizes.append(island.window.get_surface().size)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
        sizes.append(pygame.display.get_desktop_sizes()[0] if "--full-screen" in options else (400, 300))

    monkeypatch.setattr(IslandWindow, "show", show_and_press)
    assert tapdeck("island", "--now", EVENING, *options).code == 0
    assert len(sizes) == 2 and sizes[0] == sizes[1]


def test_the_compiled_art_is_the_text_art():
    source = artgen.read(artgen.SOURCE.read_text(encoding="utf-8"))
    assert len(art.LOOKS) == 6 * len(source.looks) + 2
    for number, (name, pixels) in enumerate(source.looks.items()):
        first, after = (int.from_bytes(art.LOOKS[at : at + 2]) for at in (number * 6, number * 6 + 6))
        drawn = {}
        for x, y, low, high in (art.STROKES[at * 4 : at * 4 + 4] for at in range(first, after)):
            width, height = (high << 4 & 16 | low >> 4) + 1, (low & 15) + 1
            drawn |= {(x - 80 + i, y - 80 + j): chr(high >> 1) for i in range(width) for j in range(height)}
        assert drawn == pixels, name
        assert not name.isupper() or getattr(art, name) == number
        assert set(pixels.values()) <= {*source.colours, *"01234567"}, name
    assert all(palette.COLOURS[ord(ink) * 3 - 99 :][:3] == rgb for ink, rgb in source.colours.items())


@settings(max_examples=30)
@given(st.dictionaries(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), st.sampled_from("abc")))
def test_strokes_paint_exactly_the_pixels(pixels):
    drawn = {}
    for x, y, width, height, ink in artgen.strokes(pixels):
        drawn |= {(x + i, y + j): ink for i in range(width) for j in range(height)}
    assert drawn == pixels


@pytest.mark.parametrize("option", ["--png", "--gif"])
def test_no_picture_replaces_a_file_of_another_kind(tmp_path, option):
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert (tapdeck("island", option, notes).code, notes.read_text()) == (2, "mine")
