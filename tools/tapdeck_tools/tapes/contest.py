"""Takes the tapes that were found to a ranking, and accounts for each one that is not in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tapdeck.build import Build
from tapdeck_tools.tapes import batch, timing
from tapdeck_tools.tapes.finder import Found
from tapdeck_tools.tapes.judging import GameFiles, Verdict
from tapdeck_tools.tapes.ranking import NAMELESS, Entry, Standings

_HOW_TO_NAME = (
    f'A run with no name is listed as {NAMELESS} and wins no prize. To set a name, put TAPDECK_NAME = "Ada" '
    "in the board's settings.toml, or use --name with tapdeck play or tapdeck deploy."
)


@dataclass(frozen=True)
class Contest:
    builds: Sequence[Build]  # one, or one for each day of a league
    league: bool = False

    @property
    def title(self) -> str:
        first, last = self.builds[0], self.builds[-1]
        return f"{first.game} {first.label()}" + (f" to {last.label()}" if self.league else "")

    def admit(self, found: Sequence[Found], game_files: GameFiles) -> tuple[list[Entry], list[str]]:
        """The entries, in the order in which they came, and a line for each thing that is not one."""
        wanted = {tuple(vars(build).values()) for build in self.builds}
        tapes = {
            at: item.tape
            for at, item in enumerate(found)
            if item.tape and tuple(vars(item.tape.build).values()) in wanted
        }
        verdicts = dict(zip(tapes, batch.judge_all(list(tapes.values()), game_files), strict=True))
        entries, lines = [], []
        for at, item in enumerate(found):
            if not item.tape:
                lines.append(f"rejected {item.where}: {item.problem}")
                continue
            build, verdict = item.tape.build, verdicts.get(at)
            entry = Entry(item.tape, item.where, bool(verdict and verdict.auto_scan))
            if not verdict:
                lines.append(f"rejected {_who(entry)}: it is {build.game} {build.label()}, not {self.title}")
            elif timing.is_early(build):  # a league may be ranked before its last day
                lines.append(f"rejected {_who(entry)}: {build.label()} {timing.NOT_BEGUN}")
            elif cause := why_unranked(build, verdict):
                lines.append(f"rejected {_who(entry)}: {cause}")
            else:
                entries.append(entry)
                if item.mended:
                    lines.append(f"mended {_who(entry)}: {item.mended}")
        return entries, lines


def why_unranked(build: Build, verdict: Verdict) -> str:
    """What keeps a tape of the right build out of a table, or ""."""
    return verdict.problem or f"its console deals an older {build.game}; update it" * verdict.outdated


def _who(entry: Entry) -> str:
    return f"{entry.where} ({entry.name})"


def left_out(standings: Standings) -> Iterator[str]:
    """A line for each entry that has no place, and advice if there are runs with no name."""
    for copy, original in standings.copies:
        yield f"rejected {_who(copy)}: a copy, with the same inputs as {_who(original)}, which came first"
    for entry, best in standings.beaten:
        yield f"not counted {_who(entry)}: score {entry.tape.score}; their best is at {best.where}"
    for place in standings.below:
        player = place.player
        yield f"not listed {_who(player.best[0])}: rank {place.rank}, score {player.score}; raise --top"
    if any(place.player.nameless for place in standings.places + standings.below):
        yield _HOW_TO_NAME
