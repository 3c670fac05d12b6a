"""Just enough of a PyGamer for its driver to run on MicroPython. Once set up, nothing here allocates."""

import sys
from array import array


class Thing:
    def __init__(self, *values, **names):
        for name in names:
            setattr(self, name, names[name])


class Bitmap(array):
    def __init__(self, width, height, value_count):
        wide = value_count > 256
        super().__init__("H" if wide else "B", bytearray((1 + wide) * width * height))

    def fill(self, value):
        pass


class Queue:
    overflowed = False
    left = 0

    def get_into(self, event):
        if not self.left:
            return False
        self.left -= 1
        event.pressed = not event.pressed
        return True

    def clear(self):
        pass


def nothing(a=0, b=0, c=0, d=0, e=0, f=0, x1=0, y1=0, x2=0, y2=0, skip_source_index=0):
    return 0


queue = Queue()
axis = Thing(value=60000)
speaker = Thing(play=nothing, stop=nothing)
pin = Thing(switch_to_output=nothing)
display = Thing(width=160, height=128, bus=Thing(send=nothing), rotation=0)
board = Thing(board_id="pygamer", DISPLAY=display)
for name in [
    "BUTTON_CLOCK",
    "BUTTON_OUT",
    "BUTTON_LATCH",
    "JOYSTICK_X",
    "JOYSTICK_Y",
    "SPEAKER",
    "SPEAKER_ENABLE",
    "NEOPIXEL",
]:
    setattr(board, name, None)

sys.modules.update(
    analogio=Thing(AnalogIn=lambda pin: axis),
    audiocore=Thing(RawSample=Thing),
    audioio=Thing(AudioOut=lambda pin: speaker),
    bitmaptools=Thing(arrayblit=nothing, blit=nothing, draw_line=nothing, fill_region=nothing),
    board=board,
    digitalio=Thing(DigitalInOut=lambda name: pin),
    displayio=Thing(Bitmap=Bitmap),
    keypad=Thing(
        Event=lambda: Thing(key_number=1, pressed=False, timestamp=0),
        ShiftRegisterKeys=lambda **options: Thing(events=queue),
    ),
    neopixel_write=Thing(neopixel_write=nothing),
    os=Thing(getenv=nothing),
    supervisor=Thing(ticks_ms=nothing, reload=nothing, runtime=Thing(serial_bytes_available=0)),
    time=Thing(sleep=nothing),
)
