"""The frame loop: 60 steps a second, and as many frames as time allows."""

import gc

from micropython import const

from firmware.hardware import DARK, MUTE, Hardware
from firmware.keys import DIRECTIONS, TICKS, since
from tapdeck.canvas import CENTRE
from tapdeck.game import AIM, BUTTON, SELECT, START
from tapdeck.theme import GOLD, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.player.tunes import Channel
    from tapdeck.session import Session

_STEP_MS = const(17)  # and every third step is one shorter
_STALL_MS = const(250)  # a longer gap pauses game time
_LEAD_MS = const(600)  # from the press that asked for a run to its first step, if loading allows
_GLANCE_MS = const(100)  # the least time for which the opening picture shows
_AIM_MARGIN = const(0x400)  # four notches of the aim


class Loop:
    def __init__(self, hardware: Hardware, session: "Session", banner: str) -> None:
        from firmware.player import pause  # the last thing that a run loads

        self._pause = pause
        self._hardware = hardware
        self.session = session
        self.tunes: "Channel | None" = None
        self._banner = banner
        self._wanted: int = getattr(session.module, "INPUT", BUTTON)
        self._stale_keys = 0  # down since before the run, so not the player's move
        self._stick = 0
        self._lights = 0
        self._edge_ms = 0  # the end of the next step, which runs once all of its presses are known

    def open(self) -> None:
        """Show the opening picture, in which a game makes its images."""
        canvas = self._hardware.canvas
        self._repaint()
        canvas.rect(0, 0, 160, 12, NIGHT)  # over the score, where it hides no player
        canvas.text(self._banner, 80, 2, GOLD, 1, CENTRE)
        self._hardware.show()
        self._edge_ms = self._hardware.device.ticks_ms() + _GLANCE_MS & TICKS  # the earliest start
        self._repaint()

    def run(self) -> "Iterator[int]":
        hardware = self._hardware
        device = hardware.device
        session = self.session
        gc.collect()
        now = device.ticks_ms()
        wait_ms = max(_LEAD_MS - since(now, hardware.keys.last_ms), since(self._edge_ms, now), 0)
        hardware.serial.pause_asked = False
        yield wait_ms
        self._stale_keys = hardware.keys.flush(now + wait_ms & TICKS)
        self._edge_ms = now + wait_ms + _STEP_MS & TICKS
        while not session.game.over:
            early_ms = since(self._edge_ms, device.ticks_ms())
            yield early_ms if early_ms > 0 else 0
            if self._frame() or session.game.over:
                continue
            if not (yield from self._pause.pause(hardware)):
                break
            self._repaint()
            yield from self._pause.count_down(hardware)
            self._repaint()
            now = device.ticks_ms()
            self._stale_keys &= hardware.keys.flush(now)
            self._edge_ms = now + _STEP_MS & TICKS
        device.lights(0)
        hardware.keys.stir()  # however long the run went without a press, the screensaver must wait

    def _repaint(self) -> None:
        """Before the clock is read, so that no full repaint falls in game time."""
        self._hardware.canvas.stale = True
        self._hardware.paint(self.session.game)

    def _frame(self) -> bool:
        """Returns False if the player asked for a pause."""
        hardware = self._hardware
        device = hardware.device
        game = self.session.game
        now = device.ticks_ms()
        late_ms = since(now, self._edge_ms)
        if late_ms > _STALL_MS:
            self._edge_ms = now
        elif late_ms < 0:  # a sleep may end a tick short
            now = self._edge_ms
        if self._wanted & (DIRECTIONS | AIM):
            self._read_stick()
        going = True
        while going and not game.over and since(now, self._edge_ms) >= 0:
            going = self._step()
        hardware.paint(game)
        hardware.show()
        if game.lights != self._lights and not hardware.settings & DARK:
            self._lights = game.lights
            device.lights(game.lights)
        hardware.serial.refuse()
        return going and not hardware.serial.pause_asked

    def _read_stick(self) -> None:
        """Every change costs tape, so the aim moves only by a margin."""
        stick = self._hardware.device.stick()
        old_aim = self._stick & AIM
        if stick & AIM and old_aim and -_AIM_MARGIN < (stick & AIM) - old_aim < _AIM_MARGIN:
            stick = stick & DIRECTIONS | old_aim
        self._stick = stick

    def _step(self) -> bool:
        """Returns False if Start was pressed in this step."""
        hardware = self._hardware
        keys = hardware.keys
        changed = 0
        while True:
            bit = keys.take(self._edge_ms, changed)
            if not bit:
                break
            changed |= bit
        if changed:
            self._stale_keys &= keys.down
            if changed & keys.down & SELECT & ~self._wanted:
                hardware.use(hardware.settings ^ MUTE)
        session = self.session
        session.step((keys.down & ~self._stale_keys | self._stick) & self._wanted)
        game = session.game
        if self.tunes:
            self.tunes.follow(game)
        elif game.sound:
            hardware.speaker.play(game.sound, game.pitch)
            game.sound = ""
        self._edge_ms = self._edge_ms + _STEP_MS - (session.recorder.steps % 3 == 2) & TICKS
        return not changed & keys.down & START
