"""Stack Fall's open game: who is playing, and the countdown from one game to the next."""

from firmware import audio, progress, runs, save, ui
from firmware.console import MUTE
from firmware.gestures import BACK, HOLD, TAP
from firmware.keys import SELECT, START, since
from firmware.look import DIM, GOLD, MINT, NIGHT, PANEL, TEXT, pill
from firmware.run import Run
from tapdeck.build import SEED
from tapdeck.canvas import CENTRE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from tapdeck.canvas import Canvas

COUNTDOWN_MS = 6000
_GAME = "stackfall"
_LANES = (("RED", "A", 255, 40, 60), ("GREEN", "B", 20, 235, 70), ("BLUE", "Select", 50, 120, 255))
_THIRD = 512  # the third player's button


class _Lobby(ui.Screen):
    def poll(self) -> int:
        gesture = super().poll()
        if gesture != SELECT:
            return gesture
        self.console.flags ^= MUTE  # here it is a player's button, so undo its muting
        return _THIRD


def _card(canvas: "Canvas", lane: int, joined: int, played: bytes) -> None:
    """`played` is the last game's trace, or empty."""
    name, button, red, green, blue = _LANES[lane]
    x = 29 + 51 * lane
    pill(canvas, x - 24, 20, 48, 58, PANEL)
    pill(canvas, x - 24, 20, 48, 11, rgb(red, green, blue))
    canvas.text(name, x, 22, 0, 1, CENTRE)
    at = 1 + 4 * lane
    if played and played[at]:
        score = played[at + 2] << 8 | played[at + 3]
        best = max([played[i + 2] << 8 | played[i + 3] for i in (1, 5, 9) if played[i]])
        canvas.number(score, x, 35, GOLD if score == best else TEXT, 2, CENTRE)
        canvas.text("%d up" % played[at + 1], x, 53, TEXT, 1, CENTRE)
    else:
        canvas.text("Button", x, 38, DIM, 1, CENTRE)
        canvas.text(button, x, 49, TEXT, 1, CENTRE)
    pill(canvas, x - 22, 65, 44, 11, MINT if joined else NIGHT)
    canvas.text("playing" if joined else "to join", x, 66, NIGHT if joined else DIM, 1, CENTRE)


def _last_game(console: "Console") -> bytes:
    """The trace of an open game that has only just ended."""
    outcome = console.outcome
    if outcome is None or not outcome.trace or console.run.after != _GAME:
        return b""
    played = outcome.trace
    console.cursors[_GAME] = played[1] | played[5] << 1 | played[9] << 2
    if played[0]:  # games that nobody touches give way to the screensaver
        console.keys.last_ms = console.device.ticks_ms()
    return played


def run(console: "Console") -> str:
    canvas = console.canvas
    played = _last_game(console)
    players = console.cursors.get(_GAME, 1) | 1
    best = progress.record_of(console, _GAME)
    ui.page(console, "Stack Fall", "Best %d" % best if best else "")
    for lane in range(3):
        _card(canvas, lane, players >> lane & 1, played)
    counting = played and console.outcome and console.outcome.over
    if not counting:
        ui.paragraph(canvas, "Balance 20 pieces, lose none.", 86)
        ui.paragraph(canvas, "Tap to stop or start the drift", 98, MINT)
    hint = "Tap: %s    Hold: back" % ("result" if played else "play")
    screen = _Lobby(console, _GAME, hint, 500 if played else 0)
    if played and console.outcome:
        console.outcome.trace = b""  # the next visit is to the lobby
    began_ms = console.device.ticks_ms()
    shown = 0
    while True:
        gesture = screen.next()
        seconds = (COUNTDOWN_MS + 999 - since(console.device.ticks_ms(), began_ms)) // 1000
        if gesture & (BACK | _THIRD):
            lane = 1 if gesture == BACK else 2
            console.cursors[_GAME] = players = players ^ 1 << lane
            _card(canvas, lane, players >> lane & 1, played)
            audio.beep(console, "choose" if players >> lane & 1 else "back")
        elif gesture == HOLD:
            audio.beep(console, "back")
            save.store(console)
            return "games"
        elif gesture == TAP and played:
            console.run.setup = bytes([players])
            return "result"
        elif gesture & (TAP | START) or (counting and seconds <= 0 and not console.keys.down & TAP):
            request = Run(_GAME, SEED, runs.fresh_seed(console), "", _GAME)
            request.setup = bytes([players])
            request.card = False
            request.after = _GAME
            return console.start(request)
        if counting and seconds != shown and seconds > 0:
            shown = seconds
            canvas.rect(0, 84, 160, 24, NIGHT)
            canvas.text("New game in", 33, 93, TEXT)
            canvas.number(seconds, 106, 86, GOLD, 3)
