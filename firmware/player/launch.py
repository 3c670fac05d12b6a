"""From a ticket to a run that is ready to open."""

import sys

from micropython import const

from firmware.hardware import REDUCED_MOTION, Hardware
from firmware.memory import Loan, is_cramped, load, release
from tapdeck.build import HOUR, SEED
from tapdeck.session import Session
from tapdeck.ticket import LIVE, OFFICIAL, Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.player.loop import Loop

_HOLE_BYTES = const(2560)


def _banner(ticket: Ticket) -> str:
    if ticket.standing == OFFICIAL:
        return "OFFICIAL RUN"
    if ticket.standing == LIVE:
        return "LIVE"
    return "PRACTICE" if ticket.build.kind in (HOUR, SEED) else "READY"


def launch(hardware: Hardware, ticket: Ticket, ghost: bytes) -> "Loop":
    """Large blocks come first. Code comes in small ones, which fit the holes that rigging leaves."""
    if ticket.standing == OFFICIAL:
        hardware.device.autoreload(False)  # or a computer touching the drive would end the attempt
    module = load("tapdeck.games." + ticket.game)
    compiling = __file__.endswith(".py")
    staged = "tapdeck.stage" in sys.modules
    if compiling or not staged:  # now, while there is room to compile it
        load("firmware.player.loop")
    if not staged:
        load("firmware.player.pause")
    hardware.speaker.drop()  # what the menus left
    music = None
    if getattr(module, "TUNES", None) and not is_cramped():
        with Loan():
            music = load("firmware.player.music").read(hardware, module)
    hardware.speaker.load(tuple(module.SOUNDS) + ("tick", "count"))  # with the pause screen's two
    if compiling and staged:
        load("tapdeck.stage.rigging")
    read = load("firmware.player.data").reader(module) if hasattr(module, "DATA") else None
    # Making a game strews its objects among garbage, so holes are kept for the images of its first draw.
    room = [bytearray(_HOLE_BYTES) for _ in range(0, getattr(module, "IMAGE_BYTES", 0), _HOLE_BYTES)]
    session = Session(module, ticket, read, 0, hardware.device.kept)
    release(module.__name__ + ".deal")
    session.game.reduced_motion = bool(hardware.settings & REDUCED_MOTION)
    session.game.ghost = ghost
    if staged:
        load("firmware.player.staging").settle(hardware, module, session.game, room)
        release("firmware.player.staging")
    room.clear()
    loop: "Loop" = load("firmware.player.loop").Loop(hardware, session, _banner(ticket))
    if music:
        loop.tunes = load("firmware.player.tunes").Channel(hardware, *music)
    return loop
