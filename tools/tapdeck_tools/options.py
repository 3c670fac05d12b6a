"""Argument types that several commands share."""

import argparse
from collections.abc import Callable
from datetime import UTC, datetime

from tapdeck.calendar import LAST_DAY, is_number, parse_day

LAST_HOUR = LAST_DAY * 24 + 23


def whole(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not is_number(text) or len(text) > 20 or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {low} to {high}")
        return int(text)

    return convert


def day(text: str) -> int:
    """A UTC date, as days since 1970."""
    try:
        return hour("now") // 24 if text == "today" else parse_day(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"'{text}': {error}") from None


def hour(text: str) -> int:
    """Hours since 1970 UTC, from that number, an ISO time (UTC unless it says otherwise) or `now`."""
    if is_number(text):
        return whole(0, LAST_HOUR)(text)
    try:
        moment = datetime.now(UTC) if text == "now" else datetime.fromisoformat(text)
        count = int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() // 3600)
    except ValueError:
        count = -1
    if not 0 <= count <= LAST_HOUR:
        raise argparse.ArgumentTypeError(
            f"'{text}' is not an hour: give hours since 1970, now, or a time such as 2026-12-25T14:00Z"
        )
    return count
