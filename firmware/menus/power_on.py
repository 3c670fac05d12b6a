"""What stands between power-on and today: any trouble with the save or the settings, and the date."""

import struct

from firmware.memory import Loan, load
from firmware.menus import tickets
from firmware.route import Route
from firmware.store import attempts
from firmware.store.save import STAMP, Save
from tapdeck.time_text import parse_offset, parse_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.hardware import Hardware
    from firmware.menus.ui import Screen, Ui

_MOST_OFFSET_MIN = 840


def _start_clock(hardware: "Hardware", save: Save) -> "list[str]":
    """A value in settings.toml wins over the saved one only when it is new.

    Returns what is wrong with those values.
    """
    problems = []

    def setting(name: str, parse: "Callable[[str], int]", seen: int) -> int:
        text = hardware.device.system().setting(name)
        try:
            return parse(text) if text else seen
        except ValueError as error:
            problems.append("%s is ignored: %s." % (name, error))
            return seen

    clock = hardware.clock
    last_s, deploy_seen, offset_min, offset_seen = save.stamp()
    offset_set = setting("TAPDECK_UTC_OFFSET", parse_offset, offset_seen)
    deployed_s = max(0, setting("TAPDECK_TIME", parse_time, deploy_seen))
    if deployed_s != deploy_seen:
        last_s = deployed_s
    if offset_set != offset_seen or abs(offset_min) > _MOST_OFFSET_MIN:
        offset_min = offset_set
    save.sections["c"] = struct.pack(STAMP, last_s, deployed_s, offset_min, offset_set)
    clock.offset_min = offset_min
    if clock.known():
        set_s = int.from_bytes(save.sections.get("s", b""), "big")
        clock.exact_s = set_s if 0 < set_s < clock.now() else clock.now()
        clock.typed = "y" in save.sections
        attempts.reopen_later_days(save, clock.today(), clock.typed)
    return problems


def show(ui: "Ui") -> "Screen":
    ui.wake = None
    if not ui.trail.here.detail:  # it comes here again if the shell sets the time meanwhile
        if ui.save.is_outdated():
            with Loan():
                load("firmware.store.upgrade").upgrade(ui.save)
        ui.hardware.use(ui.save.settings())
        troubles = [("settings.toml", text) for text in _start_clock(ui.hardware, ui.save)]
        ui.save.write()
        ui.trail.here.detail = b"started"
        for title, text in troubles + ([("Save", ui.save.notice)] if ui.save.notice else []):
            print(text)
            yield from ui.tell(title, text)
    if not ui.clock.known():
        from firmware.menus.date import ask

        yield from ask(ui)
    today = Route("home") if attempts.played(ui.save, ui.clock.today()) else tickets.today(ui)
    ui.trail.here = today
    line = ui.hardware.device.system().setting("TAPDECK_START")
    ui.pieces = [line] if line else []
    failure = ui.answer() if line else ""
    if failure:
        yield from ui.tell("Cannot start that", failure)
    return today
