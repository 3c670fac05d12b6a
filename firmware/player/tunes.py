"""Plays the tunes of a game that has TUNES. No other game loads this."""

from struct import pack_into

from micropython import const

from firmware.hardware import MUTE, Hardware
from firmware.keys import since
from tapdeck.sequencer import BLOCK_BYTES, PIECE_SAMPLES, Sequencer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.game import Game
    from tapdeck.sequencer import Tune

_PAUSE_MS = const(250)  # between two steps


class Channel:
    """Shares the speaker between a game's effects and its tune."""

    def __init__(self, hardware: Hardware, tunes: "dict[str, Tune]", piece: bytearray) -> None:
        self._hardware = hardware
        self._piece = piece  # a block longer than PIECE_SAMPLES, since the last may start at the very end
        self._format = "%ds" % BLOCK_BYTES
        self._silence = b"\x80" * BLOCK_BYTES
        self._muted = 0
        self._last_ms = 0
        self._sequencer = Sequencer(tunes, self._sound)

    def follow(self, game: "Game") -> None:
        """After each step."""
        hardware = self._hardware
        sequencer = self._sequencer
        now = hardware.device.ticks_ms()
        if since(now, self._last_ms) > _PAUSE_MS:
            sequencer.hush()  # so that it takes up the note that the pause cut
        self._last_ms = now
        if game.sound:
            rate_hz = hardware.speaker.play(game.sound, game.pitch)
            sequencer.give_way(len(hardware.speaker.sounds[game.sound][0] or b""), rate_hz)
            game.sound = ""
        muted = hardware.settings & MUTE
        if muted and not self._muted:  # a board with no amplifier to switch off would finish the note
            hardware.device.mute(False)
            sequencer.hush()
            hardware.device.mute(True)
        self._muted = muted
        sequencer.step("" if game.over else game.tune, not muted)

    def _sound(self, block: bytes, count: int, rate_hz: int) -> None:
        """A note ends inside its samples, so it has its length however late the next frame is."""
        piece = self._piece
        at = 0
        while at < count:  # a range with this step would allocate, and so would a slice on CircuitPython 9
            pack_into(self._format, piece, at, block)
            at += BLOCK_BYTES
        at = count
        while at < PIECE_SAMPLES:
            pack_into(self._format, piece, at, self._silence)
            at += BLOCK_BYTES
        pack_into(self._format, piece, PIECE_SAMPLES, self._silence)
        device = self._hardware.device
        device.play(device.load_sound(piece, rate_hz), rate_hz)
