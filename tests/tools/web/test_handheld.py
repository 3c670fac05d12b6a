"""The page as a handheld: its looks, its controls, its sound, and Copy and Share."""

from itertools import combinations, groupby
from pathlib import Path

import pygame
import pytest

import web_game
from tapdeck.synth import longest_first
from tapdeck_emulator import controls
from web_pages import CLUB

pytestmark = pytest.mark.slow

BITS = {"a": 1, "b": 2, "up": 8, "down": 16, "left": 32, "right": 64}
CODES = {"SPACE": "Space", "RETURN": "Enter", "KP_ENTER": "NumpadEnter", "ESCAPE": "Escape"}
PARTS = ["h1", "#open-menu", "#screen", "#result", "#button", "[data-key=select]", "[data-key=start]"]
AXES = (("left", "right"), ("top", "bottom"))
WHITE, ORANGE, BLACK = (255, 255, 255), (255, 130, 0), (0, 0, 0)
MAY_LEAVE = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
CAN_SHARE = "navigator.share = async (what) => { globalThis.shared = what; }"
NOTES_AUDIO = """globalThis.AudioContext = class extends AudioContext {
    constructor(options) { super(options); probe.audio = this; }
}"""
PAD = """
globalThis.pad = {index: 0, mapping: "standard", axes: [0, 0], buttons: Array.from({length: 17}, () => ({}))};
navigator.getGamepads = () => [globalThis.pad];
"""


def code_of(key):
    """The browser's name for the place of one of pygame's keys."""
    name = next(name for name, value in vars(pygame).items() if name[:2] == "K_" and value == key)[2:]
    if name in CODES:
        return CODES[name]
    if name.startswith("KP"):
        return "Numpad" + name[-1]
    return "Arrow" + name.title() if len(name) > 1 else ("Digit" if name.isdigit() else "Key") + name.upper()


@pytest.fixture
def keypad(visit):
    """Opens a tab in a run of the game that reports its keys."""

    def keypad(address="", **options):
        tab = visit(address + "?g=web_game", **options)
        tab.keys("Space", then_ms=1000)
        return tab

    return keypad


def seen(tab):
    """The inputs that the game has reported since this was last asked."""
    tab.wait(50)
    lines, tab.serial[:] = list(tab.serial), []
    return [int(line.split()[1]) for line in lines if line.startswith("keys:")]


def is_paused(tab):
    tab.wait(50)
    return tab.shows("Paused")


