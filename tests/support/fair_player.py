"""A model of a fair player of orbit, glide and remix. Run this file to print how long it lasts.

It knows what the game's bot knows, but it needs time to react and its thumb is not exact.
"""

import random
import statistics
from collections import deque

from tapdeck.build import HOUR, Build
from tapdeck.games.remix.parts import SHIELD
from tapdeck_tools import games, players

REACTION_STEPS = 15  # 250 ms
REACTION_SPREAD_STEPS = 2.4  # 40 ms, as a standard deviation
TIMING_SPREAD_STEPS = 2.7  # 45 ms, likewise
HOLD_STEPS = 5


class Tapper:
    """Aims each press at the bot's moment, and makes none until it has taken in a new target."""

    def __init__(self, bot, dice, hold=False, laps=False):
        self.bot, self.dice, self.hold, self.laps = bot, dice, hold, laps
        self.last = 999
        self.down = 0
        self._notice()

    def _notice(self):
        self.busy = self.dice.gauss(REACTION_STEPS, REACTION_SPREAD_STEPS)
        self.error = round(self.dice.gauss(0, TIMING_SPREAD_STEPS))
        self.spent = False

    def step(self):
        wait = self.bot.wait()
        if abs(wait - self.last) > 4 + abs(wait) // 4:
            self._notice()
        self.last = wait
        self.busy -= 1
        self.down -= 1
        if wait <= self.error and not self.spent:
            if self.busy <= 0 and self.down < 0:
                self.down = HOLD_STEPS
                self.spent = True
            elif self.laps:  # too soon: the chance will come round again
                self.spent = True
        elif self.hold and self.spent and self.down > 0:
            self.down = HOLD_STEPS
        return int(self.down > 0)


class Pilot:
    """Decides from a bird seen a reaction ago, guesses where it is now, and moves a little off time."""

    def __init__(self, bot, dice):
        self.bot, self.dice, self.game = bot, dice, bot.game
        self.past = deque(maxlen=REACTION_STEPS)  # (height, rise, the input that followed)
        self.keys = self.rest = 0
        self.error = 0

    def step(self):
        game = self.game
        y, rise = self.past[0][:2] if self.past else (game.y_q8, 0)
        # Running its own guess on by `error` steps makes the next move that much early or late.
        thumb = [keys for *_, keys in self.past] + [self.keys] * max(self.error, 0)
        for keys in thumb[: max(len(self.past) + self.error, 0)]:
            rise = max(-game.limit_q8, min(rise + (game.wing_q8 if keys else -game.wing_q8), game.limit_q8))
            y -= rise
        self.rest -= 1
        if not game.flying:
            self.past.clear()
            self.keys = int(game.clock > 60)
        elif self.rest < 0 and self.bot.wants(game.x_q8, y, rise) != self.keys:
            self.keys ^= 1
            self.rest = HOLD_STEPS
            self.error = round(self.dice.gauss(0, TIMING_SPREAD_STEPS))
        self.past.append((game.y_q8, game.rise_q8, self.keys))
        return self.keys


def person(name, game, seed):
    bot, dice = games.load(name).bot(game), random.Random(seed)
    if name == "glide":
        return Pilot(bot, dice)
    return Tapper(bot, dice, hold=name == "remix" and game.parts.action == SHIELD, laps=name == "orbit")


def play(name, seed, mods=()):
    """The finished game of one fair player's run."""
    game = games.load(name).create(seed, mods, b"")
    for _ in players.play(game, person(name, game, seed)):
        pass
    return game


def hourly(name, count):
    """(seed, mods) of as many hourly builds."""
    rules = games.load(name).rules
    builds = [Build(name, HOUR, 498_000 + hour, name) for hour in range(count)]
    return [(build.seed(), build.mods(rules)) for build in builds]


def seconds(name, count):
    """The quartiles of a run's length over hourly builds."""
    return statistics.quantiles([play(name, *deal).clock / 60 for deal in hourly(name, count)])


if __name__ == "__main__":
    for game_id in ("orbit", "glide", "remix"):
        print("{}: quartiles {:.0f}, {:.0f} and {:.0f} s".format(game_id, *seconds(game_id, 200)))
