"""Turns a run that has ended into a tape, a share text, bests and, if it was official, a save."""

from firmware import clock, progress, runs, save, sharing
from firmware.outcome import Outcome
from tapdeck.share import heading
from tapdeck.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def _tape(console: "Console", inputs: "str | None", score: int) -> str:
    if inputs is None:
        return ""
    request = console.run
    name = console.system().setting("TAPDECK_NAME").strip()
    _, version, mods = request.stamp
    return Tape(runs.build(request), version, mods, request.setup or b"", name, inputs, score).encode()


def _outcome(console: "Console", hour: int) -> Outcome:
    request = console.run
    score, over, summary, marks, trace, inputs = console.ended
    first_line = heading(None, request.stamp[0], runs.build(request), request.note)
    outcome = Outcome(first_line, summary[:3] or [("Score", score)], marks, _tape(console, inputs, score))
    outcome.title = request.words[0]
    outcome.over = over
    outcome.trace = trace
    outcome.new_best = score > progress.best(console, request, hour)
    return outcome


def run(console: "Console") -> str:
    request = console.run
    score = console.ended[0]
    hour = clock.now(console) // 3600
    console.outcome = outcome = console.outcome or _outcome(console, hour)  # a second try keeps the first's
    progress.note_score(console, request, score, hour)
    progress.note_ghost(console, request, score, outcome.trace, hour // 24)
    if request.official:
        sharing.keep(console, request.value, outcome)
        save.store(console)
        console.device.autoreload(True)
    else:
        save.store_if_due(console)
    sharing.announce(outcome)
    console.ended = None
    return request.after
