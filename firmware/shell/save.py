"""The shell's save command: a backup as a line of hex, and restoring one."""

from firmware.store import attempts, record, timekeeping
from firmware.store.clock import DAY_S
from firmware.store.save import NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Ui
    from firmware.route import Route

_PIECE_BYTES = 100


def run(ui: "Ui", digits: str) -> "Route | None":
    save = ui.save
    if save.notice == NEWER:
        raise ValueError("this board's save is from a newer version of Tapdeck")
    if not digits:
        data = save.as_record()
        print("save ", end="")
        for at in range(0, len(data), _PIECE_BYTES):
            print(data[at : at + _PIECE_BYTES].hex(), end="")
        print()
        return None
    if len(digits) % 2 or digits.strip("0123456789abcdefABCDEF"):
        raise ValueError("a save is an even number of hex digits")
    restored = record.decode(bytes.fromhex(digits))[1]
    save.note_time()
    day = timekeeping.last_known(save) // DAY_S
    played = attempts.played(save, day)
    own = save.sections
    save.sections = restored
    for tag in "cs":  # the time is this board's own
        restored[tag] = own.get(tag, b"")
    if played and not attempts.played(save, day):  # so is today's attempt, with its result
        attempts.use(save, day, ui.clock.typed)
        restored["t"] = own.get("t", b"")
    ui.hardware.use(save.settings())
    save.write()
    if save.notice:
        raise ValueError("restored until power-off only: there is no writable storage")
    return ui.trail.here
