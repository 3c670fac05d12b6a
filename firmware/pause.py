# The pause screen. It is compiled before the run, so that a pause cannot run out of memory. Keep it small.

from firmware.console import MUTE
from firmware.gestures import BACK, HOLD, TAP, Gestures
from firmware.keys import DOWN, RIGHT, START, UP
from firmware.look import DIM, GOLD, LIST_HINT, NIGHT, TEXT, hint, pill
from tapdeck.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def pause(console: "Console") -> bool:
    """Returns False if the player ends the run."""
    canvas = console.canvas
    pill(canvas, 31, 21, 98, 78, DIM)
    pill(canvas, 32, 22, 96, 76, NIGHT)
    canvas.text("Paused", 80, 28, GOLD, 2, CENTRE)
    hint(canvas, LIST_HINT)
    gestures = Gestures(console)
    at = 0
    while True:
        for i, label in enumerate(("Resume", "Sound off" if console.flags & MUTE else "Sound on", "End run")):
            pill(canvas, 38, 51 + 14 * i, 84, 13, GOLD if i == at else NIGHT)
            canvas.text(label, 80, 54 + 14 * i, NIGHT if i == at else TEXT, 1, CENTRE)
        gesture = 0
        while not gesture:
            gesture = gestures.poll()
            if console.line():
                print("error: busy: a run is paused")
        if gesture & (TAP | UP | DOWN):
            at = (at + (2 if gesture == UP else 1)) % 3
            console.sound("tick")
        elif gesture & (START | BACK):
            return True
        elif gesture & (HOLD | RIGHT):
            if at != 1:
                return not at
            console.flags ^= MUTE


def count_down(console: "Console") -> None:
    """Three beats over the game's own picture, kept small so that the player can see it."""
    for count in (3, 2, 1):
        pill(console.canvas, 68, 4, 24, 27, NIGHT)
        console.canvas.number(count, 80, 7, GOLD, 3, CENTRE)
        console.show()
        console.sound("count")
        console.device.sleep_ms(500)
