"""Which of the console's keys the gamepads hold, as they are played, plugged in and pulled out."""

from collections.abc import Hashable

import pygame
from pygame._sdl2 import controller

# SDL gives every pad that it knows the same names. Any button not listed is the one button.
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_GUIDE: None,  # it opens the system's own menu
}
_Ends = tuple[str | None, str | None]
_ACROSS, _ALONG = ("left", "right"), ("up", "down")
_AXES: dict[int, _Ends] = {
    pygame.CONTROLLER_AXIS_LEFTX: _ACROSS,
    pygame.CONTROLLER_AXIS_LEFTY: _ALONG,
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, "a"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, "a"),
}
_AXIS_FULL = 32767
_AXIS_ON, _AXIS_OFF = 0.6, 0.4  # apart, so that a stick resting on the edge does not chatter


def start() -> None:
    pygame.joystick.init()
    controller.init()


def stop() -> None:
    controller.quit()
    pygame.joystick.quit()


class Gamepads:
    """A device that SDL does not know, such as a switch interface, gives the one button and a stick."""

    def __init__(self) -> None:
        self._holders: dict[tuple[int, Hashable], str] = {}
        # A device is silent unless it is kept open.
        self._mapped: dict[int, controller.Controller] = {}
        self._plain: dict[int, pygame.joystick.JoystickType] = {}

    @property
    def held(self) -> set[str]:
        return set(self._holders.values())

    def let_go(self) -> None:
        self._holders.clear()

    def feed(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._close(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold(event, event.button, _BUTTONS.get(event.button, "a"))
            case pygame.CONTROLLERBUTTONUP:
                self._hold(event, event.button, None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                self._lean(event, ("axis", event.axis), _AXES[event.axis], event.value / _AXIS_FULL)
            case _ if getattr(event, "instance_id", None) not in self._mapped:  # or each would count twice
                self._feed_plain(event)

    def _feed_plain(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                self._hold(event, event.button, "a" if event.type == pygame.JOYBUTTONDOWN else None)
            case pygame.JOYHATMOTION:
                self._lean(event, ("hat", 0), _ACROSS, event.value[0])
                self._lean(event, ("hat", 1), _ALONG, -event.value[1])
            case pygame.JOYAXISMOTION if event.axis < 2:
                self._lean(event, ("axis", event.axis), _ALONG if event.axis else _ACROSS, event.value)

    def _hold(self, event: pygame.Event, part: Hashable, name: str | None) -> None:
        if name:
            self._holders[event.instance_id, part] = name
        else:
            self._holders.pop((event.instance_id, part), None)

    def _lean(self, event: pygame.Event, part: Hashable, ends: _Ends, value: float) -> None:
        name = ends[value > 0]
        threshold = _AXIS_OFF if self._holders.get((event.instance_id, part)) == name else _AXIS_ON
        self._hold(event, part, name if abs(value) >= threshold else None)

    def _open(self, index: int) -> None:
        try:
            if controller.is_controller(index):
                pad = controller.Controller(index)
                self._mapped[pad.as_joystick().get_instance_id()] = pad
            else:
                stick = pygame.Joystick(index)
                self._plain[stick.get_instance_id()] = stick
        except pygame.error:
            pass  # pulled out again, or not ours to read

    def _close(self, instance: int) -> None:
        if device := self._mapped.pop(instance, None) or self._plain.pop(instance, None):
            device.quit()
        self._holders = {holder: name for holder, name in self._holders.items() if holder[0] != instance}
