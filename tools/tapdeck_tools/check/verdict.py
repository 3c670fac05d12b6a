"""What a check found."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass

BOARD = "runs on a board"
ARCADE = "ready for the arcade"

# Each check's group, in the order of the JSON list.
GROUPS = {
    "lint": BOARD,
    "types": ARCADE,
    "meta": BOARD,
    "mods": ARCADE,
    "variety": ARCADE,
    "replay": BOARD,
    "idle": ARCADE,
    "monkey": ARCADE,
    "bot": ARCADE,
    "perf": BOARD,
}

_MARK = "\x1everdict "


@dataclass(frozen=True)
class Verdict:
    game: str
    check: str
    ok: bool
    detail: str
    judged: bool = True

    @classmethod
    def unjudged(cls, game: str, check: str, why: str) -> Verdict:
        return cls(game, check, False, f"not judged: {why}", judged=False)

    @property
    def group(self) -> str:
        return GROUPS[self.check]

    def line(self) -> str:
        """For `parse` to find among whatever the game prints."""
        return _MARK + json.dumps(asdict(self))

    @classmethod
    def parse(cls, line: str) -> Verdict | None:
        _, found, record = line.partition(_MARK)
        return cls(**json.loads(record)) if found else None
