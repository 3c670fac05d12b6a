"""Turns keyboard, mouse, touch and gamepad events into the console's keys."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame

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
# Numbered as on an Xbox pad. Every other button is the one button, so that any pad or switch plays.
_PAD_BUTTONS = {1: "b", 6: "select", 7: "start"}
_AXES = (("left", "right"), ("up", "down"))
_AXIS_ON, _AXIS_OFF = 0.6, 0.4  # apart, so that a stick resting on the edge does not chatter


class Key(NamedTuple):
    """A console key went down or up, `at_ms` after the window opened."""

    name: str
    down: bool
    at_ms: int


class Controls:
    """A key is down while at least one finger, keyboard key or pad button holds it."""

    def __init__(self) -> None:
        self._holders: dict[Hashable, str] = {}
        self._pads: dict[int, pygame.joystick.JoystickType] = {}  # a pad is silent unless kept open

    @property
    def held(self) -> set[str]:
        return set(self._holders.values())

    def feed(self, event: pygame.Event, at_ms: int) -> list[Key]:
        before = self.held
        self._apply(event)
        after = self.held
        released = [Key(name, False, at_ms) for name in sorted(before - after)]
        return released + [Key(name, True, at_ms) for name in sorted(after - before)]

    def _hold(self, holder: Hashable, name: str | None) -> None:
        if name:
            self._holders[holder] = name
        else:
            self._holders.pop(holder, None)

    def _apply(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                self._hold(
                    ("key", event.key), KEYBOARD.get(event.key) if event.type == pygame.KEYDOWN else None
                )
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                # A touch also arrives as a click, which would count it twice.
                if event.button == pygame.BUTTON_LEFT and not getattr(event, "touch", False):
                    self._hold("mouse", "a" if event.type == pygame.MOUSEBUTTONDOWN else None)
            case pygame.FINGERDOWN | pygame.FINGERUP:
                self._hold(("finger", event.finger_id), "a" if event.type == pygame.FINGERDOWN else None)
            case pygame.WINDOWFOCUSLOST:
                self._holders.clear()  # the releases will go to another window
            case pygame.JOYDEVICEADDED:
                self._open_pad(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                for holder in list(self._holders):
                    if isinstance(holder, tuple) and holder[:2] == ("pad", event.instance_id):
                        del self._holders[holder]
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                name = _PAD_BUTTONS.get(event.button, "a") if event.type == pygame.JOYBUTTONDOWN else None
                self._hold(("pad", event.instance_id, event.button), name)
            case pygame.JOYHATMOTION:
                self._lean(("pad", event.instance_id, "hat", 0), 0, event.value[0])
                self._lean(("pad", event.instance_id, "hat", 1), 1, -event.value[1])
            case pygame.JOYAXISMOTION if event.axis < len(_AXES):
                self._lean(("pad", event.instance_id, "stick", event.axis), event.axis, event.value)

    def _lean(self, holder: Hashable, axis: int, value: float) -> None:
        name = _AXES[axis][value > 0]
        threshold = _AXIS_OFF if self._holders.get(holder) == name else _AXIS_ON
        self._hold(holder, name if abs(value) >= threshold else None)

    def _open_pad(self, index: int) -> None:
        try:
            pad = pygame.Joystick(index)
        except pygame.error:
            return  # unplugged again, or not ours to read
        self._pads[pad.get_instance_id()] = pad
