"""The last things before a run's first step."""

from firmware import audio, clock, progress, runs, save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    request = console.run
    runs.label(console, request)
    if request.official:
        if request.value != clock.today(console) or progress.played(console, request.value):
            return "today"
        progress.use_attempt(console, request.value)
        save.store(console, True)
    request.ghost = progress.ghost(console, request)
    console.outcome = None
    wanted = console.rules.SOUNDS + ("tick", "count")  # the pause screen's two
    console.sounds = {name: console.sounds[name] for name in wanted if name in console.sounds}
    audio.prepare(console, wanted)
    return "play"
