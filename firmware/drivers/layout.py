"""Works out a deck's tables from a board's facts. Dropped after start-up."""

from struct import pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.deck import Deck
    from firmware.drivers.parts import Event, Facts, Queue

KEYS = ("a", "b", "select", "up", "down", "left", "right", "start")


def read_facts(board_id: str) -> "Facts":
    """The board's file, or nothing if it has none."""
    try:
        return dict(__import__("boards." + board_id, None, None, ("NAME",)).__dict__)
    except ImportError:
        return {}


def place_playfield(deck: "Deck", pixels: memoryview, size: "tuple[int, int]", facts: "Facts") -> None:
    """Centre the playfield, and cut its pixels up once so that sending them makes no garbage."""
    left, top = facts.get("OFFSET", (0, 0))
    left += (size[0] - 160) // 2
    deck.name = facts["NAME"]
    deck.plain = None
    deck.columns = pack(">HH", left, left + 159)
    deck.top = top + (size[1] - 128) // 2
    deck.rows = bytearray(4)
    deck.runs = [pixels] * 32
    for count in (2, 4, 8, 16):
        length = len(pixels) // count
        for i in range(count):
            deck.runs[count + i] = pixels[i * length : (i + 1) * length]


def attach_keys(deck: "Deck", events: "Queue", event: "Event", names: "list[str]") -> None:
    """Call this once the scans have settled: a key held at power-on is then not a press."""
    events.clear()
    deck.events = events
    deck.event = event
    deck.keys = bytes([KEYS.index(name) for name in names])
    deck.down = deck.event_ms = 0
