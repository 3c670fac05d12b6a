"""Feeds a script's inputs to a game: at the pace of play, and then the rest as fast as it can."""

from micropython import const

from firmware.hardware import DARK
from firmware.keys import TICKS, since
from tapdeck.canvas import CENTRE
from tapdeck.theme import GOLD, MINT, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from firmware.hardware import Hardware
    from firmware.player.tunes import Channel
    from tapdeck.game import Game

_STEP_MS = const(17)  # and every third step is one shorter
_STALL_MS = const(250)  # a longer gap pauses game time
_LEAVE_MS = const(1500)  # longer than any press that was only meant to skip
_TRACE_BYTES = const(128)
_BANNER_BAND = const(0x8000)
_BATCH_STEPS = const(60)  # between two yields, since a browser's VM collects garbage only then


class Playback:
    """firmware/tapes/script.py describes the script. It is read in place."""

    game: "Game"

    def __init__(self, hardware: "Hardware", script: bytes) -> None:
        self._hardware = hardware
        self._script = script
        self._at = script.index(b"\n") + 1
        self._keys = 0
        self._count = 0  # of the steps for which those keys still last
        self._steps = 0

    def _has_inputs(self) -> bool:
        return self._count > 0 or self._at < len(self._script)

    def _has_more(self) -> bool:
        return self._has_inputs() and not self.game.over

    def _step(self) -> None:
        if not self._count:
            script = self._script
            at = self._at
            if not script[at]:
                self._keys = (
                    script[at + 1] << 24 | script[at + 2] << 16 | script[at + 3] << 8 | script[at + 4]
                )
                at += 5
            self._keys = self._keys & ~1 | script[at] & 1
            self._count = script[at] >> 1
            self._at = at + 1
        self._count -= 1
        self._steps += 1
        self.game.step(self._keys)

    def outcome(self) -> str:
        """The score and the trace in hex, each before a space. A tape that outlasts its run has neither."""
        if self._has_inputs():
            return "  "
        return "%d %s " % (self.game.score, bytes(self.game.trace())[:_TRACE_BYTES].hex() or "")

    def watch(self, tunes: "Channel | None") -> "Iterator[int]":
        """Until the end, a press, or a line for the shell."""
        hardware = self._hardware
        device = hardware.device
        canvas = hardware.canvas
        game = self.game
        canvas.stale = True
        hardware.paint(game)
        # The banner is sent once and its rows are then held back, so it costs the game nothing.
        canvas.rect(0, 120, 160, 8, 0)
        canvas.text("REPLAY \u00b7 PRESS TO SKIP", 80, 121, GOLD, 1, CENTRE)
        hardware.show()
        due_ms = device.ticks_ms()
        hardware.keys.flush(due_ms)
        lights = 0
        while self._has_more() and not hardware.serial.has_line():
            now = device.ticks_ms()
            if hardware.keys.take(now + 1 & TICKS) & hardware.keys.down:
                break
            if since(now, due_ms) > _STALL_MS:
                due_ms = now
            while self._has_more() and since(now, due_ms) >= 0:
                self._step()
                if tunes:
                    tunes.follow(game)
                elif game.sound:
                    hardware.speaker.play(game.sound, game.pitch)
                    game.sound = ""
                due_ms = due_ms + _STEP_MS - (self._steps % 3 == 0) & TICKS
            hardware.paint(game)
            canvas.dirty &= ~_BANNER_BAND
            hardware.show()
            if game.lights != lights and not hardware.settings & DARK:
                lights = game.lights
                device.lights(lights)
            yield max(0, since(due_ms, device.ticks_ms()))
        device.lights(0)
        hardware.speaker.drop()

    def skip(self) -> "Generator[int, None, bool]":
        """Returns False if the player gives up waiting. On a board a long tape takes a while."""
        hardware = self._hardware
        keys = hardware.keys
        if self._has_more():
            hint(hardware.canvas, "Skipping...    Hold: leave", GOLD)
        while self._has_more():
            hardware.canvas.rect(0, 113, 160 * self._at // len(self._script), 2, MINT)
            hardware.show()
            now = hardware.device.ticks_ms()
            if keys.flush(now) and since(now, keys.last_ms) > _LEAVE_MS:
                return False
            yield 0
            for _ in range(_BATCH_STEPS):
                if self._has_more():
                    self._step()
        keys.stir()  # however long it went without a press, the screensaver must wait
        return True
