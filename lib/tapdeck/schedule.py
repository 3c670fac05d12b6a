"""Which channel is live at each hour, from the hour alone."""

from tapdeck.build import HOUR, Build
from tapdeck.rng import Rng, hash_text

TICKERS = ("tsla", "aapl", "nvda", "msft", "amzn", "goog", "meta", "nflx", "amd", "coin", "hood", "pltr")
_GAMES = ("stacker", "stackfall", "cups", "lanes", "orbit", "glide")  # the other channels carry remix
OWN = "own"  # stands in for the ticker of a game that no channel carries


def game_of(ticker: str) -> str:
    at = TICKERS.index(ticker)
    return _GAMES[at] if at < len(_GAMES) else "remix"


def _shuffled(block: int) -> "list[str]":
    order = list(TICKERS)
    Rng(hash_text("pvg:block:%d" % block)).shuffle(order)
    return order


def live(hour: int) -> Build:
    """The build that everyone plays in this hour, counted from 1970-01-01 UTC."""
    order = _shuffled(hour // 12)
    slot = hour % 12
    # A repeat across blocks is mended by swapping the first two hours. The last hour is never
    # moved, so looking one block back is enough.
    if slot < 2 and order[0] == _shuffled(hour // 12 - 1)[11]:
        slot = 1 - slot
    return Build(game_of(order[slot]), HOUR, hour, order[slot])


def build_for(name: str, hour: int) -> Build:
    """The hour's build of a ticker or a game: the live one if that is it, else for practice."""
    if name in TICKERS:
        return Build(game_of(name), HOUR, hour, name)
    now = live(hour)
    if now.game == name:
        return now
    tickers = [ticker for ticker in TICKERS if game_of(ticker) == name]
    return Build(name, HOUR, hour, tickers[0] if tickers else OWN)
