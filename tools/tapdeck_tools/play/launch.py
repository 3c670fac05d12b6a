"""Sets an emulation up as it was asked for, plays it, and tells how it went."""

import sys
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from tapdeck.calendar import format_day
from tapdeck_emulator.window import Window
from tapdeck_tools.deploy import unbuild
from tapdeck_tools.errors import BadInput
from tapdeck_tools.play import headless, live, storage
from tapdeck_tools.play.emulation import Emulation, Setup
from tapdeck_tools.play.estimate import Estimate
from tapdeck_tools.play.sources import Sources
from tapdeck_tools.play.terminal import PseudoTerminal
from tapdeck_tools.shareblock import Share
from tapdeck_tools.tapes import links

_FAILURES = ("Traceback (most recent call last)", "Tapdeck cannot run")  # how the board reports one


@dataclass(frozen=True)
class Request:
    """The options of `tapdeck play`. With no `script` it plays in a window."""

    game: str | None
    board: str | Path  # an id, or a board file
    now: datetime | None
    day: int | None
    data: Path | None
    drive: Path | None
    name: str | None
    scale: int | None
    full_screen: bool
    watch: bool
    pty: bool
    script: headless.Script | None
    silent: bool  # keep the serial output for the outcome, and do not print it


@dataclass
class Outcome:
    board: str = ""
    serial: list[str] = field(default_factory=list)
    shares: list[Share] = field(default_factory=list)
    crashed: bool = False


def _start_line(game: str | None, day: int | None, now: datetime) -> str:
    if day is None:
        return f"play {game}" if game else ""
    today = int(now.timestamp() // 86400)
    if day > today:
        raise BadInput(
            f"--date {format_day(day)}: that day has not begun; today is {format_day(today)} in UTC"
        )
    return f"play {game or 'stacker'} {format_day(day)}"


def _board_id(request: Request) -> str:
    return request.board if isinstance(request.board, str) else request.board.stem


def _setup(request: Request, game: str | None) -> Setup:
    # Only real play on the real date may use up the day's attempt or touch the streak.
    real = request.script is None and request.now is None
    settings = {} if request.name is None else {"TAPDECK_NAME": request.name}
    if address := links.from_environment():
        settings[links.SETTING] = address
    return Setup(
        board=_board_id(request),
        start=_start_line(game, request.day, request.now or datetime.now(UTC)),
        data=request.data or (storage.usual_folder() if real else None),
        settings=settings,
        now=request.now,
        watch=request.watch,
        debugs_on_stderr=request.silent,
    )


def _play_in_window(emulation: Emulation, sources: Sources, request: Request) -> None:
    size = emulation.machine.picture().size
    advice = "to play without one, add --seconds N and --png FILE"
    with Window(
        "Tapdeck", size, scale=request.scale, full_screen=request.full_screen, advice=advice
    ) as window:
        if emulation.keyboard.echoes:
            print("This terminal is the board's serial shell: try `help`.", file=sys.stderr)
        with closing(Estimate(sources)) as estimate:
            live.play(emulation, window, estimate)


def play(request: Request) -> Outcome:
    if request.drive:
        unbuild.check_board(request.drive, _board_id(request))
    outcome = Outcome()

    def show(line: str) -> None:
        if request.script and line.startswith(_FAILURES):
            outcome.crashed = True
        if request.silent:
            outcome.serial.append(line)
        else:
            print(line, flush=True)

    with ExitStack() as stack:
        board_file = request.board if isinstance(request.board, Path) else None
        sources = stack.enter_context(closing(Sources(request.game, request.drive, board_file)))
        setup = _setup(request, sources.name)
        if setup.data:
            stack.enter_context(storage.claimed(setup.data))
        port = stack.enter_context(closing(PseudoTerminal())) if request.pty else None
        emulation = stack.enter_context(closing(Emulation(setup, sources, show, port)))
        if port:
            print(f"Serial port: {port.path}", file=sys.stderr, flush=True)
        if request.script:
            request.script.guard(sources.inputs())
            headless.play(emulation, request.script, request.scale, real_time=request.watch or request.pty)
        else:
            _play_in_window(emulation, sources, request)
        outcome.crashed |= emulation.machine.error is not None
        outcome.board = emulation.machine.model.id
        outcome.shares = emulation.shares
    return outcome
