"""What every board does the same way: send the changed bands, and number the key events."""

from struct import pack_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.drivers.protocols import Event, Queue, Send
    from tapdeck.protocols import Surface


class BaseDevice:
    # The runtime's `start` module fills these in, so that the code that does it can be dropped.
    name: str
    surface: "Surface"
    event_ms: int
    send: "Send"
    refresh: "Callable[[int], None] | None"  # sends through displayio instead
    columns: bytes  # the playfield's window
    top: int
    rows: bytearray
    runs: "list[memoryview]"  # the pixels of all 16 bands at 1, of each half at 2 and 3, and so on
    events: "Queue"
    event: "Event"
    keys: bytes  # our number for each of the queue's
    down: int

    def show(self, dirty: int) -> None:
        if self.refresh:
            self.refresh(dirty)
        elif dirty:
            send = self.send
            send(0x2A, self.columns)
            band = 16
            while dirty:
                size = 1
                if dirty & 1:
                    while not (band & size or ~dirty >> size & (1 << size) - 1):
                        size *= 2
                    y = self.top + 8 * band - 128
                    pack_into(">HH", self.rows, 0, y, y + 8 * size - 1)
                    send(0x2B, self.rows)
                    send(0x2C, self.runs[band // size])
                band += size
                dirty >>= size

    def next_event(self) -> int:
        events = self.events
        event = self.event
        while events.get_into(event):
            key = self.keys[event.key_number]
            if event.pressed != self.down >> key & 1:
                self.down ^= 1 << key
                self.event_ms = event.timestamp
                return key * 2 + event.pressed
        if events.overflowed:
            # A release may have been lost. Let go of every key; pressing it again would be a false move.
            for key in range(8):
                if self.down >> key & 1:
                    self.down ^= 1 << key
                    return key * 2
            events.clear()
        return -1
