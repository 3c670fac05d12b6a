"""The shell's history command."""

from firmware.store import history
from tapdeck.calendar import format_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Ui


def run(ui: "Ui", rest: str) -> None:
    if rest:
        raise ValueError("history takes nothing after it")
    history.update(ui.save)
    last = ui.clock.today() if ui.clock.known() else 0xFFFF
    for day, height in history.days(ui.save):
        if day <= last:
            print(format_day(day), "?" if height == history.UNKNOWN else height)
