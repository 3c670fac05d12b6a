"""From a ticket to the opening picture of its run."""

import gc

from firmware.hardware import REDUCED_MOTION
from firmware.memory import load
from firmware.player.data import reader
from tapdeck.build import HOUR, SEED
from tapdeck.canvas import CENTRE
from tapdeck.session import Session
from tapdeck.theme import GOLD, NIGHT
from tapdeck.ticket import LIVE, OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware
    from firmware.player.loop import Loop
    from tapdeck.ticket import Ticket


def _banner(ticket: "Ticket") -> str:
    if ticket.standing == OFFICIAL:
        return "OFFICIAL RUN"
    if ticket.standing == LIVE:
        return "LIVE"
    return "PRACTICE" if ticket.build.kind in (HOUR, SEED) else "READY"


def launch(hardware: "Hardware", ticket: "Ticket", ghost: bytes) -> "Loop":
    if ticket.standing == OFFICIAL:
        hardware.device.autoreload(False)  # or a computer touching the drive would end the attempt
    module = load("tapdeck.games." + ticket.game)
    sounds = tuple(module.SOUNDS) + ("tick", "count")  # the pause screen's two
    if hardware.speaker.missing(sounds):
        hardware.speaker.drop()  # what the menus left
    session = Session(module, ticket, reader(module))
    session.game.reduced_motion = bool(hardware.settings & REDUCED_MOTION)
    session.game.ghost = ghost

    from firmware.player.loop import Loop  # after the game, whose larger modules need the room to compile

    hardware.speaker.load(sounds)
    loop = Loop(hardware, session)
    gc.collect()
    loop.repaint()
    hardware.canvas.rect(0, 56, 160, 15, NIGHT)
    hardware.canvas.text(_banner(ticket), 80, 60, GOLD, 1, CENTRE)
    hardware.show()
    return loop
