"""A screen-and-buttons hat: an ST7789 that we start ourselves, and no stick, speaker or lights."""

from struct import pack

from firmware.drivers.base_device import BaseDevice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Facts


class Hat(BaseDevice):
    kept = overflow = None

    def sleep_ms(self, ms: int) -> None:
        raise NotImplementedError

    def start_panel(self, facts: "Facts") -> None:
        """Call this just after a reset. The panel's memory holds noise until it is cleared."""
        send = self.send
        self.sleep_ms(120)
        send(0x11, b"")  # wake
        self.sleep_ms(120)
        send(0x36, bytes((facts["ORIENTATION"],)))
        send(0x3A, b"\x55")  # 16 bits a pixel
        send(0x21, b"")  # this glass needs inversion to look normal
        width, height = facts["PANEL"]
        left, top = facts["OFFSET"]
        send(0x2A, pack(">HH", left, left + width - 1))
        black = bytes(2 * width)
        for y in range(top, top + height):
            send(0x2B, pack(">HH", y, y))
            send(0x2C, black)
        send(0x29, b"")  # display on

    def stick(self) -> int:
        return 0

    def load_sound(self, samples: bytearray, rate_hz: int) -> None:
        return None

    def play(self, sound: None, rate_hz: int) -> None:
        pass

    def drop_sounds(self) -> None:
        pass

    def mute(self, muted: bool) -> None:
        pass

    def lights(self, value: int) -> None:
        pass

    def autoreload(self, allowed: bool) -> None:
        pass

    def restart(self) -> None:
        pass
