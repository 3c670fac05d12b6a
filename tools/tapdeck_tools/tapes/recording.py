"""Plays one run without a window, for its tape and its pictures."""

from pathlib import Path

from tapdeck import share
from tapdeck.build import DATE, SEED, Build
from tapdeck.ticket import deal
from tapdeck_emulator import picture
from tapdeck_tools import games, players
from tapdeck_tools.filming import Camera
from tapdeck_tools.progress import progress

_GIF_STEPS = 3
_GIF_FRAME_MS = 50
_GIF_LAST_FRAME_MS = 1500
_GIF_MOST_STEPS = 7200
_SCALE = 3


def _note(build: Build, today: int) -> str:
    if build.kind == SEED:
        return "practice"
    return "past date, unofficial" if build.kind == DATE and build.value < today else ""


def record(
    cartridge: games.Cartridge,
    build: Build,
    player: str,
    name: str,
    *,
    today: int,
    png: Path | None = None,
    gif: Path | None = None,
) -> dict[str, object]:
    """Let one of players.PLAYERS play a build. The result's `tape` is None if the run was too long."""
    rules, seed = cartridge.rules, build.seed()
    ticket = deal(rules, build)
    session = cartridge.session(ticket)
    camera, film = Camera(session.game), picture.Gif()
    steps = players.play(session, players.player(player, cartridge, session.game, seed))
    with progress() as tell:
        for step, _ in enumerate(steps):
            if gif and step % _GIF_STEPS == 0 and step < _GIF_MOST_STEPS:
                film.add(camera.picture(), _GIF_FRAME_MS)
            if step % 60 == 0:
                tell(f"Played {step // 60} s")
        if png:
            picture.save_png(camera.picture(), png, _SCALE)
        if gif:
            film.add(camera.picture(), _GIF_LAST_FRAME_MS)
            film.save(gif, _SCALE, tell)
    result = session.result()
    heading = share.heading(rules, result.title, build, _note(build, today))
    return {
        "game": cartridge.id,
        "build": build.label(),
        "seed": seed,
        "mods": ticket.mods,
        "steps": session.recorder.steps,
        "score": result.score,
        "over": result.over,
        "tape": result.tape(name) or None,
        "share": share.share_text(heading, result.summary, result.marks),
    }
