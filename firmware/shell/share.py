"""The shell's share command."""

from firmware.memory import load
from firmware.sharing import announce
from firmware.store.recap import official

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Ui


def run(ui: "Ui", rest: str) -> None:
    if rest.lower() == "today":
        recap = load("firmware.day_share").recap_of(ui.save, ui.clock.today())
    elif rest:
        raise ValueError("share takes nothing after it, or today")
    else:
        recap = ui.trail.recap or official(ui.save, ui.clock.today()) or official(ui.save)
    if recap is None:
        raise ValueError("there is no run to share yet")
    announce(ui.hardware, recap)