def test_it_fits_and_is_crisp_at_any_size(keypad):
    tab = keypad(before=CAN_SHARE)
    tab.page.evaluate("result.hidden = false")
    sizes = [(320, 568, 2), (390, 664, 1), (412, 839, 2.625), (667, 331, 2), (820, 1180, 1)]
    for width, height, density in [*sizes, (1366, 650, 1), (1536, 730, 1.25)]:
        metrics = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": False}
        tab.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        picture = tab.photo()
        boxes = {part: tab.box(part) for part in PARTS}
        for part, box in boxes.items():
            assert box["left"] >= 0 <= box["top"] and box["right"] <= width and box["bottom"] <= height, part
        for (one, a), (other, b) in combinations(boxes.items(), 2):
            across, down = (min(a[end], b[end]) - max(a[start], b[start]) for start, end in AXES)
            assert min(across, down) < 1, (width, one, other)
        assert min(boxes[part][side] for part in PARTS[-2:] for side in ("width", "height")) >= 44
        screen = boxes["#screen"]
        assert screen["width"] >= 0.6 * min(width, 1.25 * height)
        scale = round(screen["width"] * density / 160)
        x, y = (round(screen[side] * density) for side in ("left", "top"))
        row = [picture.getpixel((x + at, y + scale // 2)) for at in range(-2, 160 * scale + 2)]
        column = [picture.getpixel((x + scale * 3 // 2, y + at)) for at in range(-2, 128 * scale + 2)]
        for line, pair, count in ((row, [WHITE, ORANGE], 80), (column, [ORANGE, BLACK], 64)):
            stripes = [(colour, len(list(run))) for colour, run in groupby(line) if colour in pair]
            even = [(colour, scale) for colour in pair] * count
            assert stripes[1:-1] == even[1:-1], (width, density)  # the screen's edge may blend with the glass


def test_the_keys_are_the_emulators(keypad):
    tab = keypad()
    table = tab.page.evaluate("import('controls.js').then(module => module.KEYBOARD)")
    assert {code: name for name in table for code in table[name]} == {
        code_of(key): name for key, name in controls.KEYBOARD.items()
    }
    for name, bit in BITS.items():
        tab.press(table[name][1], then_ms=0)
        assert seen(tab) == [bit, 0]
    for code, down in [("Space", True), ("Space", True), ("KeyZ", True), ("Space", False)]:
        tab.move(code, down)
    assert seen(tab) == [1]  # neither a repeat nor a second key presses it again
    tab.move("KeyZ", False)
    tab.page.keyboard.press("Control+KeyZ")
    assert seen(tab) == [0]


def test_the_whole_page_is_the_button_but_for_start_and_select(keypad):
    tab = keypad(has_touch=True)
    for part in ("#screen", "#grille", "#deck h1", "[data-key=a]"):
        tab.press(part, then_ms=0)
        assert seen(tab) == [1, 0], part
    tab.press("[data-key=select]")
    assert seen(tab) == [] and tab.page.evaluate("probe.sounds.splice(0)")
    tab.press("#screen")
    assert tab.page.evaluate("probe.sounds") == [] and seen(tab) == [1, 0]  # muted
    tab.press("[data-key=start]")
    assert is_paused(tab)


def test_a_gamepad_is_the_emulators_and_lets_go_when_it_is_pulled_out(keypad):
    tab = keypad(before=PAD)
    tab.page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
    for change, inputs in [
        ("buttons[0].pressed = true", [1]),
        ("buttons[0].pressed = false", [0]),
        ("buttons[16].pressed = true", []),
        ("buttons[1].pressed = true", [2]),
        ("buttons[12].pressed = true", [10]),
        ("axes[0] = 0.5", []),
        ("axes[0] = 0.7", [74]),
        ("axes[0] = 0.5", []),
        ("axes[0] = 0.3", [10]),
        ("mapping = ''", [1]),
    ]:
        tab.page.evaluate(f"pad.{change}; pad.timestamp = performance.now() + 10")
        assert seen(tab) == inputs, change
    tab.page.evaluate("pad = null")
    assert seen(tab) == [0]


def test_sound_starts_with_the_first_touch_and_lights_show(visit):
    tab = visit("?g=web_game", has_touch=True, before=NOTES_AUDIO)
    assert tab.page.evaluate("probe.audio === undefined")
    tab.press("#screen", then_ms=1000)
    assert tab.page.evaluate("probe.audio.resume().then(() => probe.audio.state)") == "running"
    tab.page.evaluate("probe.sounds = []")
    tab.move("#screen", True)
    tab.wait(50)
    (sound,) = tab.page.evaluate("probe.sounds")
    (effect,) = longest_first(["choose"])
    assert sound["hz"] == pytest.approx(effect.rate_hz, 0.001)
    assert sound["loudest"] == max(abs(level - 128) for level in effect.render()) / 256
    glows = tab.page.evaluate("[...lights.children].map(light => getComputedStyle(light).backgroundColor)")
    assert [glow == "rgb(0, 255, 0)" for glow in glows] == [True] * 3 + [False] * 2


def test_hiding_the_tab_leaving_the_window_or_opening_the_menu_pauses_and_lets_go_of_the_keys(keypad):
    def hide():
        tab.hide()
        tab.wait(60_000, 1000)
        tab.hide(False)

    def blur():
        tab.page.evaluate("dispatchEvent(new Event('blur'))")

    def use_the_menu():
        tab.page.click("#open-menu")
        tab.page.type("#name", "a p")  # the console's keys, but not for it
        tab.page.keyboard.press("Escape")

    tab = keypad()
    for leave in (hide, blur, use_the_menu):
        tab.move("Space", False)
        tab.move("Space", True)
        assert not is_paused(tab)
        leave()
        assert is_paused(tab)
        tab.keys("Enter", then_ms=2000)
        press, release = [line.split() for line in tab.serial if line.startswith("keys:")]
        assert seen(tab) == [1, 0] and int(release[-1]) - int(press[-1]) < 10  # steps


def test_the_official_run_is_not_started_by_leaving_or_coming_back_nor_lost_to_a_careless_reload(visit):
    tab = visit()
    tab.move("Space", True)
    tab.wait(100)
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.wait(1000)
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    tab.page.mouse.click(280, 160)
    tab.wait(1000)
    assert not tab.in_run()
    assert tab.page.evaluate(MAY_LEAVE)
    tab.page.mouse.click(280, 160)
    tab.wait(1000)
    assert tab.in_run() and not tab.page.evaluate(MAY_LEAVE)
    tab.end_run()
    assert tab.page.evaluate(MAY_LEAVE)


def test_a_result_is_copied_even_over_plain_http_and_is_away_during_a_run(keypad, visit, hosted):
    tab = keypad(hosted.replace("127.0.0.1", CLUB))
    assert tab.page.evaluate("navigator.clipboard === undefined") and tab.page.is_hidden("#copy")
    share = tab.end_run()
    assert tab.page.is_hidden("#share")
    tab.page.click("#copy")
    assert tab.page.inner_text("#copy") == "Copied"
    tab.page.click("#open-menu")
    tab.page.press("#tape", "Control+V")
    assert tab.page.input_value("#tape") == "\n".join(share)
    tab.page.click("#menu form button")
    assert tab.shell("play web_game") == ["ok"]
    tab.press(then_ms=1000)  # Space is the console's again
    assert tab.in_run() and tab.page.is_hidden("#copy")


def test_share_is_offered_where_the_browser_has_it(keypad):
    tab = keypad(has_touch=True, before=CAN_SHARE)
    share = tab.end_run()
    tab.page.tap("#share")
    assert tab.page.evaluate("shared") == {"text": "\n".join(share)}
    tab.wait(1000)
    assert not tab.in_run()


def test_a_broken_game_shows_the_crash_screen_and_its_line_is_logged(keypad):
    tab = keypad()
    for code in ("ArrowLeft", "ArrowRight", "KeyX"):
        tab.move(code, True)
    tab.wait(200)
    lines = Path(web_game.__file__).read_text().splitlines()
    line = next(at for at, text in enumerate(lines, 1) if "raise" in text)
    assert tab.shows(f"web_game.py, line {line}") and tab.shows("three at once")
    assert "Traceback" in tab.errors.pop() and not tab.in_run()
