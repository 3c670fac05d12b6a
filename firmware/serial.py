"""Lines from the serial port, echoed as they are typed."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device

_MAX_LINE = const(4200)  # a whole save in hex
_PIECE = const(64)


class Serial:
    def __init__(self, device: "Device") -> None:
        self._device = device
        self._pieces = [""]  # a long line may not find a hole in the heap until it is needed

    def has_line(self) -> bool:
        pieces = self._pieces
        if "\n" in pieces[-1]:
            return True
        typed = self._device.read_serial()
        if typed:
            typed = typed.replace("\r", "\n").replace("\x7f", "\b")
            typed = "".join([char for char in typed if char >= " " or char in "\n\b"])
            print(typed.replace("\b", "\b \b"), end="")
            if pieces == [""]:
                typed = typed.lstrip("\n")  # a blank line, or the second half of CR LF
            if len(pieces[-1]) < _PIECE:
                pieces[-1] += typed
            elif sum(map(len, pieces)) <= _MAX_LINE:
                pieces.append(typed)
            elif "\n" in typed:
                pieces.append(typed[typed.index("\n") :])
        return "\n" in pieces[-1]

    def line(self) -> str:
        """The next whole line, or "". Never waits."""
        if not self.has_line():
            return ""
        end, _, rest = self._pieces[-1].partition("\n")
        start = self._pieces[:-1]
        self._pieces = [rest.lstrip("\n")]
        return "".join(start + [end])

    def asks_for_pause(self) -> bool:
        """Answer a line that comes during a run, where `pause` is the only command."""
        line = self.line()
        if not line:
            return False
        pause = len(line) < _PIECE and line.strip().lower() == "pause"
        print("ok" if pause else "error: busy: a run is in progress")
        return pause
