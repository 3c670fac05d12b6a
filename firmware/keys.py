"""Key events, taken in the order and at the time that they happened."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device

TICKS = 0x1FFFFFFF  # ticks_ms wraps here
DIRECTIONS = 0x78  # of a step's input


def since(now_ms: int, then_ms: int) -> int:
    """now - then, right across the wrap for anything up to three days apart."""
    return (now_ms - then_ms + 0x10000000 & 0x1FFFFFFF) - 0x10000000


class Keys:
    def __init__(self, device: "Device") -> None:
        self._device = device
        self._waiting = -1
        self.down = 0  # bits as in a step's input, and START
        self.last_ms = device.ticks_ms()  # when a key last changed

    def take(self, before_ms: int, spare: int = 0) -> int:
        """Apply the oldest event if it came before a time, and return its key's bit, else 0.

        An event of a key in `spare` is left waiting. That is how a press and its release within
        one step both count.
        """
        device = self._device
        while True:
            event = self._waiting
            if event < 0:
                event = device.next_event()
                if event < 0:
                    return 0
            bit = 1 << (event >> 1)
            if bit & spare or since(device.event_ms, before_ms) >= 0:
                self._waiting = event
                return 0
            self._waiting = -1
            if bool(self.down & bit) != event & 1:
                self.down ^= bit
                self.last_ms = device.event_ms
                return bit

    def flush(self, before_ms: int) -> int:
        """Pass over what has happened so far. Returns the keys that are still down."""
        while self.take(before_ms):
            pass
        return self.down

    def stir(self) -> None:
        """Someone is here, though no key says so."""
        self.last_ms = self._device.ticks_ms()
