"""Stack Fall's two modes, and for the open game, who is playing and the countdown to the next."""

from tapdeck.build import SEED
from tapdeck.canvas import CENTRE, rgb
from tapdeck.game import BACK, HOLD, SELECT, START, TAP
from tapdeck.games.stackfall import CONTROLS, SOLO, TITLE
from tapdeck.games.stackfall.labels import SOLO_RECORD
from tapdeck.theme import DIM, GOLD, MINT, NIGHT, PANEL, TEXT, pill
from tapdeck.ticket import Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.protocols import Host, Screen
    from tapdeck.session import Result

    Standing = tuple[int, int] | None  # a lane's pieces and score, if it had a player

_GAME = "stackfall"  # names its record, and the note of who is playing: a bit for each lane
_COUNTDOWN_S = 6
_LANES = (
    ("RED", "A", rgb(255, 40, 60)),
    ("GREEN", "B", rgb(20, 235, 70)),
    ("BLUE", "Select", rgb(50, 120, 255)),
)


def _lane(canvas: "Canvas", lane: int, players: int, standings: "list[Standing]") -> None:
    name, button, colour = _LANES[lane]
    x = 29 + 51 * lane
    pill(canvas, x - 24, 20, 48, 58, PANEL)
    pill(canvas, x - 24, 20, 48, 11, colour)
    canvas.text(name, x, 22, 0, 1, CENTRE)
    standing = standings[lane] if standings else None
    if standing:
        pieces, score = standing
        best = max([other[1] for other in standings if other])
        canvas.number(score, x, 35, GOLD if score == best else TEXT, 2, CENTRE)
        canvas.text("%d up" % pieces, x, 53, TEXT, 1, CENTRE)
    else:
        canvas.text("Button", x, 38, DIM, 1, CENTRE)
        canvas.text(button, x, 49, TEXT, 1, CENTRE)
    joined = players >> lane & 1
    pill(canvas, x - 22, 65, 44, 11, MINT if joined else NIGHT)
    canvas.text("playing" if joined else "to join", x, 66, NIGHT if joined else DIM, 1, CENTRE)


def _lobby(host: "Host", standings: "list[Standing]", counting: bool) -> "Screen":
    ui = host.ui
    players = host.notes.get(_GAME, 1) | 1
    best = host.record(_GAME)
    ui.page(TITLE, "Best %d" % best if best else "")
    for lane in range(3):
        _lane(ui.canvas, lane, players, standings)
    if not counting:
        ui.paragraph("Balance 20 pieces, lose none.", 86)
        ui.paragraph(CONTROLS, 98, MINT)
    ui.offer("result" if standings else "play", "back", 500 if standings else 0)
    seconds = _COUNTDOWN_S
    second_over = ui.timer(1000)
    while True:
        if counting and seconds:
            ui.canvas.rect(0, 84, 160, 24, NIGHT)
            ui.canvas.text("New game in", 33, 93, TEXT)
            ui.canvas.number(seconds, 106, 86, GOLD, 3)
        # The last second lasts until the button is let go, so that a hold that began in it gets out.
        tick = second_over if seconds else lambda: not host.is_pressed()
        gesture = yield from ui.wait(tick if counting else None, False)  # Select is a player's button
        if not gesture and seconds:
            seconds -= 1
            second_over = ui.timer(1000)
        elif gesture & (BACK | SELECT):
            lane = 1 if gesture == BACK else 2
            host.notes[_GAME] = players = players ^ 1 << lane
            _lane(ui.canvas, lane, players, standings)
            ui.beep("choose" if players >> lane & 1 else "back")
        elif gesture == HOLD:
            ui.beep("back")
            return host.to_front
        elif gesture & (TAP | START) or not gesture:
            ticket = Ticket(host.fresh_build(), (), bytes([players]))
            return host.to_result(ticket) if gesture == TAP and standings else ticket


def menu(host: "Host") -> "Screen":
    ui = host.ui
    ui.page(TITLE, "best")
    items = [
        ("Free play", str(host.record(SOLO_RECORD) or "")),
        ("Three lanes", str(host.record(_GAME) or "")),
        ("This hour's build", ""),
        ("Pass and play", "2 to 4"),
        ("Back", ""),
    ]
    at = yield from ui.choose(items, 17, "stackfall mode")
    if at == 1:
        return (yield from _lobby(host, [], False))
    if at == 2:
        return host.to_card(host.hourly_build())
    if at == 3:
        return host.to_friends(SOLO)
    return host.to_list if at else host.to_card(host.fresh_build(), SOLO)


def after(host: "Host", result: "Result", news: str) -> "Screen":
    if result.ticket.build.kind != SEED or result.ticket.setup == SOLO:
        return host.to_result(result.ticket)
    report = result.report
    standings: "list[Standing]" = []
    players = 0
    for lane in range(3):
        joined, pieces, high, low = report[1 + 4 * lane : 5 + 4 * lane]
        standings.append((pieces, high << 8 | low) if joined else None)
        players |= joined << lane
    host.notes[_GAME] = players
    touched = bool(report[0])  # a game that nobody touched gives way to the screensaver
    return (yield from _lobby(host, standings, result.over and touched))
