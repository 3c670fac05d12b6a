"""The pause screen. It is loaded before the run, so that a pause cannot run out of memory. Keep it small."""

from firmware.gestures import AUTO_SCAN, POLL_MS, Gestures
from firmware.hardware import MUTE, Hardware
from tapdeck.canvas import CENTRE
from tapdeck.game import BACK, DOWN, HOLD, RIGHT, SELECT, START, TAP, UP
from tapdeck.theme import DIM, GOLD, LIST_HINT, NIGHT, SCAN_HINT, TEXT, hint, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator


def pause(hardware: Hardware) -> "Generator[int, None, bool]":
    """Returns False if the player ends the run."""
    hardware.speaker.play("tick")  # which also cuts a tune's note
    canvas = hardware.canvas
    pill(canvas, 31, 21, 98, 78, DIM)
    pill(canvas, 32, 22, 96, 76, NIGHT)
    canvas.text("Paused", 80, 28, GOLD, 2, CENTRE)
    hint(canvas, SCAN_HINT if hardware.settings & AUTO_SCAN else LIST_HINT)
    gestures = Gestures(hardware, 0, True)
    at = 0
    while True:
        sound = "Sound off" if hardware.settings & MUTE else "Sound on"
        labels = ("Resume", "End run") if hardware.speaker.silent else ("Resume", sound, "End run")
        for i, label in enumerate(labels):
            pill(canvas, 38, 51 + 14 * i, 84, 13, GOLD if i == at else NIGHT)
            canvas.text(label, 80, 54 + 14 * i, NIGHT if i == at else TEXT, 1, CENTRE)
        gesture = gestures.poll()
        while not gesture:
            hardware.serial.refuse()
            yield POLL_MS
            gesture = gestures.poll()
        if gesture & (TAP | UP | DOWN):
            at = (at + (-1 if gesture == UP else 1)) % len(labels)
            hardware.speaker.play("tick")
        elif gesture & (START | BACK):
            return True
        elif gesture == SELECT or gesture & (HOLD | RIGHT) and labels[at] == sound:
            hardware.use(hardware.settings ^ MUTE)
        elif gesture & (HOLD | RIGHT):
            return at == 0


def count_down(hardware: Hardware) -> "Iterator[int]":
    """Three beats over the game's own picture, kept small so that the player can see it."""
    for count in (3, 2, 1):
        pill(hardware.canvas, 68, 4, 24, 27, NIGHT)
        hardware.canvas.number(count, 80, 7, GOLD, 3, CENTRE)
        hardware.show()
        hardware.speaker.play("count")
        yield 500
