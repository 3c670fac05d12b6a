"""Pass and play: two to four people have a go each on one seed. Their runs leave the save alone."""

from firmware import catalog
from firmware.menus import tickets
from firmware.store.signature import guest
from tapdeck.canvas import CENTRE, END
from tapdeck.game import BACK, HOLD, START, TAP
from tapdeck.layout import fit
from tapdeck.theme import CORAL, DIM, GOLD, LILAC, MINT, NIGHT, PANEL, TEXT, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui

_COLOURS = (CORAL, MINT, LILAC, GOLD)  # one for each player
_FEWEST = 2
_ROW_PX = 14
_HANDOVER_MS = 1000  # in which the last player's presses start nothing


def _table(ui: "Ui", players: int, scores: "list[int]", order: "list[int]") -> None:
    canvas = ui.canvas
    for row, player in enumerate(order):
        y = 69 - _ROW_PX * players // 2 + _ROW_PX * row
        pill(canvas, 5, y, 150, _ROW_PX - 2, PANEL)
        pill(canvas, 5, y, 14, _ROW_PX - 2, _COLOURS[player])
        canvas.text(guest(player), 24, y + 2, TEXT)
        if player < len(scores):
            place = 1 + len([score for score in scores if score > scores[player]])
            canvas.number(place, 12, y + 2, NIGHT, 1, CENTRE)
            canvas.number(scores[player], 150, y + 2, GOLD if place == 1 else TEXT, 1, END)
        elif player == len(scores):
            canvas.text("next", 150, y + 2, DIM, 1, END)


def _ending(ui: "Ui", scores: "list[int]") -> None:
    order = [player for _, player in sorted([(-score, player) for player, score in enumerate(scores)])]
    tied = scores.count(max(scores)) > 1
    words = "A tie!" if tied else guest(order[0]) + " wins!"
    ui.canvas.text(words, 80, 21, TEXT if tied else _COLOURS[order[0]], 2, CENTRE)
    _table(ui, len(scores), scores, order)


def show(ui: "Ui") -> "Screen":
    """The route's detail is the number of players, and then each score so far."""
    trail = ui.trail
    here = trail.here
    card = catalog.deal_card(ui.hardware, trail)
    title, _, controls = card.detail.decode().split("\0")[:3]
    if not here.detail:
        ui.page(title, "pass and play")
        ui.paragraph("Everyone gets one go at the same run.", 24)
        items = [("%d players" % count, "") for count in range(_FEWEST, len(_COLOURS) + 1)]
        at = yield from ui.choose(items + [("Back", "")], 54)
        if at == len(items):
            return tickets.ways_to_play(here.game)
        trail.recap = None
        here.detail = b"%d" % (_FEWEST + at)
    trail.back = here  # with its ticket, so each run comes back here
    players, *scores = [int(word) for word in here.detail.decode().split()]
    recap = trail.recap
    if recap:
        scores.append(recap.summary[0][1])
        here.detail += b" %d" % scores[-1]
        trail.recap = None
    ui.page(title, "pass and play")
    if len(scores) == players:
        _ending(ui, scores)
        if recap:
            ui.beep("best")
        if (yield from ui.buttons(("Again", "Back"))):
            return tickets.ways_to_play(here.game)
        assert here.ticket
        again = tickets.friends(ui, here.game, here.ticket.setup)
        again.detail = b"%d" % players
        return again
    ui.canvas.text(guest(len(scores)), 80, 21, _COLOURS[len(scores)], 2, CENTRE)
    _table(ui, players, scores, list(range(players)))
    ui.canvas.text(fit(controls), 80, 102, MINT, 1, CENTRE)
    ui.offer("play", "stop", _HANDOVER_MS if recap else 0)
    while True:
        gesture = yield from ui.wait()
        if gesture & (TAP | START) and card.ticket:
            return card.ticket
        if gesture & (HOLD | BACK):
            return tickets.ways_to_play(here.game)
