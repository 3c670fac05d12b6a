# The frame loop: 60 steps a second, and as many frames as time allows.

import gc

from firmware.console import DARK, LAST_TRY, MUTE
from firmware.keys import SELECT, START, TICKS, since
from firmware.pause import count_down, pause
from tapdeck.game import AIM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.console import Console
    from tapdeck.game import Game
    from tapdeck.recorder import Recorder

STALL_MS = 250  # a longer gap pauses game time
_BEAT_MS = 600


class Loop:
    # `launch` fills these in, so that the code that does it can be dropped.
    console: "Console"
    game: "Game"
    recorder: "Recorder"
    wanted: int  # the bits of the input that the game reads
    stale_keys: int  # down since before the run, so not the player's move
    stick: int
    lights: int
    edge_ms: int  # the end of the next step; it runs once all of its presses are known

    def run(self) -> "Any":
        """Returns how the run went, as plain data."""
        console = self.console
        game = self.game
        self.repaint()
        gc.collect()
        # A whole number of beats after the press that asked for it, however long loading and saving took.
        now = console.device.ticks_ms()
        wait_ms = _BEAT_MS - since(now, console.keys.last_ms) % _BEAT_MS
        console.device.sleep_ms(wait_ms)
        self.stale_keys = console.keys.flush(now + wait_ms & TICKS)
        self.edge_ms = now + wait_ms + 17 & TICKS
        console.tries = LAST_TRY  # a run that has started is never started again
        try:
            while not game.over and (self.frame() or game.over or self.pause()):
                pass
        finally:
            console.device.lights(0)
        ended = (game.score, game.over, game.summary(), bytes(game.marks()), bytes(game.trace()))
        self.game = game = None  # type: ignore[assignment]  # to make room for the tape
        return ended + (self.recorder.inputs(),)

    def repaint(self) -> None:
        """Before the clock is read, so that no full repaint falls in game time."""
        self.console.canvas.stale = True
        self.console.paint(self.game)

    def step(self) -> bool:
        """Returns False if Start was pressed in this step."""
        console = self.console
        keys = console.keys
        changed = 0
        while True:
            bit = keys.take(self.edge_ms, changed)
            if not bit:
                break
            changed |= bit
        if changed:
            self.stale_keys &= keys.down
            if changed & keys.down & SELECT & ~self.wanted:
                console.flags ^= MUTE
        game = self.game
        recorder = self.recorder
        held = (keys.down & ~self.stale_keys | self.stick) & self.wanted
        recorder.add(held)
        game.step(held)
        if game.sound:
            console.sound(game.sound, game.pitch)
            game.sound = ""
        self.edge_ms = self.edge_ms + (16 if recorder.steps % 3 == 2 else 17) & TICKS
        return not changed & keys.down & START

    def read_stick(self) -> None:
        """Every change costs tape, so the aim moves only by a margin."""
        stick = self.console.device.stick()
        if stick & AIM and self.stick & AIM and -0x400 < (stick & AIM) - (self.stick & AIM) < 0x400:
            stick = stick & 255 | self.stick & AIM
        self.stick = stick

    def frame(self) -> bool:
        """Returns False if the player asked for a pause."""
        console = self.console
        device = console.device
        game = self.game
        now = device.ticks_ms()
        late_ms = since(now, self.edge_ms)
        if late_ms < 0:
            device.sleep_ms(-late_ms)
            now = self.edge_ms
        elif late_ms > STALL_MS:
            self.edge_ms = now
        if self.wanted > 7:
            self.read_stick()
        going = True
        while going and not game.over and since(now, self.edge_ms) >= 0:
            going = self.step()
        console.paint(game)
        console.show()
        if game.lights != self.lights and not console.flags & DARK:
            self.lights = game.lights
            device.lights(game.lights)
        if console.line():
            print("error: busy: a run is in progress")
        return going

    def pause(self) -> bool:
        console = self.console
        if not pause(console):
            return False
        self.repaint()
        count_down(console)
        self.repaint()
        now = console.device.ticks_ms()
        self.stale_keys &= console.keys.flush(now)
        self.edge_ms = now + 17 & TICKS
        return True
