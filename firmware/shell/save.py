"""The shell's save command: a backup as a line of hex, and restoring one."""

from firmware.memory import load
from firmware.store import attempts, record, timekeeping
from firmware.store.clock import DAY_S
from firmware.store.save import NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Ui
    from firmware.route import Route

_PIECE_BYTES = 100


def _refuse_newer(ui: "Ui") -> None:
    if ui.save.notice == NEWER:
        raise ValueError("this board's save is from a newer version of Tapdeck")


def run(ui: "Ui", digits: str) -> "Route | None":
    if digits:
        return restore(ui, [digits])
    _refuse_newer(ui)
    print("save ", end="")
    for part in ui.save.as_record():
        for at in range(0, len(part), _PIECE_BYTES):
            print(part[at : at + _PIECE_BYTES].hex(), end="")
    print()
    return None


def _from_hex(pieces: "list[str]") -> bytearray:
    data = bytearray(sum([len(piece.strip()) for piece in pieces]) // 2)
    at = 0
    digits = ""
    for piece in pieces:
        digits += piece.strip()
        if digits.strip("0123456789abcdefABCDEF"):
            break
        count = len(digits) // 2
        data[at : at + count] = bytes.fromhex(digits[: 2 * count])
        at += count
        digits = digits[2 * count :]
    if digits:
        raise ValueError("a save is an even number of hex digits")
    return data


def restore(ui: "Ui", pieces: "list[str]") -> "Route":
    _refuse_newer(ui)
    restored = record.decode(_from_hex(pieces))[1]
    pieces.clear()  # the write needs their room
    save = ui.save
    save.note_time()
    day = timekeeping.last_known(save) // DAY_S
    played = attempts.played(save, day)
    own = save.sections
    save.sections = restored
    for tag in "csy":  # the time is this board's own
        restored[tag] = own.get(tag, b"")
    if played:  # so is today's attempt, with its result
        attempts.use(save, day, ui.clock.typed)
        restored["t"] = own.get("t", b"")
    try:
        if save.is_outdated():
            load("firmware.store.upgrade").upgrade(save)
        save.as_record()
    except ValueError:
        save.sections = own
        raise
    ui.hardware.use(save.settings())
    save.write()
    if save.notice:
        raise ValueError("restored until power-off only: there is no writable storage")
    return ui.trail.here
