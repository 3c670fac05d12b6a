# What stays in memory, during a run too: the console's state, and loading and unloading code.

import gc
import sys

from firmware.keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.device import Device, System
    from firmware.outcome import Outcome
    from firmware.run import Run
    from tapdeck.canvas import Canvas
    from tapdeck.game import Game
    from tapdeck.protocols import Rules

MUTE = 1  # bits of Console.flags
REDUCED_MOTION = 2
DARK = 4
TILT = 8
SAFE_DISPLAY = 16

LAST_TRY = 5  # of Console.tries; flow.py says what each is
_SEMITONES = b"\x80\x88\x90\x98\xa1\xab\xb5\xc0\xcb\xd7\xe4\xf2"  # 128 * 2^(n/12)
_MAX_LINE = 4200


class Jump(Exception):
    # Raised with a screen's name, to go there from any depth.
    pass


class Console:
    # The screens' state. `startup` fills it in, and `handover` takes it out of the heap for a run.
    run: "Run"
    saved: "dict[str, bytes]"  # the save's sections, changes included
    stored: "tuple[int, int, int]"  # of the record in flash: its counter, its CRC, when it was written
    notice: str  # why nothing is being saved
    shift_s: int  # added to the board's clock when the player gave the time
    minutes_known: bool
    offset_min: int
    outcome: "Outcome | None"
    wake: str  # where the screensaver returns to
    cursors: "dict[str, int]"
    folder: str  # the shell's

    rules: "Rules"

    def __init__(self, device: "Device", canvas: "Canvas") -> None:
        self.device = device
        self.canvas = canvas
        self.keys = Keys(device)
        self.flags = 0
        self.loaded = ""  # the game whose `rules` are in memory
        self.ticket: "Any" = None  # all that `launch` needs to know of the run that is due
        self.ended: "Any" = None  # between `play` and `finish`: how the run went, or its exception
        self.sounds: "dict[str, tuple[object, int]]" = {}
        self.message = ("", "")  # for the next screen to show
        self.heard = ""  # the line that the shell is working on
        self.screen = ""  # the one that is up, or that a detour returns to
        self.tries = 0
        self.parked = 0  # where the screens' state ends in the kept memory, while it is there
        self._typed = [""]  # in pieces, since a long line may not find a hole until it is needed
        self._system: "System | None" = None
        self._resident = tuple(sys.modules)
        self._game_modules: "list[str]" = []

    def start(self, run: "Run") -> str:
        """Returns the screen that leads into a run."""
        self.run = run
        return "load"

    def insert(self, game: str) -> None:
        """Import a game in place of the last one."""
        if game != self.loaded:
            self.eject()
            self.loaded = game
            self.rules = __import__("tapdeck.games." + game, None, None, ("create",))
            self._game_modules = [name for name in sys.modules if name.startswith("tapdeck.")]

    def eject(self, done: str = "tapdeck.games.") -> None:
        for name in self._game_modules:  # first, since they may have filled the heap
            if "games." in name:
                sys.modules[name].__dict__.clear()
        self.rules = None  # type: ignore[assignment]  # after `del`, a VM keeps the value in the dead slot
        self.loaded = ""
        self.sounds = {}
        self._game_modules = []
        self.canvas.unclip()
        self.sweep(done)

    def sweep(self, done: str = "") -> None:
        """Unload all of our modules but the resident ones and the game's.

        Those with `done` in their names are emptied too, or a stale pointer on a VM's stack could keep them.
        """
        self._system = None
        for name in list(sys.modules):
            if name.split(".")[0] in ("firmware", "tapdeck", "boards") and name != "firmware.screens":
                if name not in self._resident and name not in self._game_modules:
                    if done and done in name and "drivers" not in name:
                        sys.modules[name].__dict__.clear()
                    unload(name)
        gc.collect()

    def system(self) -> "System":
        if self._system is None:
            self._system = self.device.system()
        return self._system

    def show(self) -> None:
        canvas = self.canvas
        if canvas.dirty:
            self.device.show(canvas.dirty)
            canvas.dirty = 0

    def paint(self, game: "Game") -> None:
        canvas = self.canvas
        game.draw(canvas)
        canvas.unclip()
        canvas.stale = False

    def sound(self, name: str, pitch: int = 0) -> None:
        """Play an effect that has been built."""
        if name not in self.sounds:
            raise ValueError("the sound '%s' is not in SOUNDS" % name)
        sound, rate = self.sounds[name]
        if rate and not self.flags & MUTE:
            pitch = 0 if pitch < -12 else 36 if pitch > 24 else pitch + 12
            self.device.play(sound, rate * _SEMITONES[pitch % 12] << pitch // 12 >> 8)

    def typing(self) -> bool:
        """Echo what the serial port has received. True once a whole line is waiting."""
        pieces = self._typed
        if "\n" in pieces[-1]:
            return True
        typed = self.device.read_serial()
        if typed:
            typed = typed.replace("\r", "\n").replace("\x7f", "\b")
            typed = "".join([char for char in typed if char >= " " or char in "\n\b"])
            print(typed.replace("\b", "\b \b"), end="")
            if pieces == [""]:
                typed = typed.lstrip("\n")  # a blank line, or the second half of CR LF
            if len(pieces[-1]) < 64:
                pieces[-1] += typed
            elif sum(map(len, pieces)) <= _MAX_LINE:
                pieces.append(typed)
            elif "\n" in typed:
                pieces.append(typed[typed.index("\n") :])
        return "\n" in pieces[-1]

    def line(self) -> str:
        """The next whole line from the serial port, or "". Never waits."""
        self.heard = ""
        if self.typing():
            end, _, rest = self._typed[-1].partition("\n")
            self.heard = "".join(self._typed[:-1] + [end])
            self._typed = [rest.lstrip("\n")]
        return self.heard


def unload(name: str) -> None:
    if name in sys.modules:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if parent in sys.modules and hasattr(sys.modules[parent], child):
            delattr(sys.modules[parent], child)


def borrow(name: str) -> "Any":
    """Import a module that lasts only as long as the caller holds it."""
    module = __import__(name, None, None, ("run",))
    unload(name)
    return module
