"""From a ticket to a run that is ready to open."""

import sys

from firmware.hardware import REDUCED_MOTION, Hardware
from firmware.memory import load, release
from firmware.player.loop import Loop
from tapdeck.build import HOUR, SEED
from tapdeck.session import Session
from tapdeck.ticket import LIVE, OFFICIAL, Ticket

_HOLE_BYTES = 2560


def _banner(ticket: Ticket) -> str:
    if ticket.standing == OFFICIAL:
        return "OFFICIAL RUN"
    if ticket.standing == LIVE:
        return "LIVE"
    return "PRACTICE" if ticket.build.kind in (HOUR, SEED) else "READY"


def launch(hardware: Hardware, ticket: Ticket, ghost: bytes) -> Loop:
    if ticket.standing == OFFICIAL:
        hardware.device.autoreload(False)  # or a computer touching the drive would end the attempt
    module = load("tapdeck.games." + ticket.game)
    hardware.speaker.drop()  # what the menus left
    make_session = Session
    if getattr(module, "TUNES", None):
        make_session = load("firmware.player.tunes").prepare(hardware, module)
    sounds = tuple(module.SOUNDS) + ("tick", "count")  # with the pause screen's two
    staging = load("firmware.player.staging") if "tapdeck.stage" in sys.modules else None
    if staging:
        staging.load_rigging()
    else:
        hardware.speaker.load(sounds)
    # Making a game strews its objects among garbage, so holes are kept for the images of its first draw.
    room = [bytearray(_HOLE_BYTES) for _ in range(0, getattr(module, "IMAGE_BYTES", 0), _HOLE_BYTES)]
    read = load("firmware.player.data").reader(module) if hasattr(module, "DATA") else None
    session = make_session(module, ticket, read, 0, hardware.device.kept)
    room.clear()
    release(module.__name__ + ".deal")
    session.game.reduced_motion = bool(hardware.settings & REDUCED_MOTION)
    session.game.ghost = ghost
    if staging:  # there is no room for a stage's rigging and the sounds at once
        staging.rig(hardware, module, session.game)
        release(staging.__name__)
        hardware.speaker.load(sounds)
    return Loop(hardware, session, _banner(ticket))
