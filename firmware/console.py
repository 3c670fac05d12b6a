"""What stays in memory: the console's state, and the loop that loads one screen at a time."""

import gc
import sys

from firmware.keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.device import Device, System
    from firmware.outcome import Outcome
    from tapdeck.canvas import Canvas
    from tapdeck.protocols import Rules

MUTE = 1  # bits of Console.flags
REDUCED_MOTION = 2
DARK = 4
TILT = 8
SAFE_DISPLAY = 16

LAST_TRY = 5  # of Console.tries; screens/retry.py says what each is
ROOMY = ("load", "play", "demo", "qr", "island", "crash")  # everything else is unloaded before these
_DETOURS = ("retry", "command")
_SEMITONES = b"\x80\x88\x90\x98\xa1\xab\xb5\xc0\xcb\xd7\xe4\xf2"  # 128 * 2^(n/12)
_MAX_LINE = 4200


class Jump(Exception):
    """Raised with a screen's name, to go there from any depth."""


class Run:
    """A request to play a build. docs/console.md explains the fields."""

    def __init__(self, game: str, kind: str, value: int, ticker: str = "", back: str = "menu") -> None:
        self.game = game
        self.kind = kind
        self.value = value
        self.ticker = ticker
        self.back = back
        self.after = "result"
        self.card = True
        self.official = False
        self.note = "practice"
        self.best = game
        self.setup: "bytes | None" = None
        # Filled in on the way to the first step.
        self.seed = 0
        self.mods: "tuple[str, ...]" = ()
        self.words = ("", "", "")  # the card's title, pitch and controls
        self.stamp = ("", 0, 0)  # for sharing: the title, the rules version and the mods' bits
        self.ghost = b""
        self.following = ""  # where `load` goes next, if the card has been up already
        self.begun = False


class Console:
    run: Run
    rules: "Rules"

    def __init__(self, device: "Device", canvas: "Canvas") -> None:
        self.device = device
        self.canvas = canvas
        self.keys = Keys(device)
        self.flags = 0
        self.saved: "dict[str, bytes]" = {}  # the save's sections, changes included
        self.stored = (0, 0, 0)  # of the record in flash: its counter, its sections' CRC, when it was written
        self.notice = ""  # why nothing is being saved
        self.shift_s = 0  # added to the board's clock when the player gave the time
        self.minutes_known = False
        self.offset_min = 0
        self.loaded = ""  # the game whose `rules` are in memory
        self.outcome: "Outcome | None" = None
        self.ended: "Any" = None  # the game and recorder, between `play` and `finish`
        self.sounds: "dict[str, tuple[object, int]]" = {}
        self.message = ("", "")  # for the next screen to show
        self.wake = "menu"  # where the screensaver returns to
        self.cursors: "dict[str, int]" = {}
        self.folder = ""  # the shell's
        self.heard = ""  # the line that the shell is working on
        self.screen = ""  # the one that is up, or that a detour returns to
        self.tries = 0
        self.parked = False  # `saved` is out of the heap, for the length of a run
        self._typed = [""]  # in pieces, since a long line may not find a hole until it is needed
        self._system: "System | None" = None
        self._resident = [name for name in sys.modules if name != "firmware.splash"]
        self._game_modules: "list[str]" = []

    def serve(self) -> None:
        name = "boot"
        while True:
            path = "firmware.screens." + name
            if name not in _DETOURS:
                self.screen = name
            try:
                if self.parked and name != "play":
                    __import__("firmware.handover", None, None, ("run",)).unpark(self)
                if name in ROOMY:
                    self.sweep()
                if name in ("play", "demo"):
                    self.insert(self.run.game)  # the screens before may have needed its room
                if name == "play":
                    __import__("firmware.audio", None, None, ("run",)).prepare_run(self)
                    self.sweep()
                gc.collect()  # so that what the screen keeps is packed together
                following = __import__(path, None, None, ("run",)).run(self)
            except Jump as jump:
                following = jump.args[0]
            except Exception as error:
                following = self._fail(name, error)
            if following not in _DETOURS and (name != "retry" or following != self.screen):
                self.heard = ""
                self.tries = 0
            name = following
            _unload(path)

    def _fail(self, name: str, error: Exception) -> str:
        game = self.loaded
        self.eject(".")  # no screen is running now
        if self.heard and name == self.screen != "play":
            self.tries = 0  # the screen itself did fit
        if isinstance(error, MemoryError) and self.tries < LAST_TRY:
            self.tries += 1
            return "retry"
        if name == "crash":
            raise error
        self.message = (game or "Tapdeck", "%s: %s" % (type(error).__name__, error))
        self.system().print_error(error)
        self.ended = None
        return "crash"

    def start(self, run: Run) -> str:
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
                    _unload(name)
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


def _unload(name: str) -> None:
    if name in sys.modules:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if parent in sys.modules and hasattr(sys.modules[parent], child):
            delattr(sys.modules[parent], child)
