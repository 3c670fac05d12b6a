"""The frame loop: 60 steps a second, and as many frames as time allows."""

import gc

from firmware.cartridge import create, paint
from firmware.console import DARK, LAST_TRY, MUTE
from firmware.keys import SELECT, START, TICKS, since
from firmware.pause import count_down, pause
from tapdeck.canvas import CENTRE, rgb
from tapdeck.game import AIM
from tapdeck.recorder import Recorder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

STALL_MS = 250  # a longer gap pauses game time
_BEAT_MS = 600


class _Loop:
    def __init__(self, console: "Console") -> None:
        request = console.run
        self.console = console
        self.recorder = Recorder(getattr(console.rules, "TAPE_BYTES", 2048))  # first, while there is a hole
        self.game = create(console, request.seed, request.mods, request.setup or b"")
        self.game.ghost = request.ghost
        gc.collect()
        self.wanted = getattr(console.rules, "INPUT", 1)
        self.stale_keys = 0  # down since before the run, so not the player's move
        self.stick = 0
        self.lights = 0
        self.edge_ms = 0  # the end of the next step; it runs once all of its presses are known

    def ready(self) -> None:
        """Show the opening picture. The run starts a whole number of beats after the press that
        asked for it, so its timing does not depend on how long loading and saving took."""
        console = self.console
        canvas = console.canvas
        paint(console, self.game)
        canvas.rect(0, 56, 160, 15, rgb(18, 16, 40))
        note = "official run" if console.run.official else console.run.note or "ready"
        canvas.text(note.upper(), 80, 60, rgb(255, 208, 96), 1, CENTRE)
        console.show()
        canvas.stale = True
        paint(console, self.game)
        gc.collect()
        now = console.device.ticks_ms()
        wait_ms = _BEAT_MS - since(now, console.keys.last_ms) % _BEAT_MS
        console.device.sleep_ms(wait_ms)
        self.stale_keys = console.keys.flush(now + wait_ms & TICKS)
        self.edge_ms = now + wait_ms + 17 & TICKS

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
        paint(console, game)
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
        console.canvas.stale = True
        paint(console, self.game)
        count_down(console)
        console.canvas.stale = True
        paint(console, self.game)  # before the clock is read, so no full repaint falls in game time
        now = console.device.ticks_ms()
        self.stale_keys &= console.keys.flush(now)
        self.edge_ms = now + 17 & TICKS
        return True


def run(console: "Console") -> str:
    loop = _Loop(console)
    game = loop.game
    loop.ready()
    console.tries = LAST_TRY  # a run that has started is never started again
    try:
        while not game.over and (loop.frame() or game.over or loop.pause()):
            pass
    finally:
        console.device.lights(0)
    # Only plain data is passed on, and the game's own is freed first, to make room for the tape.
    ended = (game.score, game.over, game.summary(), bytes(game.marks()), bytes(game.trace()))
    recorder = loop.recorder
    loop = game = None  # type: ignore[assignment]
    console.ended = ended + (recorder.inputs(),)
    return "finish"
