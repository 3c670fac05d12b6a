"""The line-up: which game is the daily one, and which channel is live at each hour."""

from micropython import const

from tapdeck.build import DATE, HOUR, Build
from tapdeck.rng import Rng, hash_text

TICKERS = ("tsla", "aapl", "nvda", "msft", "amzn", "goog", "meta", "nflx", "amd", "coin", "hood", "pltr")
# In the order of the menu and of the channels.
LINE_UP = (
    "stacker",
    "stackfall",
    "cups",
    "lanes",
    "orbit",
    "glide",
    "swing",
    "beat",
    "climb",
    "golf",
    "reel",
    "remix",
)
_FIRST_GAMES = const(6)  # in the first line-up, the last game had all the channels after these
DAILY = "stacker"
PUZZLE = "cups"  # its build of the day stands beside the daily game
# The records that stand for a game on the shelf, where its id alone is not their name.
RECORDS = {
    "stacker": ("stacker", "tower"),
    "stackfall": ("stackfall", "stackfall solo"),
    "cups": ("cups", "cups daily"),
}
SELF_TEST_TAPE = "TAPDECK-1.stacker.r1.d20261225.m0.s.n.ii25o25m25q15o15q15x15m15g15h15s05U.c9d795542.11-END"
SECOND_LINE_UP_HOUR = 499608  # 2026-12-30 00:00 UTC. Earlier hours keep what they had
OWN = "own"  # stands in for the ticker of a game that no channel carries


def game_of(ticker: str, hour: int = SECOND_LINE_UP_HOUR) -> str:
    channel = TICKERS.index(ticker)
    return LINE_UP[channel if channel < _FIRST_GAMES or hour >= SECOND_LINE_UP_HOUR else -1]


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
    return Build(game_of(order[slot], hour), HOUR, hour, order[slot])


def build_for(name: str, hour: int) -> Build:
    """The hour's build of a ticker or a game: the live one if that is it, else for practice."""
    if name in TICKERS:
        return Build(game_of(name, hour), HOUR, hour, name)
    now = live(hour)
    if now.game == name:
        return now
    tickers = [ticker for ticker in TICKERS if game_of(ticker, hour) == name]
    return Build(name, HOUR, hour, tickers[0] if tickers else OWN)


def in_second_line_up(kind: str, value: int) -> bool:
    """Whether a build is of an hour or a day from SECOND_LINE_UP_HOUR on."""
    return kind == HOUR and value >= SECOND_LINE_UP_HOUR or kind == DATE and 24 * value >= SECOND_LINE_UP_HOUR
