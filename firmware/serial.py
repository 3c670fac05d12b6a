"""Lines from the serial port, echoed as they are typed."""

import gc

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device

_MAX_LINE = const(4200)  # a whole save in hex
_PIECE = const(64)


class Serial:
    def __init__(self, device: "Device") -> None:
        self._device = device
        self._pieces = [""]
        self.pause_asked = False

    def has_line(self) -> bool:
        """Whether a line is waiting. `pause` is answered here, so that it disturbs no screen."""
        pieces = self._pieces
        typed = "" if "\n" in pieces[-1] else self._device.read_serial()
        if typed:
            typed = typed.replace("\r", "\n").replace("\x7f", "\b")
            typed = "".join([char for char in typed if char >= " " or char in "\n\b"])
            print(typed.replace("\b", "\b \b"), end="")
            if pieces == [""]:
                typed = typed.lstrip("\n")  # a blank line, or the second half of CR LF
            if len(pieces[-1]) < _PIECE:
                pieces[-1] += typed
            elif sum(map(len, pieces)) <= _MAX_LINE:
                gc.collect()  # or the pieces would lie all over the heap, among the garbage of reading them
                pieces.append(typed)
            elif "\n" in typed:
                pieces.append(typed[typed.index("\n") :])
        if "\n" not in pieces[-1]:
            return False
        line, _, rest = pieces[0].partition("\n")
        if line.strip().lower() != "pause":
            return True
        pieces[0] = rest.lstrip("\n")
        self.pause_asked = True
        print("ok")
        return False

    def take(self) -> "list[str]":
        """The line that is waiting, in pieces, since a long one may find no hole in the heap."""
        line = self._pieces
        line[-1], _, rest = line[-1].partition("\n")
        self._pieces = [rest.lstrip("\n")]
        return line

    def refuse(self, cause: str = "busy: a run is in progress") -> None:
        """Answer any line that is waiting, without running it."""
        if self.has_line():
            self.take()
            print("error:", cause)
