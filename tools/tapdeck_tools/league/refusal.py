"""How the league says no."""

from enum import StrEnum


class Reason(StrEnum):
    """A word for programs. docs/league.md lists them."""

    REQUEST = "request"
    SIZE = "size"
    RATE = "rate"
    JOIN = "join"
    NAME = "name"
    WALLET = "wallet"
    CODE = "code"
    TAPE = "tape"
    BUILD = "build"
    EARLY = "early"
    LATE = "late"
    COPY = "copy"
    SECOND = "second"
    REMOVED = "removed"
    BUSY = "busy"
    STORAGE = "storage"


class Refusal(Exception):
    """Nothing was changed. The message names the cause, in words for the player."""

    def __init__(self, reason: Reason, message: str, retry_s: int = 0) -> None:
        super().__init__(reason, message, retry_s)  # all of them, so that it can cross from a worker
        self.reason = reason
        self.message = message
        self.retry_s = retry_s

    def __str__(self) -> str:
        return self.message
