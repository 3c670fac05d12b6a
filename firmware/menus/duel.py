"""After a run against a tape: both scores, and who won."""

from firmware.menus import rival, tickets
from firmware.menus.ui import DEAF_MS
from firmware.route import Route
from tapdeck.canvas import CENTRE, text_width
from tapdeck.game import BACK, HOLD, START, TAP
from tapdeck.layout import fit
from tapdeck.theme import CORAL, DIM, GOLD, MINT, NIGHT, PANEL, TEXT, pill
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui
    from firmware.recap import Recap
    from tapdeck.canvas import Canvas

_SIDE_PX = 74
_AGAIN = 1  # of the buttons
_BACK = 2


def _side(canvas: "Canvas", left: int, name: str, score: int, won: bool) -> None:
    """The winner's has a frame and a crown."""
    middle = left + _SIDE_PX // 2
    pill(canvas, left, 45, _SIDE_PX, 39, GOLD if won else PANEL)
    pill(canvas, left + 1, 46, _SIDE_PX - 2, 37, PANEL)
    if won:
        canvas.rect(middle - 6, 41, 13, 4, GOLD)
        for x in (-6, -1, 4):
            canvas.rect(middle + x, 39, 3, 2, GOLD)
            canvas.rect(middle + x + 1, 38, 1, 1, GOLD)
    canvas.text(fit(name, _SIDE_PX - 6), middle, 49, TEXT if won else DIM, 1, CENTRE)
    scale = max(1, min(3, (_SIDE_PX - 4) // text_width(str(score))))
    canvas.number(score, middle + 1, 71 - 7 * scale // 2, NIGHT, scale, CENTRE)
    canvas.number(score, middle, 70 - 7 * scale // 2, GOLD if won else TEXT, scale, CENTRE)


def _draw(ui: "Ui", recap: "Recap", score: int, theirs: rival.Rival) -> None:
    canvas = ui.canvas
    lead = score - theirs.score
    ui.page(recap.title, "OFFICIAL" if recap.ticket.standing == OFFICIAL else "CHALLENGE")
    headline, colour = ("You win!", MINT) if lead > 0 else ("You lose", CORAL) if lead else ("A draw", TEXT)
    canvas.text(headline, 81, 21, PANEL, 2, CENTRE)
    canvas.text(headline, 80, 20, colour, 2, CENTRE)
    _side(canvas, 4, "You", score, lead > 0)
    _side(canvas, 82, theirs.name, theirs.score, lead < 0)
    margin = "Ahead by %d" % lead if lead > 0 else "%d more to win" % (1 - lead)
    canvas.text(margin, 80, 88, DIM, 1, CENTRE)


def show(ui: "Ui") -> "Screen":
    """The route is one that `Rival.route` made."""
    trail = ui.trail
    here = trail.here
    if here.ticket and here.detail == tickets.TAPPED:
        return rival.start(ui, here.ticket, None)
    trail.back = Route("home")  # the contest is over, so this screen awaits no other run
    recap = trail.recap
    if recap is None or not here.detail:  # on some chips they do not outlive a restart
        return Route("result")
    if here.ticket and here.ticket.build.seed() != recap.ticket.build.seed():
        return Route("result")  # the player went on to another run without passing this screen
    theirs = rival.Rival(*here.detail.decode().split(" ", 2))
    score = recap.summary[0][1]
    _draw(ui, recap, score, theirs)
    if score > theirs.score:
        ui.beep("best")
    ui.offer("again", "more", DEAF_MS)
    gesture = 0
    while not gesture & (TAP | START | HOLD | BACK):
        gesture = yield from ui.wait()
    chosen = _BACK if gesture == BACK else _AGAIN
    if gesture == HOLD:
        chosen = yield from ui.buttons(("Share", "Again", "Back"), None, _BACK, 0)
    if chosen == _AGAIN:
        return rival.start(ui, rival.entry(ui, recap.ticket), theirs)
    if chosen == _BACK:
        return trail.back
    trail.back = Route("duel", here.game, None, here.detail)  # with no ticket, it awaits no run
    return tickets.codes()
