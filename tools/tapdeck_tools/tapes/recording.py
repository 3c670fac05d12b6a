"""Plays one run without a window, for its tape and its pictures."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from tapdeck import share
from tapdeck.build import DATE, SEED, Build
from tapdeck.session import Session
from tapdeck.ticket import deal
from tapdeck_emulator import picture
from tapdeck_tools import games, players
from tapdeck_tools.crash import Crash
from tapdeck_tools.errors import BadInput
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
) -> tuple[dict[str, object], Crash | None]:
    """Let one of players.PLAYERS play a build. The result's `tape` is None if the run was too long.

    If the game crashes, the result and the pictures are those of the run so far.
    """
    report: dict[str, object] = {
        "game": cartridge.id,
        "build": build.label(),
        "seed": build.seed(),
        "mods": (),
        "steps": 0,
        "score": 0,
        "over": False,
        "tape": None,
        "share": None,
    }
    camera = crash = None
    film = picture.Gif()
    with progress() as tell:
        try:
            ticket = deal(cartridge.rules, build)
            report["mods"] = ticket.mods
            session = cartridge.session(ticket)
            camera = Camera(session.game)
            who = players.player(player, cartridge, session.game, build.seed())
            if png or gif:
                camera.picture()  # the console draws once before the first step
            for step, _ in enumerate(players.play(session, who)):
                report.update(steps=step + 1, score=session.game.score)
                if gif and step % _GIF_STEPS == 0 and step < _GIF_MOST_STEPS:
                    film.add(camera.picture(), _GIF_FRAME_MS)
                if step % 60 == 0:
                    tell(f"Played {step // 60} s")
            if png or gif:
                camera.picture()
            report |= _outcome(session, name, today)
        except (Exception, SystemExit) as error:
            crash = Crash.of(error, cartridge)
            if isinstance(error, BadInput | OSError) and crash.line is None:
                raise  # such as a missing Bot or DATA file
            if camera and (png or gif):
                with suppress(Exception, SystemExit):  # a draw that fails shows how far it got
                    camera.picture()
        if camera:
            last = picture.from_surface(camera.surface)
            if png:
                picture.save_png(last, png, _SCALE)
            if gif:
                film.add(last, _GIF_LAST_FRAME_MS)
                film.save(gif, _SCALE, tell)
    report["crash"] = asdict(crash) if crash else None
    return report, crash


def _outcome(session: Session, name: str, today: int) -> dict[str, object]:
    result, build = session.result(), session.ticket.build
    heading = share.heading(session.module, result.title, build, _note(build, today))
    return {
        "score": result.score,
        "over": result.over,
        "tape": result.tape(name) or None,
        "share": share.share_text(heading, result.summary, result.marks),
    }
