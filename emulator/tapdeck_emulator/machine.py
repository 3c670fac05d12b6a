"""A virtual board that boots a drive's own code.py, in virtual time."""

import os
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from pathlib import Path
from types import ModuleType
from typing import Self

from PIL import Image

from tapdeck_emulator import drive as drives
from tapdeck_emulator import settings as settings_file
from tapdeck_emulator.hardware.board import Board
from tapdeck_emulator.hardware.chips import DS3231
from tapdeck_emulator.hardware.models import MODELS, Model
from tapdeck_emulator.program import Program
from tapdeck_emulator.runtime.blinka import Blinka
from tapdeck_emulator.runtime.circuitpython.firmware import CircuitPython
from tapdeck_emulator.runtime.micropython import MicroPython
from tapdeck_emulator.runtime.standard import Runtime

BOARDS = tuple(MODELS)
FIRST_TICK_MS = (1 << 29) - 65_536  # CircuitPython's ticks wrap about a minute after power-on
Folder = str | os.PathLike[str]


def _seconds(moment: datetime | None) -> float | None:
    if moment and moment.utcoffset() is None:
        raise ValueError("a board's time needs a time zone")
    return moment.timestamp() if moment else None


class Machine:
    """The program runs only inside `run`. In between, its objects may be used from outside.

    `drive` is a folder, or a mapping of drive paths to files or their bytes; `data` is the folder for
    what the board stores; `now` sets its clock; `settings` are laid over settings.toml and `games` into
    lib/tapdeck/games. `frame_cost_ms` is added to each frame sent, and `ticks_ms` is the counter's first
    value. `clock_chip` fits a DS3231 that holds that time or, if True, one that was never set. `run`
    raises `Hung` after `patience_s` real seconds in which no virtual time has passed. No board has
    `breakpoint`, but this one does if `debugger` is given to stand for it.
    """

    def __init__(
        self,
        board: str | Model = "pygamer",
        drive: Folder | Mapping[str, Path | bytes] | None = None,
        data: Folder | None = None,
        now: datetime | None = None,
        settings: Mapping[str, str | int] | None = None,
        games: Iterable[Folder] = (),
        *,
        circuitpython: str = "10.2.1",
        frame_cost_ms: float = 0,
        ticks_ms: int = FIRST_TICK_MS,
        clock_chip: datetime | bool = False,
        patience_s: float = 120,
        debugger: Callable[[], None] | None = None,
    ) -> None:
        if isinstance(board, str) and board not in MODELS:
            raise ValueError(f"there is no virtual board called {board!r}: use {', '.join(BOARDS)}")
        self.model = MODELS[board] if isinstance(board, str) else board
        self.settings = dict(settings or {})
        self._drive = drive
        self._games = [Path(game) for game in games]
        self._version = tuple(int(part) for part in circuitpython.split("."))
        self._ticks_ms = ticks_ms
        self._patience_s = patience_s
        self._debugger = debugger
        self._read = 0
        folder = None if data is None else Path(data) / self.model.id
        self.hardware = Board(self.model, folder, round(1000 * frame_cost_ms))
        if clock_chip:
            kept = None if clock_chip is True else _seconds(clock_chip)
            self.hardware.clock_chip = DS3231(self.hardware.clock, kept)
        self._power_on(now)

    def _files(self) -> dict[str, Path | bytes]:
        files: dict[str, Path | bytes] = {}
        if self._drive is None:
            files.update(drives.shipped())
        else:
            files.update(
                self._drive if isinstance(self._drive, Mapping) else drives.from_folder(Path(self._drive))
            )
        for game in self._games:
            inside = (
                {f"/{name}": path for name, path in drives.from_folder(game).items()}
                if game.is_dir()
                else {"": game}
            )
            files.update({f"lib/tapdeck/games/{game.name}{name}": path for name, path in inside.items()})
        if self.settings:
            under = files.get(settings_file.PATH, b"")
            text = (under.read_bytes() if isinstance(under, Path) else under).decode()
            files[settings_file.PATH] = settings_file.updated(text, self.settings).encode()
        return files

    def _power_on(self, now: datetime | None) -> None:
        hardware = self.hardware
        hardware.volume.given = self._files()
        hardware.power_on(_seconds(now), self._ticks_ms)
        self._runtime: Runtime
        if self.model.runtime == "circuitpython":
            self._runtime = CircuitPython(hardware, self._version)
        else:
            self._runtime = MicroPython(hardware) if self.model.runtime == "micropython" else Blinka(hardware)
        if self._debugger:
            self._runtime.importer.builtins["breakpoint"] = self._debugger
        self._program = Program(self._runtime, self._patience_s)

    def run(self, ms: float) -> None:
        """Let virtual time pass."""
        self._program.run_until(self.hardware.clock.now_us + round(1000 * ms))

    def hold(self) -> None:
        """For the debugger, inside the program: `run` returns early, and the next one comes back here."""
        self._program.hold()

    @property
    def held(self) -> bool:
        return self._program.held

    def power_cycle(self, now: datetime | None = None, off_ms: int = 0) -> None:
        """Cut the power and boot again, from the drive's files as they are now. `now_ms` counts on."""
        self._program.stop()
        self.hardware.clock.now_us += 1000 * off_ms
        self._power_on(now)

    def close(self) -> None:
        self._program.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    @property
    def now_ms(self) -> int:
        return self.hardware.clock.now_us // 1000

    @property
    def stopped(self) -> bool:
        """code.py has ended, or the power has failed."""
        return self._program.ended or not self.hardware.clock.powered

    @property
    def error(self) -> BaseException | None:
        """What ended code.py, if it raised."""
        return self._program.error

    @property
    def modules(self) -> dict[str, ModuleType]:
        return self._runtime.importer.modules

    def load(self, name: str) -> ModuleType:
        """Import a module as the board would."""
        return self._runtime.importer.load(name)

    def key(self, name: str, down: bool, at_ms: float | None = None) -> None:
        """Press or release a button, now or at a later value of `now_ms`. The board may not have it."""
        now_us = self.hardware.clock.now_us
        self.hardware.controls.change(
            name, down, now_us if at_ms is None else max(now_us, round(1000 * at_ms))
        )

    def press(self, name: str = "a", held_ms: float = 60, at_ms: float | None = None) -> None:
        """Plan a press and its release. Only `run` lets them happen."""
        start_ms = max(self.hardware.clock.now_us / 1000, at_ms or 0)
        self.key(name, True, start_ms)
        self.key(name, False, start_ms + held_ms)

    @property
    def stick(self) -> tuple[float, float]:
        """Where an analogue stick is: -1..1 to the right, and down."""
        return self.hardware.controls.stick

    @stick.setter
    def stick(self, position: tuple[float, float]) -> None:
        self.hardware.controls.stick = position

    @property
    def tilt(self) -> float:
        """Gravity along the screen, in g, to the right."""
        return self.hardware.controls.tilt

    @tilt.setter
    def tilt(self, g: float) -> None:
        self.hardware.controls.tilt = g

    def picture(self) -> Image.Image:
        panel = self.hardware.panel
        return panel.picture() if panel else Image.new("RGB", (160, 128))

    def playfield(self) -> Image.Image:
        picture = self.picture()
        left, top = (picture.width - 160) // 2, (picture.height - 128) // 2
        return picture.crop((left, top, left + 160, top + 128))

    @property
    def frames_sent(self) -> int:
        return self.hardware.clock.frames

    @property
    def flash_writes(self) -> int:
        """Assignments to nvm, plus files written."""
        return self.hardware.supply.writes

    @property
    def lights(self) -> list[tuple[int, int, int]]:
        """Red, green and blue of each NeoPixel, as sent."""
        return list(self.hardware.lights)

    def take_sounds(self) -> list[tuple[int, bytes, int]]:
        """(at_ms, unsigned 8-bit samples, rate_hz) since the last call. Each cuts off the one before.

        Silence at the end of a sound is left out.
        """
        sounds = self.hardware.sounds
        return [sounds.popleft() for _ in range(len(sounds))]

    def serial_write(self, text: str | bytes) -> None:
        self.hardware.typed += text.encode() if isinstance(text, str) else text

    def serial_read(self) -> str:
        """What has been printed since the last call."""
        start, self._read = self._read, len(self.hardware.printed)
        return "".join(self.hardware.printed[start:])

    @property
    def serial_log(self) -> str:
        return "".join(self.hardware.printed)
