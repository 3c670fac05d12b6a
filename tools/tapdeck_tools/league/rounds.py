"""A round is what one table is for: a game in an hour, a day or a week. Times are seconds since 1970 UTC."""

import math
from collections.abc import Collection
from datetime import UTC, datetime
from typing import NamedTuple, Self

from tapdeck import schedule
from tapdeck.build import DATE, HOUR, Build
from tapdeck.calendar import format_day, weekday
from tapdeck_tools.league.refusal import Reason, Refusal

WEEK = "w"  # value: the day of its Monday
GRACE_S = 300  # after a round's end, to finish a run and send it
HOUR_S = 3600
DAY_S = 86400
_FAST_CLOCK_S = 600  # a run that is no earlier than this is worth sending again


class Round(NamedTuple):
    game: str
    kind: str
    value: int

    @classmethod
    def hour(cls, hour: int, game: str | None = None) -> Self:
        return cls(game or schedule.live(hour).game, HOUR, hour)

    @classmethod
    def day(cls, day: int, game: str | None = None) -> Self:
        return cls(game or schedule.DAILY, DATE, day)

    @classmethod
    def week(cls, day: int, game: str | None = None) -> Self:
        """The one that holds a day."""
        return cls(game or schedule.DAILY, WEEK, day - weekday(day))

    @property
    def starts_s(self) -> int:
        return self.value * (HOUR_S if self.kind == HOUR else DAY_S)

    @property
    def closes_s(self) -> int:
        return self.starts_s + {HOUR: HOUR_S, DATE: DAY_S, WEEK: 7 * DAY_S}[self.kind] + GRACE_S

    @property
    def is_live(self) -> bool:
        """Whether it is the hourly arcade's, which alone can have prizes."""
        return self.kind == HOUR and self == self.hour(self.value)

    def label(self) -> str:
        """Of an hour or a day."""
        return f"{self.game} {clock_text(self.starts_s) if self.kind == HOUR else format_day(self.value)}"


def clock_text(moment_s: float) -> str:
    return f"{datetime.fromtimestamp(moment_s, UTC):%Y-%m-%d %H:%M} UTC"


def round_of(build: Build, own_games: Collection[str], now_s: float) -> Round:
    """The round that a run is for, which has begun. `own_games` has the ids of the host's games."""
    if build.game not in (*schedule.LINE_UP, *own_games):
        raise Refusal(Reason.BUILD, f"this league has no game '{build.game[:40]}'")
    wanted = Round(build.game, build.kind, build.value)
    if build.kind == HOUR:
        ranked = build.game in own_games or vars(build) == vars(schedule.live(build.value))
    else:
        ranked = build.kind == DATE and build.game in (schedule.DAILY, *own_games)
    if not ranked:
        run = f"{build.game} {build.label()[:40]}"
        raise Refusal(Reason.BUILD, f"{run} has no table: it is neither a live game nor a daily tower")
    if (wait_s := math.ceil(wanted.starts_s - now_s)) > 0:
        message = f"{wanted.label()} has not begun: the league's clock says {clock_text(now_s)}"
        raise Refusal(Reason.EARLY, message, wait_s if wait_s <= _FAST_CLOCK_S else 0)
    return wanted
