"""Reads a file of boards/, and works out the tables by which a device sends bands and numbers keys."""

from struct import pack

from firmware.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.base_device import BaseDevice
    from firmware.drivers.protocols import Event, Facts, Queue

KEYS = ("a", "b", "select", "up", "down", "left", "right", "start")


def stem(board_id: str) -> str:
    """The name of a board's file, without its ending."""
    return board_id.replace(".", "_")


def read_facts(board_id: str) -> "Facts":
    """The board's file, or nothing if it has none."""
    try:
        return dict(load("boards." + stem(board_id)).__dict__)
    except ImportError:
        return {}


def place_playfield(
    device: "BaseDevice", pixels: memoryview, size: "tuple[int, int]", facts: "Facts"
) -> None:
    """Centre the playfield, and cut its pixels up once so that sending them makes no garbage."""
    left, top = facts.get("OFFSET", (0, 0))
    left += (size[0] - 160) // 2
    device.name = facts["NAME"]
    device.refresh = None
    device.columns = pack(">HH", left, left + 159)
    device.top = top + (size[1] - 128) // 2
    device.rows = bytearray(4)
    device.runs = [pixels] * 32
    for count in (2, 4, 8, 16):
        length = len(pixels) // count
        for i in range(count):
            device.runs[count + i] = pixels[i * length : (i + 1) * length]


def attach_keys(device: "BaseDevice", events: "Queue", event: "Event", names: "list[str]") -> None:
    """Call this once the scans have settled: a key held at power-on is then not a press."""
    events.clear()
    device.events = events
    device.event = event
    device.keys = bytes([KEYS.index(name) for name in names])
    device.down = device.event_ms = 0
