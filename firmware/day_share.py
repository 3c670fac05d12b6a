"""One share text for the day: the tower, the puzzle, the live games and the streak."""

from firmware import catalog, showcase
from firmware.recap import Recap
from firmware.store import attempts, day
from firmware.store.bests import grade
from firmware.store.recap import official
from tapdeck.build import DATE, HOUR, Build
from tapdeck.schedule import DAILY
from tapdeck.ticket import Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save

_AWARDS = ("\u2705", "\U0001f949", "\U0001f948", "\U0001f947")  # a tick, then bronze, silver and gold


def _award(game: str, score: int) -> str:
    return _AWARDS[grade(showcase.medals(game), score)]


def recap_of(save: "Save", today: int) -> "Recap | None":
    """With the tower's marks and tape. None if no run of the day has been finished."""
    build = Build(DAILY, DATE, today)
    tower = official(save, today) if attempts.played(save, today) else None
    runs = day.runs(save, today)
    if not tower and not runs:
        return None
    recap = tower or Recap(Ticket(build, (), b""))
    recap.heading = "Tapdeck " + build.label()
    if tower:
        recap.heading += "\n%s %s" % (_award(DAILY, tower.summary[0][1]), catalog.title(DAILY))
    for other, score in runs:
        when = " (live %02d:00 UTC)" % (other.value % 24) if other.kind == HOUR else ""
        title = showcase.look(other)[0] or other.game
        recap.footer += "\n%s %s %d%s" % (_award(other.game, score), title, score, when)
    if attempts.streak(save, today) > 1:
        recap.footer += "\n" + day.streak_line(save, today)
    return recap
