"""Flash memory as each chip erases it, with a power supply that can fail at any byte."""

from pathlib import Path

from tapdeck_emulator import atomic
from tapdeck_emulator.hardware.clock import Clock, PowerOff

_PAGE = 4096
_GLANCE = 256  # bytes compared at once, since most are blank and stay so


class Supply:
    """Every change to flash goes through here.

    Set `cut_after` to n, and the power fails once n more bytes have changed, with the next one half
    done. Bytes that an erase or a write leaves as they were do not count: they make no new state.
    """

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.cut_after: int | None = None
        self.writes = 0

    def change(self, cells: bytearray, start: int, data: bytes) -> None:
        if not self.clock.powered:
            raise PowerOff
        if self.cut_after is None:
            cells[start : start + len(data)] = data
            return
        for offset in range(0, len(data), _GLANCE):
            part, first = data[offset : offset + _GLANCE], start + offset
            for at, value in () if cells.startswith(part, first) else enumerate(part, first):
                if cells[at] != value:
                    if not self.cut_after:
                        cells[at] = cells[at] & 0xF0 | value & 0x0F
                        self.cut()
                    cells[at] = value
                    self.cut_after -= 1

    def rewrite(self, cells: bytearray, start: int, data: bytes) -> None:
        self.change(cells, start, b"\xff" * len(data))
        self.change(cells, start, data)

    def cut(self) -> None:
        self.cut_after = None
        self.clock.powered = False
        raise PowerOff


class Nvm:
    def __init__(self, chip: str, supply: Supply, path: Path | None) -> None:
        self._chip = chip
        self._supply = supply
        self._path = path
        size = _PAGE if chip == "rp2040" else 2 * _PAGE
        stored = path.read_bytes()[:size] if path and path.exists() else b""
        self.cells = bytearray(stored.ljust(size, b"\x00" if chip == "esp32" else b"\xff"))
        self.erases = 0
        self.worn_out = False  # writes then change nothing

    def write(self, start: int, data: bytes) -> None:
        self._supply.clock.spend(0)
        self._supply.writes += 1
        if self.worn_out:
            return
        before = bytes(self.cells)
        try:
            busy_ms = self._write(start, data)
        finally:
            try:
                if self._path:
                    atomic.write(self._path, bytes(self.cells))
            except OSError as error:  # the board must not think that it has saved
                self.cells[:] = before
                raise RuntimeError("Unable to write to nvm.") from error
        self._supply.clock.spend(1000 * busy_ms)

    def _write(self, start: int, data: bytes) -> int:
        supply, cells, end = self._supply, self.cells, start + len(data)
        if self._chip == "rp2040" and not cells[start:end].strip(b"\xff"):
            supply.change(cells, start, data)
            return 1
        self.erases += 1
        wanted = bytes(cells[:start] + data + cells[end:])
        if self._chip == "esp32":  # one stored blob: deleted, then written, and there only when whole
            cells[:] = bytes(len(cells))
            supply.change(bytearray(len(cells)), 0, wanted)
            cells[:] = wanted
            return 40
        if self._chip == "nrf52840":
            for page in range(start - start % _PAGE, end, _PAGE):
                supply.rewrite(cells, page, wanted[page : page + _PAGE])
            return 130
        supply.rewrite(cells, 0, wanted)
        return 100
