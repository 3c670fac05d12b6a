"""One round of Golf: the rules with their picture."""

from micropython import const

from tapdeck.cabinet import STATUS_PX
from tapdeck.canvas import WIDTH
from tapdeck.fixed import cos, sin
from tapdeck.games.golf.links import gravity_q8
from tapdeck.games.golf.rules import AIMING, CHARGING, DONE, DONE_STEPS, LOST, PAR, ROLLING, Round
from tapdeck.games.golf.scenery import FOOT_Y, Scenery
from tapdeck.stage.band import Painted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_HOLES = "123456789"
_VERDICTS = ("HOLE IN ONE!", "BIRDIE", "PAR")  # by strokes
_WINDS = ("<< wind", "< wind", "", "wind >", "wind >>")
_PAN_STEPS = const(40)  # the last of a hole
_DOT_STEPS = const(7)  # of flight, from one dot to the next
_AIMING_POWER = const(40)
_CLUB_PX = const(8)
_POLE_PX = const(18)
_CHEERING = const(1)  # the penguin's frames
_SORRY = const(2)
_PAPER = const(0x4308)  # rgb(8, 8, 24)
_WHITE = const(0xFFFF)
_GOLD = const(0xE6FE)  # rgb(255, 220, 48)


class Golf(Round):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(seed, mods)
        self._dots = 2 if "no caddie" in mods else 5
        self.set_stage(self._art, _PAPER, Painted(Scenery(self.links).paint, 0, FOOT_Y), room=13)

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.golf import art  # a board unloads it before the run

        return art.make()

    def show(self, stage: "Stage") -> None:
        panned_steps = self.age + _PAN_STEPS - DONE_STEPS if self.phase == DONE else 0
        stage.look(self.hole * WIDTH + max(panned_steps, 0) * WIDTH // _PAN_STEPS)
        if panned_steps > 0:
            return
        self._show_card(stage)
        x = self.links.cups[self.hole]
        y = self.links.top(x)
        stage.rect(x - self.cup_px, y, 2 * self.cup_px + 1, 5, _PAPER)
        stage.rect(x, y - _POLE_PX, 1, _POLE_PX, _WHITE)
        stage.put("flag", x + 1, y - _POLE_PX, self.clock >> 4)
        if self.has_coin:
            x, y = self.links.coins[self.hole]
            stage.put("coin", x - 3, y - 5, self.clock >> 4)
        self._show_golfer(stage, self.lie_x - 8 * self.way, self.links.top(self.lie_x))
        self._show_ball(stage)
        if self.phase <= CHARGING:
            self._show_guide(stage)

    def _show_card(self, stage: "Stage") -> None:
        """Along the foot: the hole, what to do or how it went, and a pip for each stroke that is left."""
        stage.text(_HOLES[self.hole], 6, FOOT_Y + 1, _GOLD)
        stage.text(self._words(), WIDTH // 2, FOOT_Y + 1, _GOLD if self.sunk else _WHITE)
        for stroke in range(PAR - self.strokes):
            stage.put("ball", stage.x + WIDTH - 7 - 6 * stroke, FOOT_Y + 2)

    def _words(self) -> str:
        if self.phase == DONE:
            return _VERDICTS[self.strokes - 1] if self.sunk else "MISSED"
        if self.phase == LOST:
            return "LOST BALL"
        if self.hole or self.phase == ROLLING:
            return _WINDS[self.links.winds[self.hole] + 2]
        return "Tap to aim" if self.phase == AIMING else "Hold, then let go"

    def _show_golfer(self, stage: "Stage", x: int, y: int) -> None:
        if self.phase == DONE:
            hop_px = abs(self.clock % 16 - 8) if self.sunk or self.won else 0
            stage.put("penguin", x - 5, y - 12 - hop_px, _CHEERING if self.sunk or self.won else _SORRY)
            return
        stage.put("penguin", x - 5, y - 12, _SORRY if self.phase == LOST else 0)
        # The club's angle, from level toward the ball: down to it, back with the power, then up and through.
        angle = 7000 + self.power * 160 if self.phase <= CHARGING else -2000 - self.power * 50
        head_x = x + self.way * (cos(angle) * _CLUB_PX >> 12)
        stage.line(x, y - 5, head_x, y - 5 + (sin(angle) * _CLUB_PX >> 12), _GOLD)

    def _show_ball(self, stage: "Stage") -> None:
        if self.sunk:
            x = self.links.cups[self.hole]
            stage.put("ball", x - 2, self.links.top(x))
        elif self.phase != LOST:
            stage.put("ball", (self.ball.x_q8 >> 8) - 2, max((self.ball.y_q8 >> 8) - 5, STATUS_PX - 2))

    def _show_guide(self, stage: "Stage") -> None:
        """The first half second of the flight, or how far a putt would roll."""
        x = self.lie_x
        y = self.links.top(x) - 3
        if self.putting:
            length = self.power // 2 * self._dots // 5
            stage.rect(x + 3 if self.way > 0 else x - 3 - length, y, length, 2, _GOLD)
            return
        speed_q8 = self.speed_q8(self.power if self.phase == CHARGING else _AIMING_POWER)
        dx_q8 = self.way * (speed_q8 * cos(self.angle()) >> 12)
        dy_q8 = -(speed_q8 * sin(self.angle()) >> 12)
        for dot in range(1, (self._dots if self.phase == CHARGING else 3) + 1):
            steps = dot * _DOT_STEPS
            dot_x = x + (steps * (2 * dx_q8 + steps * self.links.winds[self.hole]) >> 9)
            dot_y = y + (steps * (2 * dy_q8 + steps * gravity_q8(self.hole)) >> 9)
            stage.put("dot", dot_x - 2, dot_y - 1, self.phase != AIMING)
