"""What a phone may say. Each message is one small JSON object; docs/party.md lists them."""

import json
import unicodedata
from dataclasses import dataclass

from tapdeck.games.stackfall.lane import REACH_PX

MAX_BYTES = 512
MAX_NAME = 12


class Malformed(ValueError):
    """A message that no controller page sends."""


@dataclass(frozen=True)
class Hello:
    token: str  # this page's own, which always gets its lane back
    spare: str  # another page's in the same browser, good only while that page is away
    name: str


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Aim:
    px: int | None  # from the middle of the lane; None lets the piece drift


@dataclass(frozen=True)
class Restart:
    pass


Message = Hello | Name | Aim | Restart


def clean_name(text: str) -> str:
    """One short line with nothing that a terminal would act on."""
    words = "".join(
        char if char.isprintable() else " " for char in unicodedata.normalize("NFC", text)
    ).split()
    return " ".join(words)[:MAX_NAME].strip()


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
        case {"type": "restart"}:
            return Restart()
    raise Malformed
