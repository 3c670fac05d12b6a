"""The bot shows how the game is played, until a press."""

from firmware import cartridge
from firmware.keys import TICKS, since
from tapdeck.canvas import CENTRE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.console import Console

_LASTS_STEPS = 1200
_BANNER_BAND = 0x8000


def _bot(console: "Console") -> "Any":
    """The loaded game's Bot class, or None."""
    home: "Any" = console.rules
    if "/__init__." in home.__file__:
        home = __import__(home.__name__ + ".bot", None, None, ("Bot",))
    return getattr(home, "Bot", None)


def run(console: "Console") -> str:
    request = console.run
    device = console.device
    make_bot = _bot(console)
    if make_bot is None:
        return "title"
    # Never the tower that the official attempt is about to use.
    seed = request.seed ^ 0x5EED if request.official else request.seed
    game = cartridge.create(console, seed, request.mods, request.setup or b"")
    bot = make_bot(game)
    canvas = console.canvas
    # The banner is sent once and its rows are then held back, so it costs the game nothing.
    canvas.rect(0, 120, 160, 8, 0)
    canvas.text("DEMO \u00b7 PRESS THE BUTTON", 80, 121, rgb(255, 208, 96), 1, CENTRE)
    console.show()
    start_ms = device.ticks_ms()
    steps = 0
    while steps < _LASTS_STEPS and not game.over:
        now = device.ticks_ms()
        if console.keys.take(now + 1 & TICKS) or console.typing():
            break
        for _ in range(min(4, since(now, start_ms) * 3 // 50 + 1 - steps)):
            if not game.over:
                game.step(bot.step())
            steps += 1
        console.paint(game)
        canvas.dirty &= ~_BANNER_BAND
        console.show()
        device.sleep_ms(max(0, steps * 50 // 3 + 1 - since(device.ticks_ms(), start_ms)))
    return "title"
