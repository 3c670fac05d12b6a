"""Puts a party together: the room, its server, the window and what is printed."""

import contextlib
import sys
import time

from tapdeck_tools.party import address, display
from tapdeck_tools.party.match import Match
from tapdeck_tools.party.room import Room
from tapdeck_tools.party.server import Server


def _say(line: str) -> None:
    try:
        print(line, flush=True)
    except BrokenPipeError:  # Ctrl+C ends the `tee` that we print to before the last tape is out
        with contextlib.suppress(BrokenPipeError):
            sys.stdout.close()  # or Python would try to flush it again as it exits
        sys.stdout = sys.stderr
        print(line, flush=True)


def hold_party(
    *,
    lan: str | None,
    port: int | None,
    scale: int | None,
    full_screen: bool,
    seed: int | None,
    grace_s: float,
    seconds: float | None,
) -> None:
    """Play until the window is closed or `seconds` have passed."""
    host, advice = address.choose(lan)
    room = Room(grace_s, time.monotonic)
    with Server(room, host, port) as server, display.open_window(server.url, scale, full_screen) as window:
        _say(f"Join at {server.url}")
        _say(advice)
        match = Match(room, seed, _say)
        try:
            display.show(window, match, server.url, seconds)
        finally:
            match.finish()  # Ctrl+C must not lose the game in progress
