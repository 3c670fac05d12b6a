"""A moment of celebration for a medal, a win or a new best. Any press ends it."""

from firmware import catalog
from firmware.hardware import DARK, REDUCED_MOTION
from firmware.keys import TICKS
from firmware.menus.medals import COLOURS
from firmware.store.bests import MEDALS
from tapdeck import emblem
from tapdeck.canvas import CENTRE
from tapdeck.shapes import disc
from tapdeck.theme import CORAL, GOLD, LILAC, MINT, NIGHT, PANEL, TEXT, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.menus.ui import Ui
    from firmware.recap import Recap
    from tapdeck.canvas import Canvas

_FRAME_MS = 40
_FRAMES = 40
_DEAF_FRAMES = 6  # a late press that was meant for the game skips nothing
_JINGLE = {0: 0, 5: 4, 10: 7, 15: 12}  # at a frame, "best" is played so many semitones up
_LIGHTS = (0xFFC020, 0x20FF80, 0xFF4060, 0x8060FF)
_LIGHT_FRAMES = 8  # for each colour, which is too slow to flash
_SCRAPS = 20
_SKY_PX = 70


def _medal(canvas: "Canvas", won: int) -> None:
    for y in range(0, 32, 2):
        canvas.rect(56 + y // 2, y, 12, 2, CORAL)
        canvas.rect(92 - y // 2, y, 12, 2, LILAC)
    disc(canvas, 80, 48, 22, COLOURS[won])
    disc(canvas, 80, 48, 18, PANEL)
    disc(canvas, 80, 48, 17, COLOURS[won])
    canvas.text(str(len(MEDALS) + 1 - won), 81, 38, PANEL, 3, CENTRE)


def _confetti(canvas: "Canvas", frame: int) -> None:
    """It falls to either side of the picture."""
    canvas.rect(0, 0, 54, _SKY_PX + 3, NIGHT)
    canvas.rect(106, 0, 54, _SKY_PX + 3, NIGHT)
    for i in range(_SCRAPS):
        flutter = (frame + i) // 3 % 2
        x = 3 + i * 19 % 47 + flutter + i % 2 * 105
        y = (i * 29 + frame * (2 + i % 3)) % _SKY_PX
        canvas.rect(x, y, 3 - flutter, 2 + flutter, (GOLD, MINT, CORAL, LILAC, TEXT)[i % 5])


def celebrate(ui: "Ui", recap: "Recap", won: int) -> "Iterator[int]":
    """`won` is the medal's grade."""
    hardware = ui.hardware
    canvas = ui.canvas
    news = [MEDALS[won - 1] + "!"] * bool(won) + ["You won!"] * recap.won + ["New best!"] * recap.new_best
    ui.clear()
    if won:
        _medal(canvas, won)
    else:
        emblem.draw(canvas, catalog.emblem_for(recap.ticket), 56, 28, 3)
    canvas.text(news[0], 80, 76, COLOURS[won], 2, CENTRE)
    canvas.text("%s %d" % recap.summary[0], 80, 94 if news[1:] else 98, TEXT, 1, CENTRE)
    canvas.text("  ".join(news[1:]), 80, 104, MINT, 1, CENTRE)
    hint(canvas, "Press to go on")
    still = hardware.settings & REDUCED_MOTION
    for frame in range(_FRAMES):
        if not frame or not still:
            _confetti(canvas, frame)
        hardware.show()
        if frame in _JINGLE:
            ui.beep("best", _JINGLE[frame])
        if not hardware.settings & DARK:
            count = 5 if still else min(5, 1 + frame // 2)
            hardware.device.lights(
                count << 24 | _LIGHTS[0 if still else frame // _LIGHT_FRAMES % len(_LIGHTS)]
            )
        yield _FRAME_MS
        pressed = 0
        bit = 1
        while bit:
            bit = hardware.keys.take(hardware.device.ticks_ms() + 1 & TICKS)
            pressed |= bit & hardware.keys.down
        if pressed and frame >= _DEAF_FRAMES or hardware.serial.has_line():
            break
    hardware.device.lights(0)
