"""Turns keyboard, mouse, touch and gamepad events into the console's keys."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame

from tapdeck_emulator import keyboard
from tapdeck_emulator.gamepads import Gamepads

KEYBOARD = {
    key: name
    for name, keys in {
        "a": (pygame.K_SPACE, pygame.K_z, pygame.K_j, pygame.K_1, pygame.K_KP1),
        "b": (pygame.K_x, pygame.K_k, pygame.K_r, pygame.K_2, pygame.K_KP2),
        "select": (pygame.K_m, pygame.K_3, pygame.K_KP3),
        "start": (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_p, pygame.K_ESCAPE),
        "up": (pygame.K_UP, pygame.K_w),
        "down": (pygame.K_DOWN, pygame.K_s),
        "left": (pygame.K_LEFT, pygame.K_a),
        "right": (pygame.K_RIGHT, pygame.K_d),
    }.items()
    for key in keys
}
# With one of these a key is for the desktop: Alt+Space opens a window's menu, and Command+M minimises it.
_DESKTOP_MODIFIERS = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI
_REFOCUS_MS = 200  # a click this soon after the focus came back is the one that brought it back


class Key(NamedTuple):
    """A console key went down or up, `at_ms` after the window opened."""

    name: str
    down: bool
    at_ms: int


class Controls:
    """A key is down while at least one finger, keyboard key or pad button holds it.

    `away` is true while the window is minimised or lacks the focus; then nothing is pressed.
    `departures` counts the times that it became so.
    """

    def __init__(self) -> None:
        self.away = False
        self.departures = 0
        self._focused = True
        self._holders: dict[Hashable, str] = {}
        self._pads = Gamepads()
        self._clicks_from_ms = 0

    @property
    def held(self) -> set[str]:
        return set(self._holders.values()) | self._pads.held

    def feed(self, event: pygame.Event, at_ms: int) -> list[Key]:
        before = self.held
        self._apply(event, at_ms)
        if self.away:  # the releases go to another window, and a pad may be playing another program
            self._holders.clear()
            self._pads.let_go()
        after = self.held
        released = [Key(name, False, at_ms) for name in sorted(before - after)]
        return released + [Key(name, True, at_ms) for name in sorted(after - before)]

    def _apply(self, event: pygame.Event, at_ms: int) -> None:
        match event.type:
            case pygame.KEYDOWN if not getattr(event, "mod", 0) & _DESKTOP_MODIFIERS:
                place = keyboard.position(event)
                if place in KEYBOARD:
                    self._holders["key", place] = KEYBOARD[place]
            case pygame.KEYUP:
                self._holders.pop(("key", keyboard.position(event)), None)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                # A touch also arrives as a click, which would count it twice.
                if event.button == pygame.BUTTON_LEFT and not getattr(event, "touch", False):
                    self._point("mouse", event.type == pygame.MOUSEBUTTONDOWN, at_ms)
            case pygame.FINGERDOWN | pygame.FINGERUP:
                self._point(("finger", event.finger_id), event.type == pygame.FINGERDOWN, at_ms)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self._attend(event.type == pygame.WINDOWFOCUSGAINED, True, at_ms)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self._attend(self._focused, event.type != pygame.WINDOWMINIMIZED, at_ms)
            case _:
                self._pads.feed(event)

    def _attend(self, focused: bool, shown: bool, at_ms: int) -> None:
        away = not (focused and shown)
        if away and not self.away:
            self.departures += 1
        elif self.away and not away:
            self._clicks_from_ms = at_ms + _REFOCUS_MS
        self._focused, self.away = focused, away

    def _point(self, pointer: Hashable, down: bool, at_ms: int) -> None:
        if down and at_ms >= self._clicks_from_ms:
            self._holders[pointer] = "a"
        else:
            self._holders.pop(pointer, None)
