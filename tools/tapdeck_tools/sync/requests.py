"""What `tapdeck sync` asks of a board."""

from pathlib import Path

import platformdirs

from tapdeck_emulator.capture import unused_name
from tapdeck_tools import hostclock
from tapdeck_tools.errors import BadInput
from tapdeck_tools.shareblock import Share, ShareReader
from tapdeck_tools.sync import backup
from tapdeck_tools.sync.shell import Refused, Shell


def back_up(shell: Shell, place: Path | None, overwrite: bool) -> Path:
    """Write the board's save to a file, or into a folder, and say where."""
    records = [backup.parse(line) for line in shell.ask("save") if line.startswith("save ")]
    if not records or records[-1] is None:
        raise BadInput(f"{shell.port}: the board's save arrived damaged; sync again")
    if place is None:
        place = platformdirs.user_data_path("tapdeck", appauthor=False) / "backups"
        place.mkdir(parents=True, exist_ok=True)
    path = unused_name(place, ".save") if place.is_dir() else place
    backup.write(path, records[-1], overwrite)
    return path


def restore(shell: Shell, record: bytes) -> None:
    shell.ask(backup.line(record))


def set_clock(shell: Shell) -> str:
    """Give the board this computer's time, as it is once the board is free to listen, and return it."""
    told = ""

    def line() -> str:
        nonlocal told
        now = hostclock.now()
        told = now.isoformat(timespec="seconds")
        return hostclock.set_time_line(now)

    shell.ask(line)
    return told


def last_share(shell: Shell) -> Share | None:
    try:
        reply = shell.ask("share")
    except Refused as error:
        if "no run" in str(error):
            return None
        raise
    shares = [share for share in map(ShareReader().feed, reply) if share]
    return shares[-1] if shares else None
