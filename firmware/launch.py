"""Sets up the run that is due, from its ticket alone. Dropped before the first step."""

import gc

from firmware.console import LAST_TRY, borrow
from tapdeck.canvas import CENTRE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.play import Loop
    from tapdeck.recorder import Recorder

# With this module, which is still loaded, that is the 8.4 KB that the budgets leave of a PyGamer's heap.
_SLACK_BYTES = 7680


def _sounds(console: "Console") -> None:
    """Keep only the game's sounds, and the pause screen's two."""
    wanted = tuple(console.rules.SOUNDS) + ("tick", "count")
    if console.tries == LAST_TRY:
        print("There is no room for this game's sounds.")
        console.sounds = {name: (None, 0) for name in wanted}
    console.sounds = {name: console.sounds[name] for name in wanted if name in console.sounds}
    borrow("firmware.audio").prepare(console, wanted)


def _recorder(console: "Console") -> "Recorder":
    from tapdeck.recorder import Recorder

    size = getattr(console.rules, "TAPE_BYTES", 2048)
    memory = console.device.kept
    if console.parked and console.parked + size <= len(memory):
        return Recorder(size, memory, console.parked)
    return Recorder(size)


def prepare(console: "Console") -> "Loop":
    """Returns with the opening picture on the screen."""
    name, seed, mods, setup, ghost, label = console.ticket
    console.insert(name)
    _sounds(console)
    console.sweep()

    from firmware.play import Loop

    loop = Loop()
    loop.console = console
    loop.recorder = _recorder(console)  # first, while there is a hole
    loop.game = borrow("firmware.cartridge").create(console, seed, mods, setup or b"")
    loop.game.ghost = ghost
    loop.wanted = getattr(console.rules, "INPUT", 1)
    loop.stale_keys = loop.stick = loop.lights = loop.edge_ms = 0
    gc.collect()
    console.paint(loop.game)
    gc.collect()
    # A run in a nearly full heap would lose sounds and stop for collections, so a restart comes first.
    if console.parked and not console.tries and 0 <= gc.mem_free() < _SLACK_BYTES:  # type: ignore[attr-defined]
        raise MemoryError
    console.canvas.rect(0, 56, 160, 15, rgb(18, 16, 40))
    console.canvas.text(label.upper(), 80, 60, rgb(255, 208, 96), 1, CENTRE)
    console.show()
    return loop
