"""What a phone may say. Each message is one small JSON object; docs/party.md lists them."""

import json
from dataclasses import dataclass

from tapdeck.games.stackfall.lane import REACH_PX
from tapdeck_tools.party.names import clean_name

MAX_BYTES = 2048


class Malformed(ValueError):
    """A message that no controller page sends."""


@dataclass(frozen=True)
class Hello:
    token: str  # this page's own, which always makes it the same player
    spare: str  # another page's in the same browser, good only while that page is away
    name: str


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Aim:
    px: int | None  # from the middle of the lane; None lets the piece drift


@dataclass(frozen=True)
class Vote:
    ballot: int | None  # the one that the page was showing; None withdraws the vote


@dataclass(frozen=True)
class Away:
    """The page is hidden, and stays connected only to hear of the party's end."""


Message = Hello | Name | Aim | Vote | Away


def parse(data: str | bytes) -> Message:
    try:
        fields = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        fields = None
    match fields:
        case {"type": "hello", "token": str(token), "spare": str(spare), "name": str(name)}:
            return Hello(token, spare, clean_name(name))
        case {"type": "name", "name": str(name)}:
            return Name(clean_name(name))
        case {"type": "aim", "px": None}:
            return Aim(None)
        case {"type": "aim", "px": int(px) | float(px)} if not isinstance(px, bool) and abs(px) <= REACH_PX:
            return Aim(round(px))
        case {"type": "vote", "ballot": int() | None as ballot} if not isinstance(ballot, bool):
            return Vote(ballot)
        case {"type": "away"}:
            return Away()
    raise Malformed
