"""Uses the fake PyGamer as a person would: by its keys, its panel and its serial port."""

import re

from tapdeck.build import Build
from tapdeck.game import BUTTON
from tapdeck_emulator.reading import ink_of, is_lit
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.board.on_vm import wire
from tapdeck_tools.measure.board.pygamer import Kind, PyGamer, Stopped
from tapdeck_tools.measure.meter.runs import LIMIT_STEPS, deal
from tapdeck_tools.measure.meter.sandbox import Sandbox

CARD = "Tap: play"  # words that only a title card has
RESULT = "Hold: more"  # and only a result

_KEYS = ("b", "a", "start", "select")  # as the shift register numbers them
_LOOK_EVERY_STEPS = 600
_LONGEST_LIST = 24
_OK = "\nok\n"
_AGAIN = "send it again\n"


class Player(PyGamer):
    """It raises Stopped when the console does not do what it should."""

    def __init__(self, drive: vm.Files, kind: Kind, heap_bytes: int, seconds: int = 0) -> None:
        super().__init__(drive, kind, heap_bytes, seconds)
        self.run_heap_bytes: list[int] = []  # at each look in a run
        self.run_garbage_bytes: list[float] = []  # in a mean frame of each whole run

    def shows(self, text: str) -> bool:
        return ink_of(self.picture(), text) is not None

    def wait_for(self, text: str, patience_ms: float = 20_000) -> None:
        """Until the console waits with the text on the panel."""
        seen = b""

        def found() -> bool:
            nonlocal seen
            changed, seen = self.panel != seen, bytes(self.panel)
            return changed and self.shows(text)

        self.until(found, f"the text {text!r}", patience_ms)

    def press(self, key: str = "a", lasts_ms: int = 60) -> float:
        """Returns when it goes down, which is just after the console's next wait begins."""
        code = 2 * _KEYS.index(key)
        self.keys += [(self.now_ms + 1, code + 1), (self.now_ms + 1 + lasts_ms, code)]
        return self.now_ms + 1

    def tap(self, key: str = "a") -> None:
        self.press(key)
        self.run(200)

    def pick(self, *labels: str) -> None:
        """Tap to each label in turn, and hold until it is chosen."""
        last, restarts = "", self.restarts
        for label in labels:
            found = self._light(label)
            if not found and self.from_source and last and self.restarts > restarts and self._light(last):
                self._hold()  # a restart in a list within a screen leads back to the screen's first
                found = self._light(label)
            if not found:
                raise Stopped(f"no {label!r} in this list; the serial port ends with: {self.serial[-800:]}")
            last, restarts = label, self.restarts
            self._hold()

    def from_result(self, label: str) -> None:
        """Wait for a result, open its buttons, and choose one."""
        self.wait_for(RESULT)
        self.run(550)
        self._hold()
        self.pick(label)

    def _light(self, label: str) -> bool:
        self.run(550)  # some screens are deaf at first
        for _ in range(_LONGEST_LIST):
            if is_lit(self.picture(), label):
                return True
            self.tap()
        return False

    def _hold(self) -> None:
        self.press("a", 640)
        self.run(650)

    def type(self, line: str) -> None:
        """Give the shell a command, and wait for its "ok"."""
        if _AGAIN in self._send(line, (_OK, _AGAIN) if self.from_source else (_OK,)):
            self._send(line, (_OK,))

    def _send(self, line: str, endings: tuple[str, ...]) -> str:
        start = len(self.serial)
        self.typed += line.encode() + b"\n"
        self.until(
            lambda: not self.typed and any(ending in self.serial[start:] for ending in endings),
            f"the answer to {line[:40]}",
        )
        return self.serial[start:]

    def await_first_step(self, since_ms: float) -> float:
        self.until(lambda: self.times(wire.FIRST_STEP, since_ms), "the first step")
        return self.times(wire.FIRST_STEP, since_ms)[0]

    def weigh(self) -> None:
        """A look collects, which would help a limited heap, so only the exact VM gets one."""
        if self.kind is Kind.EXACT:
            self.run_heap_bytes.append(self.look())

    def play(self, sandbox: Sandbox, build: Build) -> None:
        """After a run's first step, press as the bot does on CPython. Sounds and score must be the same."""
        game = deal(sandbox, build).create(sandbox)
        bot = sandbox.bot(game)
        bot.step()
        game.step(0)
        held = 0
        has_tunes = bool(getattr(sandbox.rules, "TUNES", None))  # whose notes the speaker plays too
        start = len(self.serial)
        self.weigh()
        looks = len(self.garbage_bytes)
        for step in range(1, LIMIT_STEPS):
            if held != (held := bot.step() & BUTTON):
                self.keys.append((self.now_ms + 8, 2 * _KEYS.index("a") + held))
            game.sound = ""
            game.step(held)
            if game.over:
                break
            sounds = self.sounds
            self.wake()  # while work takes no time, each frame is one step
            notes = self.sounds - sounds - bool(game.sound)
            if notes < 0 or notes and not has_tunes:
                raise Stopped(f"step {step} has other sounds than on CPython: {self.serial[start:]}")
            if step % _LOOK_EVERY_STEPS == 0:
                self.weigh()
        self.weigh()
        self.run_garbage_bytes.append(sum(self.garbage_bytes[looks:]) / step)
        self.keys.append((self.now_ms + 20, 2 * _KEYS.index("a")))
        if not game.over:
            self.end_run()
            return
        self.until(lambda: "--- end ---" in self.serial[start:], "the share block")
        for score in re.findall(r"\.(-?\d+)-END", self.serial[start:]):
            if int(score) != game.score:
                raise Stopped(f"{build.label()} scores {score} on the console, but {game.score} on CPython")

    def end_run(self, after_ms: int = 0) -> None:
        """By way of the pause screen, unless the run is over by then."""
        start = len(self.serial)
        self.run(after_ms)
        if "--- end ---" not in self.serial[start:]:
            self.tap("start")
            if self.shows("Paused"):
                self.weigh()
                self.pick("End run")
