"""audiocore, audioio and audiopwmio."""

from tapdeck_emulator.runtime.circuitpython.pins import Pin, claim, within


class RawSample:
    __slots__ = ("_buffer", "_rate_hz")

    def __init__(self, buffer: bytearray, *, channel_count: int = 1, sample_rate: int = 8000) -> None:
        if memoryview(buffer).format != "B" or channel_count != 1:
            raise NotImplementedError("the emulator plays only one channel of unsigned bytes")
        self._buffer = buffer
        self.sample_rate = sample_rate

    @property
    def sample_rate(self) -> int:
        return self._rate_hz

    @sample_rate.setter
    def sample_rate(self, rate_hz: int) -> None:
        self._rate_hz = within(rate_hz, 1, 1 << 30, "sample_rate")


class PWMAudioOut:
    __slots__ = ("_board", "_name")

    def __init__(self, left_channel: Pin) -> None:
        self._board, self._name = claim(left_channel)

    def play(self, sample: RawSample) -> None:
        if not isinstance(sample, RawSample):
            raise TypeError(f"'{type(sample).__name__}' object does not support 'protocol_audiosample'")
        within(sample.sample_rate, 1, 1_000_000, "sample_rate")
        board = self._board
        at_ms = board.poll() // 1000
        if self._name == board.model.speaker and board.is_on("SPEAKER_ENABLE"):
            board.sounds.append((at_ms, bytes(sample._buffer), sample.sample_rate))

    def stop(self) -> None:
        self._board.poll()  # effects are short, so the model lets the last one ring out


class AudioOut(PWMAudioOut):
    __slots__ = ()

    def __init__(self, left_channel: Pin) -> None:
        super().__init__(left_channel)
        if self._name not in ("SPEAKER", "A0"):
            raise ValueError("Invalid left_channel pin")
        self._board.clock.spend(33_000)  # the DAC ramps up to its rest level
