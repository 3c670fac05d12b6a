"""The last eight official attempts. Each keeps its own streak, so a wrong date does not end one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save

# Sections of the save, each with the shape of its rows.
DAYS = ("o", ">HH")  # day, streak
_REOPENED = ("r", ">H")
_VOUCHED = ("v", ">H")  # the last day played on a date that a computer or a clock chip gave


def _streak_on(save: "Save", day: int) -> int:
    return max([row[1] for row in save.table(DAYS) if row[0] == day] + [0])


def played(save: "Save", day: int) -> bool:
    """Whether that day's attempt is used up."""
    return _streak_on(save, day) > 0 and (day,) not in save.table(_REOPENED)


def streak(save: "Save", day: int) -> int:
    """Days played in a row, up to this day or the one before."""
    return max(_streak_on(save, day), _streak_on(save, day - 1))


def lost_streak(save: "Save", day: int) -> int:
    """The length of the last streak before this day, if a gap has ended it."""
    last = max([row for row in save.table(DAYS) if row[0] < day] + [(0, 0)])
    return last[1] if last[0] < day - 1 else 0


def use(save: "Save", day: int, typed: bool) -> None:
    row = (day, min(65535, max(_streak_on(save, day), _streak_on(save, day - 1) + 1)))
    rows = [other for other in save.table(DAYS) if other[0] != day][-7:]
    reopened = save.table(_REOPENED)
    save.put_table(_REOPENED, [other[:1] for other in rows if other[:1] in reopened])
    save.put_table(DAYS, rows + [row])
    if not typed:
        save.put_table(_VOUCHED, [(day,)])


def reopen_later_days(save: "Save", today: int, typed: bool) -> None:
    """An attempt on a day that has not come yet was made by mistake, so that day gets another.

    A date given with the button cannot overrule one that a computer or a clock chip gave.
    """
    last_true_day = max([today] + [row[0] for row in save.table(_VOUCHED) if typed])
    reopened = save.table(_REOPENED)
    days = [row[:1] for row in save.table(DAYS)]
    save.put_table(_REOPENED, [day for day in days if day[0] > last_true_day or day in reopened])
    if not typed:
        save.put_table(_VOUCHED, [row for row in save.table(_VOUCHED) if row[0] <= today])
