"""After a replay: whose run it was, whether its score is true, and the offer to top it."""

from firmware import catalog
from firmware.menus import rival
from firmware.route import Route
from firmware.tapes import opens_in_s, script
from tapdeck import emblem
from tapdeck.canvas import CENTRE, text_width
from tapdeck.layout import MODS_JOIN, fit
from tapdeck.theme import CORAL, DIM, GOLD, LILAC, MINT, NIGHT, PANEL, TEXT, pill
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui
    from tapdeck.ticket import Ticket

_COLUMN_X = 108  # the middle of what stands beside the emblem
_COLUMN_PX = 96
_LOST = "Making room lost the tape.\nSend it again."
_MISFIT = "The tape has no score: its inputs or its setup do not fit its game."


def _announce(score: str, claimed: int) -> None:
    if not score:
        print("replayed: no score, since the tape does not fit its game")
    else:
        print("replayed: %s, %s" % (score, "true" if int(score) == claimed else "not %d" % claimed))


def _run(ui: "Ui", ticket: "Ticket", theirs: rival.Rival, claimed: int) -> None:
    canvas = ui.canvas
    ui.page(catalog.title(ticket.game), "CHALLENGE")
    emblem.draw(canvas, catalog.emblem_for(ticket), 7, 22, 3)
    canvas.text(fit(theirs.name, _COLUMN_PX), _COLUMN_X, 18, TEXT, 1, CENTRE)
    scale = max(1, min(3, _COLUMN_PX // text_width(str(theirs.score))))
    canvas.number(theirs.score, _COLUMN_X + 1, 39 - 7 * scale // 2, PANEL, scale, CENTRE)
    canvas.number(theirs.score, _COLUMN_X, 38 - 7 * scale // 2, GOLD, scale, CENTRE)
    true = claimed == theirs.score
    verdict = "True score" if true else "False claim: %d" % claimed
    if text_width(verdict) > _COLUMN_PX - 4:
        verdict = "False claim"
    width = text_width(verdict) + 8
    pill(canvas, _COLUMN_X - width // 2, 52, width, 11, MINT if true else CORAL)
    canvas.text(verdict, _COLUMN_X, 54, NIGHT, 1, CENTRE)


def _terms(ui: "Ui", ticket: "Ticket", theirs: rival.Rival, wait_s: int) -> None:
    """Three lines: the build, its mode or mods, and what playing it means."""
    labels = catalog.part(ticket.game, "labels")
    mode = labels.mode(ticket) if hasattr(labels, "mode") else ""
    manner = MODS_JOIN.join(ticket.mods) or mode
    lines = [(ticket.build.label(), DIM)] + ([(manner, LILAC)] if manner else [])
    if wait_s > 0:
        lines.append(("It opens in %d min" % ((wait_s + 59) // 60), CORAL))
    elif ticket.standing == OFFICIAL:
        lines += [("Playing it is your one", GOLD), ("official try today", GOLD)]
    else:
        lines.append(("Race the ghost" if theirs.trace else "Score over %d to win" % theirs.score, TEXT))
    y = 82 - 5 * len(lines)
    for text, colour in lines:
        ui.canvas.text(fit(text, 154), 80, y, colour, 1, CENTRE)
        y += 10


def show(ui: "Ui") -> "Screen":
    """The route's detail is "!" until the serial port has been told, then the outcome and the script."""
    here = ui.trail.here
    if not here.ticket or not here.detail:
        yield from ui.tell("No challenge", _LOST, CORAL)
        return Route("home")
    score, trace, played = here.detail.lstrip(b"!").split(b" ", 2)
    claimed, name = script.claim(played)
    if here.detail.startswith(b"!"):
        here.detail = here.detail[1:]
        _announce(score.decode(), claimed)
    if not score:
        yield from ui.tell("No challenge", _MISFIT, CORAL)
        return Route("home")
    theirs = rival.Rival(score.decode(), trace.decode(), name)
    ticket = rival.entry(ui, here.ticket)
    wait_s = opens_in_s(ui.clock, ticket.build)
    _run(ui, ticket, theirs, claimed)
    _terms(ui, ticket, theirs, wait_s)
    labels = ("Watch", "Back") if wait_s > 0 else ("Top it", "Watch", "Back")
    chosen = labels[(yield from ui.buttons(labels))]
    if chosen == "Watch":
        return Route("replay", here.game, here.ticket, played)
    if chosen == "Back":
        return Route("home")
    if rival.entry(ui, ticket).standing != ticket.standing:
        return here  # midnight or the hour has passed, so the screen was wrong about the run
    return rival.start(ui, ticket, theirs)
