"""audiocore, audioio and audiopwmio."""

from tapdeck_emulator.runtime.circuitpython.pins import Pin, claim, within

_REST = b"\x80"
_DMA_BYTES_A_SAMPLE = {"nRF52840": 4, "RP2040": 2}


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
    """Each `play` needs a DMA buffer from the heap, where `Board.largest_free_bytes` may leave no room."""

    __slots__ = ("_board", "_buffer_bytes", "_name", "_stopped_us")

    def __init__(self, left_channel: Pin) -> None:
        self._board, self._name = claim(left_channel)
        self._buffer_bytes = 0
        self._stopped_us: int | None = None

    def play(self, sample: RawSample) -> None:
        if not isinstance(sample, RawSample):
            raise TypeError(f"'{type(sample).__name__}' object does not support 'protocol_audiosample'")
        within(sample.sample_rate, 1, 1_000_000, "sample_rate")
        board = self._board
        at_ms = board.poll() // 1000
        samples = bytes(memoryview(sample._buffer))
        self._take_buffer(len(samples) * _DMA_BYTES_A_SAMPLE.get(board.model.platform, 1))
        heard = samples.rstrip(_REST)
        if heard and self._name == board.model.speaker and board.is_on(board.model.amplifier):
            board.sounds.append((at_ms, heard, sample.sample_rate))

    def _take_buffer(self, size: int) -> None:
        """What it gives back is taken to be lost to the program at once."""
        board = self._board
        just_stopped = self._stopped_us is not None and board.clock.now_us - self._stopped_us < 100
        self._stopped_us = None
        if board.model.platform == "nRF52840" and not just_stopped:  # it reuses only what `stop` just freed
            self._buffer_bytes = 0
        if board.largest_free_bytes is not None and size > max(self._buffer_bytes, board.largest_free_bytes):
            raise MemoryError(f"memory allocation failed, allocating {size} bytes")
        self._buffer_bytes = size

    def stop(self) -> None:
        now_us = self._board.poll()  # effects are short, so the model lets the last one ring out
        if self._stopped_us is None:
            self._stopped_us = now_us


class AudioOut(PWMAudioOut):
    __slots__ = ()

    def __init__(self, left_channel: Pin) -> None:
        super().__init__(left_channel)
        if self._name not in (self._board.model.speaker, "A0"):
            raise ValueError("Invalid left_channel pin")
        self._board.clock.spend(33_000)  # the DAC ramps up to its rest level
