"""The builds that are live, hour by hour."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from tapdeck.schedule import live
from tapdeck_tools import games


@dataclass(frozen=True)
class Slot:
    hour: int
    ticker: str
    game: str
    seed: int
    mods: tuple[str, ...]

    def line(self) -> str:
        local = datetime.fromtimestamp(self.hour * 3600).astimezone()
        mods = ", ".join(self.mods)
        return f"{self.hour}  {local:%a %d %b %H:%M %Z}  {self.ticker:<4}  {self.game:<9}  {mods}"


def slots(first_hour: int, count: int) -> Iterator[Slot]:
    rules = {game: games.load(game).rules for game in games.shipped()}
    for hour in range(first_hour, first_hour + count):
        build = live(hour)
        yield Slot(hour, build.ticker, build.game, build.seed(), build.mods(rules[build.game]))
