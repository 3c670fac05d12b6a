import pygame
import pytest
from PIL import Image

from tapdeck_emulator import bezel
from tapdeck_emulator.capture import KEPT_MS, Recent
from tapdeck_emulator.picture import Gif, enlarge
from tapdeck_emulator.window import NoDisplay, Window

PICTURE = Image.effect_mandelbrot((160, 128), (-2, -1, 1, 1), 40).convert("RGB")


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Window("Test", PICTURE.size, scale=3) as window:
        yield window


def press(window, key, mod=0):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
    return window.wait()


def shown(window, *pictures, **more):
    window.show(*pictures, **more)
    return window.screenshot()


def test_every_pixel_is_a_crisp_square(window):
    assert shown(window, PICTURE).crop((0, 0, 480, 384)).tobytes() == enlarge(PICTURE, 3).tobytes()


def test_a_resized_window_centres_a_whole_multiple_and_finds_the_pixel_under_the_mouse(window):
    window._window.size = (700, 300 + bezel.HEIGHT_PX)
    window.wait()
    assert shown(window, PICTURE).crop((190, 22, 510, 278)).tobytes() == enlarge(PICTURE, 2).tobytes()
    assert [window.locate(at) for at in ((190, 22), (509, 277), (189, 100))] == [(0, 0), (159, 127), None]


def test_a_panel_goes_below_the_picture(window):
    screen = shown(window, PICTURE, Image.new("RGB", (160, 64), (0, 0, 255)))
    assert screen.getpixel((240, 256)) == (0, 0, 255) != screen.getpixel((240, 255))


def test_dim_neopixels_show_at_full_brightness(window):
    def colours(lights):
        return {colour for _, colour in shown(window, PICTURE, lights=lights).getcolors(4096)}

    assert (0, 255, 0) in colours([(0, 20, 0), (0, 0, 0)]) - colours([(0, 0, 0)] * 2)


def test_keys_carry_the_time_at_which_they_came(window):
    before = window.now_ms
    (key,) = press(window, pygame.K_SPACE)
    assert key[:2] == ("a", True) and before <= key.at_ms <= window.now_ms


def test_capture_keys_write_new_files(window, tmp_path):
    window.show(PICTURE)
    for key in (pygame.K_F12, pygame.K_F12, pygame.K_F9):
        assert press(window, key) == []
    window.close()
    assert sorted(path.suffix for path in tmp_path.iterdir()) == [".gif", ".png", ".png"]
    with Image.open(next(tmp_path.glob("*.png"))) as saved:
        assert saved.tobytes() == enlarge(PICTURE, 3).tobytes()


@pytest.mark.parametrize("key", [pygame.K_F1, pygame.K_F3])
def test_the_key_list_and_the_meter_come_and_go(window, key):
    plain = shown(window, PICTURE)
    press(window, key)
    assert shown(window, PICTURE) != plain
    press(window, key)
    assert shown(window, PICTURE) == plain


def test_alt_enter_is_full_screen_and_not_start(window):
    assert press(window, pygame.K_RETURN, pygame.KMOD_LALT) == []
    assert shown(window, PICTURE).size == pygame.display.get_desktop_sizes()[0]


def test_ctrl_q_closes(window):
    press(window, pygame.K_q)
    assert window.open
    press(window, pygame.K_q, pygame.KMOD_LCTRL)
    assert not window.open


def test_an_intercepted_event_presses_nothing():
    with Window("Test", (8, 8), intercept=lambda event: getattr(event, "key", 0) == pygame.K_z) as window:
        assert press(window, pygame.K_z) == []
        assert [key.name for key in press(window, pygame.K_x)] == ["b"]


def test_only_the_last_seconds_are_kept_at_their_real_pace():
    recent, dark = Recent(), Image.new("RGB", PICTURE.size)
    for at_ms in range(0, 30_000, 100):  # a slow desktop
        recent.add(PICTURE if at_ms >= 28_000 else dark, at_ms)
    assert len(recent.pictures) * Gif.FRAME_MS == KEPT_MS
    assert sum(picture is PICTURE for picture in recent.pictures) * Gif.FRAME_MS == 2000


def test_a_video_driver_that_fails_gives_a_plain_message(monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "absent")
    with pytest.raises(NoDisplay, match="cannot open a window .*; try --png"):
        Window("Test", (8, 8), advice="try --png")
