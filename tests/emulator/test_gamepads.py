"""Plugs SDL's own virtual pads into a window, so that its real mapping and events are tested."""

import ctypes
import sys
from pathlib import Path

import pytest

from tapdeck_emulator.window import Window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the loaded SDL through /proc")

# How a PlayStation 4 pad numbers its buttons: the d-pad is four of them, and 6 is Options.
PLAYSTATION = "a:b0,b:b1,x:b2,y:b3,back:b4,guide:b5,start:b6,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14"
AXES = "leftx:a0,lefty:a1,rightx:a2,righty:a3,lefttrigger:a4,righttrigger:a5"
UNKNOWN = 0


class Guid(ctypes.Structure):
    _fields_ = [("data", ctypes.c_uint8 * 16)]


class Pad:
    def __init__(self, window, buttons, mapping=None):
        maps = Path("/proc/self/maps").read_text().split()
        self.sdl = sdl = ctypes.CDLL(next(word for word in maps if "/libSDL2-2" in word))
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        sdl.SDL_JoystickGetDeviceGUID.restype = Guid
        self.window = window
        self.index = sdl.SDL_JoystickAttachVirtual(UNKNOWN, 6, buttons, 0)
        guid = bytes(sdl.SDL_JoystickGetDeviceGUID(self.index).data).hex()
        if mapping:
            sdl.SDL_GameControllerAddMapping(f"{guid},Pad,{mapping},{AXES},".encode())
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(self.index))
        for trigger in (4, 5):
            sdl.SDL_JoystickSetVirtualAxis(self.handle, trigger, -32768)
        self.changes()

    def changes(self):
        return [(key.name, key.down) for key in self.window.wait() + self.window.wait()]

    def button(self, number, down):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, number, down)
        return self.changes()

    def axis(self, number, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, number, value)
        return self.changes()

    def pull_out(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        return self.changes()


@pytest.fixture
def window():
    with Window("Test", (8, 8)) as window:
        yield window


def test_a_playstation_pad_has_its_buttons_where_they_are_printed(window):
    pad = Pad(window, 15, PLAYSTATION)
    names = {0: "a", 1: "b", 2: "a", 4: "select", 6: "start", 11: "up", 12: "down", 13: "left", 14: "right"}
    for number, name in names.items():
        assert pad.button(number, True) + pad.button(number, False) == [(name, True), (name, False)]
    assert pad.button(5, True) == []


def test_the_left_stick_steers_and_a_trigger_is_the_button(window):
    pad = Pad(window, 15, PLAYSTATION)
    assert pad.axis(1, -30000) + pad.axis(1, 0) == [("up", True), ("up", False)]
    assert pad.axis(2, 30000) == []
    assert pad.axis(5, 32767) + pad.axis(5, -32768) == [("a", True), ("a", False)]


def test_a_pad_that_is_pulled_out_lets_go_and_plays_again_when_plugged_in(window):
    for _ in range(2):
        pad = Pad(window, 15, PLAYSTATION)
        assert pad.button(13, True) + pad.pull_out() == [("left", True), ("left", False)]


def test_every_switch_of_an_unknown_device_is_the_button(window):
    pad = Pad(window, 8)
    assert pad.button(6, True) + pad.button(6, False) == [("a", True), ("a", False)]
