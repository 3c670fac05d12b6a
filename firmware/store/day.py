"""How the day has gone: the streak, and the best runs on its puzzle and its latest live games."""

from firmware.store import attempts
from tapdeck.build import DATE, Build
from tapdeck.schedule import PUZZLE, live
from tapdeck.ticket import LIVE, Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save

# Sections of the save, each with the shape of its rows.
_PUZZLES = ("k", ">ii")  # day, score
_LIVE_GAMES = ("l", ">ii")  # hour, score
_MOST_PUZZLES = 2  # in case today's date is a mistake
_MOST_LIVE_GAMES = 3


def _raise(save: "Save", section: "tuple[str, str]", most: int, when: int, score: int) -> None:
    rows = save.table(section)
    best = max([row[1] for row in rows if row[0] == when] + [score])
    if (when, best) not in rows:
        save.put_table(section, [row for row in rows if row[0] != when][1 - most :] + [(when, best)])


def note(save: "Save", ticket: Ticket, score: int, today: int) -> None:
    build = ticket.build
    if ticket.standing == LIVE:
        _raise(save, _LIVE_GAMES, _MOST_LIVE_GAMES, build.value, score)
    elif (build.game, build.kind, build.value) == (PUZZLE, DATE, today):
        _raise(save, _PUZZLES, _MOST_PUZZLES, today, score)


def runs(save: "Save", today: int) -> "list[tuple[Build, int]]":
    """Each of them that was played, with its best score."""
    found = [(Build(PUZZLE, DATE, day), score) for day, score in save.table(_PUZZLES) if day == today]
    return found + [(live(hour), score) for hour, score in save.table(_LIVE_GAMES) if hour // 24 == today]


def streak_line(save: "Save", today: int) -> str:
    streak = attempts.streak(save, today)
    lost = attempts.lost_streak(save, today)
    if lost:
        return ("Day 1. A streak of %d ended" if streak else "Your streak of %d has ended") % lost
    return "%d days in a row" % streak if streak > 1 else "1 day in a row" if streak else "No streak yet"
