"""Turns a run that has ended into a tape, a share text, bests and, if it was official, a save."""

from firmware import clock, progress, runs, save, sharing
from firmware.outcome import Outcome
from tapdeck.build import card
from tapdeck.share import heading
from tapdeck.tape import Tape, mod_bits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def _tape(console: "Console", inputs: "str | None", score: int) -> str:
    if inputs is None:
        return ""
    request = console.run
    name = console.system().setting("TAPDECK_NAME").strip()
    mods = mod_bits(console.rules, request.mods)
    return Tape(
        runs.build(request), console.rules.RULES, mods, request.setup or b"", name, inputs, score
    ).encode()


def run(console: "Console") -> str:
    request = console.run
    score, over, summary, marks, trace, inputs = console.ended
    console.ended = None
    title = card(console.rules, request.seed, request.mods, request.setup or b"")[0]
    first_line = heading(console.rules, title, runs.build(request), request.note)
    outcome = Outcome(
        first_line, summary[:3] or [("Score", score)], bytes(marks), _tape(console, inputs, score)
    )
    outcome.title = title
    outcome.over = over
    outcome.trace = bytes(trace)
    hour = clock.now(console) // 3600
    outcome.new_best = score > progress.best(console, request, hour)
    progress.note_score(console, request, score, hour)
    progress.note_ghost(console, request, score, outcome.trace, hour // 24)
    console.outcome = outcome
    if request.official:
        sharing.keep(console, request.value, outcome)
        save.store(console)
    else:
        save.store_if_due(console)
    sharing.announce(outcome)
    return request.after
