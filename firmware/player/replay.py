"""Replays the script in the route's detail, and hands what came of it to the challenge screen.

It does without the frame loop, the recorder and the pause screen, so it fits wherever a run does.
"""

import sys

from micropython import const

from firmware.hardware import REDUCED_MOTION, Hardware
from firmware.memory import Loan, is_cramped, load, release
from firmware.route import Route, Trail
from tapdeck.session import create

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from tapdeck.ticket import Ticket

_HOLE_BYTES = const(2560)


def _open(hardware: Hardware, ticket: "Ticket", setup: bytes) -> "tuple[Any, Any]":
    """The game and any tunes, made in the order of `launch` and for its reasons."""
    module = load("tapdeck.games." + ticket.game)
    hardware.speaker.drop()
    music = None
    if getattr(module, "TUNES", None) and not is_cramped():
        with Loan():
            music = load("firmware.player.music").read(hardware, module)
    hardware.speaker.load(tuple(module.SOUNDS))
    staged = "tapdeck.stage" in sys.modules
    if staged:
        load("tapdeck.stage.rigging")
    read = load("firmware.player.data").reader(module) if hasattr(module, "DATA") else None
    room = [bytearray(_HOLE_BYTES) for _ in range(0, getattr(module, "IMAGE_BYTES", 0), _HOLE_BYTES)]
    game = create(module, ticket.build.seed(), ticket.mods, setup, read)
    release(module.__name__ + ".deal")
    game.reduced_motion = bool(hardware.settings & REDUCED_MOTION)
    if staged:
        load("firmware.player.staging").settle(hardware, module, game, room, False)
    return game, music and load("firmware.player.tunes").Channel(hardware, *music)


def show(hardware: Hardware, trail: Trail) -> "Generator[int, None, Route]":
    """firmware/tapes/script.py describes the detail."""
    ticket = trail.here.ticket
    script = trail.here.detail
    if not ticket or not script:
        route: Route = load("firmware.tapes.admission").reply(hardware.clock, trail)
        return route
    playback = load("firmware.player.playback").Playback(hardware, script)
    setup = bytes.fromhex(script[: script.index(b" ")].decode())  # the ticket has this player's saved bytes
    outcome = "  "
    try:
        playback.game, tunes = _open(hardware, ticket, setup)
    except (ValueError, IndexError) as error:  # a setup may hold a level, and that may be anything
        hardware.device.system().print_error(error)
    else:
        yield from playback.watch(tunes)
        if not (yield from playback.skip()):
            return Route("home")
        outcome = playback.outcome()
    return Route("challenge", ticket.game, ticket, b"!" + outcome.encode() + script)
