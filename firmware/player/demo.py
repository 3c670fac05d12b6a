"""The bot shows how the game is played, until a press."""

import sys

from firmware.hardware import REDUCED_MOTION, Hardware
from firmware.keys import TICKS, since
from firmware.memory import load, release
from firmware.player.data import reader
from firmware.route import Route, Trail
from tapdeck.canvas import CENTRE
from tapdeck.session import create
from tapdeck.theme import GOLD
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


_LASTS_STEPS = 1200
_MOST_STEPS_A_FRAME = 4
_BANNER_BAND = 0x8000


def show(hardware: Hardware, trail: Trail) -> "Generator[int, None, Route]":
    ticket = trail.here.ticket
    assert ticket
    module = load("tapdeck.games." + ticket.game)
    seed = ticket.build.seed()
    if ticket.standing == OFFICIAL:
        seed ^= 0x5EED  # never the run that the attempt is about to be
    home = module if hasattr(module, "Bot") else load(module.__name__ + ".bot")
    if "tapdeck.stage" in sys.modules:
        load("tapdeck.stage.rigging")  # now, while there is room to compile it
    game = create(module, seed, ticket.mods, ticket.setup, reader(module))
    game.reduced_motion = bool(hardware.settings & REDUCED_MOTION)
    release(module.__name__ + ".deal")
    if hasattr(game, "stage"):
        load("firmware.player.staging").settle(hardware, module, game, [], False)
    bot = home.Bot(game)
    device = hardware.device
    canvas = hardware.canvas
    canvas.stale = True
    # The banner is sent once and its rows are then held back, so it costs the game nothing.
    canvas.rect(0, 120, 160, 8, 0)
    canvas.text("DEMO \u00b7 PRESS THE BUTTON", 80, 121, GOLD, 1, CENTRE)
    hardware.show()
    start_ms = device.ticks_ms()
    steps = 0
    while steps < _LASTS_STEPS and not game.over:
        now = device.ticks_ms()
        if hardware.keys.take(now + 1 & TICKS) or hardware.serial.has_line():
            break
        for _ in range(min(_MOST_STEPS_A_FRAME, since(now, start_ms) * 3 // 50 + 1 - steps)):
            if not game.over:
                game.step(bot.step())
            steps += 1
        hardware.paint(game)
        canvas.dirty &= ~_BANNER_BAND
        hardware.show()
        yield max(0, steps * 50 // 3 + 1 - since(device.ticks_ms(), start_ms))
    return Route("card", ticket.game, ticket, trail.here.detail)
