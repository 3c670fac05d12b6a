"""The base of an arcade game: lives, chains, marks, the status line and two endings."""

from micropython import const

from tapdeck.cabinet import BAR_PX, STATUS_PX, Status
from tapdeck.canvas import CENTRE, rgb
from tapdeck.effects import SPARK_STEPS, noise, sparks
from tapdeck.game import Game
from tapdeck.stage import Stage
from tapdeck.stage.effects import Effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.stage import Art
    from tapdeck.stage.band import Band

PERFECT = 0  # the grades of a mark
FAIR = 1
BAD = 2
FLAG = 3  # ends a win

_FULL_CHAIN = const(5)
_MOST_GRADES = const(160)
_MOST_MARKS = const(30)  # in a share text
_EFFECT_ITEMS = const(11)  # on the stage at once: a burst, a score and a firework
_LONG_AGO = const(-9999)
_HURT_LIGHT_STEPS = const(30)
_CALM_LIGHT = const(0x001830)
_HURT_LIGHT = const(0x400000)
_WON_LIGHT = const(0x302000)
_PAPER = const(0x4308)  # rgb(8, 8, 24)


class Arcade(Game):
    """A game gives `update(keys)` for its rules and `show(stage)` for its picture, and calls `set_stage`."""

    grace_steps = 60  # after a hurt, in which there can be no other
    shake_px = 3  # at a hurt
    lost_steps = 50  # how long each ending lasts
    won_steps = 90
    lost_tune = ""  # from the game's TUNES
    won_tune = ""

    def __init__(self, lives: int = 3) -> None:
        super().__init__()
        self.clock = 0  # steps so far
        self.tapped = 0  # the buttons that went down in this step
        self.lives = lives
        self.hurt_at = _LONG_AGO
        self.chain = 0
        self.best_chain = 0
        self.ending = 0  # the clock at which the run will be over, once it is won or lost
        self.effects = Effects()
        self._grades = bytearray(_MOST_GRADES)
        self._graded = 0
        self._status = Status(_PAPER, [])
        self._announced = False

    def set_stage(self, art: "Art", colour: int, *bands: "Band", room: int = 16) -> None:
        """As for a Stage. The status line shows the art's `life` and `badge`, if it has them."""
        self.stage = Stage(art, colour, *bands, top=STATUS_PX, room=room + _EFFECT_ITEMS)

    def update(self, keys: int) -> None:
        """The rules, for one step of play."""
        raise NotImplementedError("an arcade game needs update(keys)")

    def coast(self) -> None:
        """Called in place of `update` during an ending."""

    def show(self, stage: Stage) -> None:
        """Say where the camera and the sprites are."""
        raise NotImplementedError("an arcade game needs show(stage)")

    def progress(self) -> int:
        """How full the status line's bar is, 0..100, or -1 for no bar."""
        return -1

    def earn(self, points: int, x: int, y: int) -> None:
        """Add to the score, and show that at a point of the world."""
        self.score += points
        self.effects.score(points, x, y)

    def link(self) -> int:
        """Add one to the chain, and return its length, up to 5. Setting `chain` to 0 breaks it."""
        self.chain += 1
        self.best_chain = max(self.best_chain, self.chain)
        return min(self.chain, _FULL_CHAIN)

    def mark(self, grade: int) -> None:
        """Grade a move PERFECT, FAIR or BAD, for the result and the share text."""
        if self._graded == _MOST_GRADES:  # a long run keeps its start and its last move
            self._graded -= 1
        self._grades[self._graded] = grade
        self._graded += 1

    def in_grace(self) -> bool:
        return self.clock <= self.hurt_at + self.grace_steps

    def hurt(self) -> bool:
        """Take a life, and lose with the last. Returns False, and does nothing, in the grace time."""
        if self.in_grace():
            return False
        self.hurt_at = self.clock
        self.lives -= 1
        self.chain = 0
        self.mark(BAD)
        self.effects.shake(self.shake_px)
        if not self.lives:
            self.lose()
        return True

    def win(self) -> None:
        self.won = True
        self.ending = self.clock + self.won_steps
        self.tune = self.won_tune

    def lose(self) -> None:
        self.won = False
        self.ending = self.clock + self.lost_steps
        self.tune = self.lost_tune

    def step(self, keys: int) -> None:
        self.clock += 1
        self.tapped = self.pressed(keys)
        self.effects.step()
        if self.ending:
            self.coast()
            self.over = self.clock > self.ending
        else:
            self.update(keys)
        colour = _HURT_LIGHT if self.clock < self.hurt_at + _HURT_LIGHT_STEPS else _CALM_LIGHT
        self.lights = 5 << 24 | _WON_LIGHT if self.won else max(1, min(self.lives, 5)) << 24 | colour

    def grades(self) -> bytes:
        """All that `mark` was given."""
        return bytes(self._grades[: self._graded])

    def marks(self) -> bytes:
        """The whole run in a share text's 30 marks. They end with a flag if it was won, and BAD if lost."""
        lost = self.ending and not self.won
        count = self._graded - (1 if lost and self._grades[self._graded - 1] == BAD else 0)
        size = max(count - 1, 0) // (_MOST_MARKS - 1) + 1
        marks = bytearray()
        for at in range(0, count, size):  # a mark is BAD if any of its grades is, or else what most are
            grades = self._grades[at : min(at + size, count)]
            marks.append(BAD if max(grades) == BAD else FAIR if 2 * sum(grades) > len(grades) else PERFECT)
        if self.ending:
            marks.append(BAD if lost else FLAG)
        return bytes(marks)

    def draw(self, canvas: "Canvas") -> None:
        stage = self.stage
        stage.begin(canvas, 0 if self.reduced_motion else self.effects.shake_px())
        self.show(stage)
        self.effects.show(stage)
        if self.won and not self.reduced_motion:
            self._fireworks(stage)
        stage.end()
        self._draw_status(canvas)

    def _fireworks(self, stage: Stage) -> None:
        dice = noise(self.clock // SPARK_STEPS)
        colour = rgb(255, 96 + dice % 160, dice)
        sparks(stage, stage.x + 24 + dice % 112, stage.y + 48 + dice % 24, self.clock % SPARK_STEPS, colour)

    def _draw_status(self, canvas: "Canvas") -> None:
        """An ending is announced in place of the chain and the bar, where it hides nothing."""
        if canvas.stale:
            self._status.sprites = self.stage.art["life"][:1]
        if self.ending:
            self._status.draw(canvas, self.score, 0, -1, self.lives)
            if canvas.stale or not self._announced:
                self._announced = True
                words = "YOU WIN!" if self.won else "GAME OVER"
                canvas.rect(40, 0, 76, STATUS_PX, _PAPER)
                canvas.text(words, 80, 2, rgb(255, 224, 80) if self.won else rgb(255, 96, 112), 1, CENTRE)
        else:
            bar_px = min(self.progress(), 100) * BAR_PX // 100
            self._status.draw(canvas, self.score, min(self.chain, _FULL_CHAIN), bar_px, self.lives)
            if canvas.stale and "badge" in self.stage.art:
                badge = self.stage.art["badge"][0]
                canvas.blit(badge, 63, (STATUS_PX - badge.height) // 2)
