"""The party's window: its keys, and the loop that runs the match in real time."""

import pygame

from tapdeck.game import LEFT, RIGHT
from tapdeck.games import stackfall
from tapdeck_emulator import keyboard
from tapdeck_emulator.window import Window
from tapdeck_tools.filming import sound_of
from tapdeck_tools.party.match import Match
from tapdeck_tools.party.screen import SIZE, Screen
from tapdeck_tools.party.snapshots import Announcer

_KEYS = (
    ("Red: join, stop, start", "1, Space"),
    ("Green", "2, X"),
    ("Blue", "3, M"),
    ("Steer red", "Left, Right"),
    ("New game", "Enter, twice"),
)
_LANE_KEYS = ("a", "b", "select")
_MOST_STEPS = 15  # in a frame: a longer stall pauses game time
_CONFIRM_MS = 2000  # for the second press of Enter


def _ignored(event: pygame.Event) -> bool:
    """A click to focus must not take a lane, nor the console's pause keys end everyone's game."""
    if event.type == pygame.KEYDOWN:
        return keyboard.position(event) in (pygame.K_ESCAPE, pygame.K_p)
    return event.type in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)


def open_window(url: str, scale: int | None, full_screen: bool) -> Window:
    title = f"{stackfall.TITLE}: Tapdeck party"
    return Window(title, SIZE, scale=scale, full_screen=full_screen, hint=url, keys=_KEYS, intercept=_ignored)


def show(window: Window, match: Match, url: str, seconds: float | None) -> None:
    """Play until the window is closed."""
    screen = Screen(url)
    announcer = Announcer(match)
    began_ms = window.now_ms
    steps = confirm_by_ms = 0
    while window.open and (seconds is None or window.now_ms - began_ms < seconds * 1000):
        for key in window.wait():
            if key.down and key.name in _LANE_KEYS:
                match.tap(_LANE_KEYS.index(key.name))
            elif key.down and key.name == "start":
                if match.game.over or key.at_ms < confirm_by_ms:
                    confirm_by_ms = 0
                    match.restart()
                else:
                    confirm_by_ms = key.at_ms + _CONFIRM_MS
        held = window.controls.held
        due = (window.now_ms - began_ms) * 60 // 1000
        for _ in range(min(due - steps, _MOST_STEPS)):
            match.step(LEFT * ("left" in held) | RIGHT * ("right" in held))
            if match.game.sound:
                window.speaker.play(*sound_of(match.game))
        steps = due
        announcer.tell_phones()
        window.show(screen.picture(match, confirming=window.now_ms < confirm_by_ms))
