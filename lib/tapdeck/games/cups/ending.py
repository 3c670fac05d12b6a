"""The steps between a run's last move and its result, and how they sound."""

from micropython import const

from tapdeck.games.cups.modes import LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.play import CupJam

# A win is shown and heard in beats. These are the first of each of its parts, after the sunrise.
CUPS_BEAT = 7
WORD_BEAT = 17
STARS_BEAT = 26
STAR_BEATS = 4  # from one star to the next

_BEAT_STEPS = const(3)
_KNELL_STEPS = const(16)  # between the falling notes of a loss
_END_STEPS = (100, 170)  # in the first campaign, and in the second


def linger(game: "CupJam") -> None:
    """A win climbs a scale, cup by cup, and then rings its stars. A loss sinks."""
    game.age += 1
    game.over = game.age >= _END_STEPS[game.setup.second] or game.ending == LEFT
    if not game.won:
        if game.age % _KNELL_STEPS == 0 and game.age < 3 * _KNELL_STEPS:
            game.play("jammed", -4 * game.age // _KNELL_STEPS)
    elif game.age % _BEAT_STEPS == 0:
        star = game.beat - STARS_BEAT
        if CUPS_BEAT <= game.beat < WORD_BEAT:
            game.play("pour", 2 * (game.beat - CUPS_BEAT))
        elif game.beat == WORD_BEAT:
            game.play("cleared", 5)
        elif 0 <= star < game.stars * STAR_BEATS and star % STAR_BEATS == 0:
            game.play("seal", star)
        game.beat += 1
