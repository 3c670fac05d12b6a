"""The seam between the console and a board. For type checkers only."""

from typing import Any, Protocol

from tapdeck.protocols import Surface

class Device(Protocol):
    """What stays in memory during a game. No method blocks for long or allocates, unless it says so.

    Keys are numbered as the bits of a step's input: 0 A (the one button), 1 B, 2 Select (or a third
    button), 3 up, 4 down, 5 left, 6 right, and 7 Start.
    """

    name: str  # for people: "PyGamer"
    event_ms: int  # when the last event from next_event happened, in ticks_ms
    kept: Any  # None, or at least 256 B outside the heap, like a bytearray. Only a power cut clears it
    overflow: Any  # None, or flash like a bytearray, whose last 2,048 B may take what `kept` cannot

    @property
    def surface(self) -> Surface:
        """The 160x128 playfield."""
    def show(self, dirty: int) -> None:
        """Send the changed rows: bit n stands for rows 8n..8n+7."""
    def ticks_ms(self) -> int:
        """Wraps at 2^29."""
    def sleep_ms(self, ms: int) -> None: ...
    def next_event(self) -> int:
        """The oldest key event as key * 2 + pressed, or -1. No key stays down after a lost event."""
    def stick(self) -> int:
        """An analogue stick's direction bits, and its (or the tilt's) aim, as a step's input has them."""
    def load_sound(self, samples: bytearray, rate_hz: int) -> Any:
        """Make unsigned 8-bit samples ready for `play`. Keep the result, and not `samples`.

        The result is None on a board with no speaker.
        It also takes the memory that playing them will need, so a MemoryError comes here, not in a run.
        """
    def drop_sounds(self) -> None:
        """Stop playing, and give back what `load_sound` took. No sound loaded so far may be played again."""
    def play(self, sound: Any, rate_hz: int) -> None:
        """Start a sound in place of the last one. Silent on a board with no speaker."""
    def mute(self, muted: bool) -> None:
        """Switch the amplifier off or on. It is off at first, and `play` is silent while it is."""
    def lights(self, value: int) -> None:
        """Show a game's `lights`: how many (0..5) << 24 | 0xRRGGBB."""
    def read_serial(self) -> str:
        """What has been typed since the last call. Allocates only when there is some."""
    def autoreload(self, allowed: bool) -> None:
        """Whether a computer's write to the drive may restart the console."""
    def restart(self) -> None:
        """Ask for code.py to run again in an empty heap, by the next sleep. Only where `kept` is there."""
    def system(self) -> System:
        """Load the rest of the driver. Drop the result after use, so that it can be unloaded."""

class System(Protocol):
    """What is needed only between runs."""

    def setting(self, name: str) -> str:
        """A value from settings.toml as text, or "" if it is missing or unreadable."""
    def read_clock(self) -> int:
        """Seconds since 1970 UTC, from a clock chip that has kept time, else from the running clock.

        A clock that nobody set still counts, from a date before 2022.
        """
    def set_clock(self, seconds: int) -> None:
        """Set the running clock, then any clock chip. OSError gives the cause if that was not set."""
    def keeps_seconds(self) -> bool:
        """Whether a crystal or a clock chip is behind the clock. Otherwise it drifts a minute an hour."""
    def read_saves(self) -> list[bytes]:
        """Up to two stored copies that may be records, in any order. The caller checks them."""
    def write_save(self, *parts: bytes) -> bool:
        """Join a record, and store it where wear and a power cut do least harm. False if it could not."""
    def has_lights(self) -> bool: ...
    def use_tilt(self, wanted: bool) -> bool:
        """Let tilt give the aim, or stop it. False if it is wanted and there is no usable chip."""
    def use_displayio(self, wanted: bool) -> bool:
        """Send frames through plain displayio, or directly again. False if there is no choice."""
    def print_error(self, error: BaseException) -> None:
        """Write a traceback to the serial port."""
