"""Reads one axis of a running LIS3DH, without garbage. Only this stays in memory during a game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busio import I2C


def tilt_reader(i2c: "I2C", address: int, sign: int) -> "Callable[[], int]":
    """The reader gives -32768..32768 for 30 degrees (half a g) each way."""
    data = bytearray(2)
    smooth = [0]

    def read() -> int:
        if i2c.try_lock():
            try:
                i2c.writeto_then_readfrom(address, b"\xa8", data)  # OUT_X_L and the register after it
            except OSError:
                pass  # keep the last reading
            i2c.unlock()
        x = sign * 4 * (((data[1] ^ 128) << 8 | data[0]) - 32768)
        smooth[0] += max(-32768, min(32768, x)) - smooth[0] >> 2
        return smooth[0]

    return read
