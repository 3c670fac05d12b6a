"""Imports the run's game while little else is in memory, since compiling takes the most room."""

from tapdeck.canvas import CENTRE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    request = console.run
    if request.game != console.loaded:
        console.canvas.rect(0, 115, 160, 13, rgb(40, 36, 80))
        console.canvas.text("Loading...", 80, 117, rgb(255, 208, 96), 1, CENTRE)
        console.show()
        console.tries = console.tries or 1  # all else is unloaded, so only a restart could do better
        console.insert(request.game)

    from tapdeck.build import Build, card

    rules = console.rules
    build = Build(request.game, request.kind, request.value, request.ticker)
    request.seed = build.seed()
    request.mods = build.mods(rules)
    if request.setup is None:
        request.setup = build.setup(rules)
    # With these, the screens round the run need no game in memory.
    request.words = card(rules, request.seed, request.mods, request.setup)
    bits = sum([1 << rules.MODS.index(mod) for mod in request.mods])
    request.stamp = (getattr(rules, "SHARE_TITLE", request.words[0]), rules.RULES, bits)
    following, request.following = request.following, ""
    return following or ("title" if request.card else "begin")
