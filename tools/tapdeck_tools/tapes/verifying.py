"""What `verify` says of each thing that was found."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapdeck_tools.tapes import batch, timing
from tapdeck_tools.tapes.finder import Found
from tapdeck_tools.tapes.judging import GameFiles, Verdict


@dataclass(frozen=True)
class Report:
    found: Found
    verdict: Verdict

    @property
    def ok(self) -> bool:
        return not self.verdict.problem

    def line(self) -> str:
        where, tape = self.found.where, self.found.tape
        if not tape or not self.ok:
            return f"FAILED {where}: {self.verdict.problem}"
        run = f"{tape.build.game} {tape.build.label()}{self.verdict.manner()}"
        by = f" by {tape.name}" if tape.name else ""
        mended = f" ({self.found.mended})" if self.found.mended else ""
        early = f" (early: that build {timing.NOT_BEGUN})" if timing.is_early(tape.build) else ""
        return f"ok     {where}: {run}, score {tape.score}{by}{mended}{early}"

    def fields(self) -> dict[str, object]:
        tape = self.found.tape
        return {
            "game": tape and tape.build.game,
            "score": tape and tape.score,
            **self.verdict.fields(),
            "build": tape and tape.build.label(),
            "name": tape and tape.name,
            "early": tape and timing.is_early(tape.build),
            "where": self.found.where,
        }


def verify(found: Sequence[Found], game_files: GameFiles) -> list[Report]:
    verdicts = iter(batch.judge_all([item.tape for item in found if item.tape], game_files))
    return [Report(item, next(verdicts) if item.tape else Verdict(None, item.problem)) for item in found]
