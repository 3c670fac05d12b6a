import pygame
import pytest

from tapdeck_emulator import keyboard
from tapdeck_emulator.controls import Controls, Key


def feed(controls, kind, **details):
    return [(key.name, key.down) for key in controls.feed(pygame.Event(kind, **details), 0)]


@pytest.mark.parametrize(
    ("name", "keys"),
    {
        "a": "SPACE z j 1",
        "b": "x k r 2",
        "select": "m 3",
        "start": "RETURN p ESCAPE",
        "up": "UP w",
        "down": "DOWN s",
        "left": "LEFT a",
        "right": "RIGHT d",
    }.items(),
)
def test_keyboard_keys_press_and_release(name, keys):
    controls = Controls()
    for key in [getattr(pygame, "K_" + key) for key in keys.split()]:
        assert controls.feed(pygame.Event(pygame.KEYDOWN, key=key), 5) == [Key(name, True, 5)]
        assert controls.feed(pygame.Event(pygame.KEYUP, key=key), 9) == [Key(name, False, 9)]


def test_the_button_stays_down_until_its_last_holder_lets_go():
    controls = Controls()
    assert feed(controls, pygame.MOUSEBUTTONDOWN, button=1) == [("a", True)]
    assert feed(controls, pygame.FINGERDOWN, finger_id=4) == []
    assert feed(controls, pygame.JOYBUTTONDOWN, instance_id=0, button=0) == []
    assert feed(controls, pygame.MOUSEBUTTONUP, button=1) == []
    assert feed(controls, pygame.FINGERUP, finger_id=4) == []
    assert feed(controls, pygame.JOYBUTTONUP, instance_id=0, button=0) == [("a", False)]


def test_the_wheel_and_the_click_that_echoes_a_touch_press_nothing():
    controls = Controls()
    assert feed(controls, pygame.MOUSEBUTTONDOWN, button=4) == []
    assert feed(controls, pygame.MOUSEBUTTONDOWN, button=1, touch=True) == []


def test_three_players_share_a_keyboard():
    controls = Controls()
    for key in (pygame.K_1, pygame.K_2, pygame.K_3):
        feed(controls, pygame.KEYDOWN, key=key)
    assert feed(controls, pygame.KEYUP, key=pygame.K_2) == [("b", False)]
    assert controls.held == {"a", "select"}


def test_losing_focus_releases_everything_once():
    controls = Controls()
    feed(controls, pygame.KEYDOWN, key=pygame.K_SPACE)
    feed(controls, pygame.KEYDOWN, key=pygame.K_LEFT)
    assert feed(controls, pygame.WINDOWFOCUSLOST) == [("a", False), ("left", False)]
    assert feed(controls, pygame.KEYUP, key=pygame.K_SPACE) == []


def test_unplugging_a_pad_releases_only_its_keys():
    controls = Controls()
    assert feed(controls, pygame.JOYHATMOTION, instance_id=1, value=(-1, 1)) == [("left", True), ("up", True)]
    assert feed(controls, pygame.JOYBUTTONDOWN, instance_id=2, button=7) == [("a", True)]
    assert feed(controls, pygame.JOYDEVICEREMOVED, instance_id=1) == [("left", False), ("up", False)]


def test_a_stick_resting_near_its_threshold_does_not_chatter():
    controls = Controls()
    seen = [
        feed(controls, pygame.JOYAXISMOTION, instance_id=0, axis=0, value=value)
        for value in (0.5, 0.65, 0.55, 0.62, -0.9, 0.1)
    ]
    assert seen == [[], [("right", True)], [], [], [("right", False), ("left", True)], [("left", False)]]
    assert feed(controls, pygame.JOYAXISMOTION, instance_id=0, axis=2, value=-1.0) == []  # a trigger at rest


@pytest.mark.parametrize(
    ("place", "letter", "name"),
    [
        ("W", "ц", "up"),
        ("Z", "я", "a"),
        ("W", "z", "up"),
        ("Z", "w", "a"),
        ("A", "q", "left"),
        ("2", "é", "b"),
    ],
)
def test_russian_and_french_keys_go_by_their_place(place, letter, name):
    controls, scancode = Controls(), getattr(pygame, "KSCAN_" + place)
    assert feed(controls, pygame.KEYDOWN, key=ord(letter), scancode=scancode) == [(name, True)]
    # The layout may be switched while the key is down.
    assert feed(controls, pygame.KEYUP, key=ord(place.lower()), scancode=scancode) == [(name, False)]


@pytest.mark.parametrize(("place", "char"), [("0", "0"), ("SEMICOLON", ";"), ("PERIOD", "."), ("SLASH", "/")])
def test_a_place_is_named_as_on_a_us_keyboard(place, char):
    event = pygame.Event(pygame.KEYDOWN, key=ord("ю"), scancode=getattr(pygame, "KSCAN_" + place))
    assert keyboard.position(event) == ord(char)


def test_a_shortcut_follows_its_letter_on_a_german_keyboard_and_its_place_on_a_russian_one():
    def meaning(letter, scancode):
        event = pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=scancode)
        return keyboard.shortcut(event, {pygame.K_z: "undo", pygame.K_y: "redo"})

    assert [meaning("z", pygame.KSCAN_Y), meaning("я", pygame.KSCAN_Z)] == ["undo", "undo"]


@pytest.mark.parametrize("modifier", [pygame.KMOD_LALT, pygame.KMOD_LGUI, pygame.KMOD_RCTRL])
def test_a_desktop_shortcut_presses_nothing(modifier):
    assert feed(Controls(), pygame.KEYDOWN, key=pygame.K_SPACE, mod=modifier) == []


@pytest.mark.parametrize(
    ("leave", "back"),
    [(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED), (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)],
)
def test_nothing_presses_while_away_nor_does_the_click_that_comes_back(leave, back):
    controls, click = Controls(), pygame.Event(pygame.MOUSEBUTTONDOWN, button=1)
    feed(controls, leave)
    assert feed(controls, pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=0) == []
    assert controls.feed(click, 990) == []
    controls.feed(pygame.Event(back), 1000)
    assert controls.feed(click, 1010) == []
    assert controls.feed(click, 1500) == [Key("a", True, 1500)]
    assert controls.departures == 1
