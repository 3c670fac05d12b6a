"""Compares Stack Fall's physics with pymunk's. Run it for the figures in docs/games/stackfall.md.

pymunk plays seeded games. Before each of its drops, its tower is copied into our physics, which
takes the same drop. Our physics also plays the same seeds by itself.
"""

import argparse
import math
import random
from dataclasses import dataclass, fields

import pymunk

from stackfall_rig import CELL, FLOOR_CELLS, SHAPES, Rig
from tapdeck.games.stackfall.shapes import NAMES
from tapdeck.games.stackfall.survey import COLUMNS, Survey
from tapdeck.games.stackfall.tower import LIMIT

AIMS = ("drift", "sensible")
FIRST_UNSEEN_SEED = 200_000  # tuning used only lower seeds
RATE_HZ = 180


class Reference:
    """A lane in pymunk, with every piece awake all the time."""

    def __init__(self):
        self.space = space = pymunk.Space()
        space.gravity = (0, -64)
        space.iterations = 30
        space.collision_slop = 0.01
        self.pieces = []
        self._attach(space.static_body, 0, -0.5, FLOOR_CELLS / 2, 0.5)

    def _attach(self, body, x, y, half_width, half_height):
        corners = [(x + i * half_width, y + j * half_height) for i in (-1, 1) for j in (-1, 1)]
        box = pymunk.Poly(body, corners)
        box.friction = math.sqrt(0.7)  # pymunk multiplies the two surfaces' values
        self.space.add(box)

    def standing(self):
        return [(name, turns, *body.position, body.angle) for name, turns, body in self.pieces]

    def drop(self, name, turns, x, y):
        """Land a piece at (x, y) at 5 cells a second. Returns whether everything stayed up."""
        shape = SHAPES[name, turns]
        body = pymunk.Body(1, shape.inertia_q8 / 256)
        body.position = (x, y + 0.002)
        body.velocity = (0, -5)
        self.space.add(body)
        for at in range(0, len(shape.boxes), 4):
            self._attach(body, *(value / CELL for value in shape.boxes[at : at + 4]))
        self.pieces.append((name, turns, body))
        bodies = [body for _, _, body in self.pieces]
        calm = 0
        for _ in range(100):  # ten seconds
            for _ in range(RATE_HZ // 10):
                self.space.step(1 / RATE_HZ)
            if any(body.position.y < -1.5 for body in bodies):
                return False
            moving = any(abs(body.velocity) + abs(body.angular_velocity) > 0.02 for body in bodies)
            calm = 0 if moving else calm + 1
            if calm == 5:
                break
        return True


def deals(seed):
    """Bags of all seven shapes, as the game deals them, with a drifting aim for each."""
    dice = random.Random(seed)
    names = [name for _ in range(3) for name in dice.sample(NAMES, 7)]
    return [(name, dice.choice((0, 2)), dice.randint(-14, 14)) for name in names[:LIMIT]]


def offer(rig, aim, name, turns, drift_px):
    """Offer a piece, and say where to drop it."""
    rig.offer(name, turns)
    if aim == "drift":
        return drift_px
    survey = Survey()
    for column in range(COLUMNS):
        survey.measure(rig.tower, column)
    for index in range(rig.tower.count):
        survey.weigh(rig.tower, index)
    return max(range(-14, 15), key=lambda aim_px: survey.merit(SHAPES[name, turns], aim_px))


def reference_game(seed, aim):
    """Each drop of pymunk's game: (tower before, name, turns, aim, whether it stood)."""
    reference = Reference()
    for name, turns, drift_px in deals(seed):
        before = reference.standing()
        rig = Rig(before)
        aim_px = offer(rig, aim, name, turns, drift_px)
        rig.release(aim_px)
        x, y, _ = rig.poses()[-1]
        stood = reference.drop(name, turns, x / CELL, y / CELL)
        yield before, name, turns, aim_px, stood
        if not stood:
            return


def own_game(seed, aim):
    """How many pieces our physics places."""
    rig = Rig()
    for placed, deal in enumerate(deals(seed)):
        rig.release(offer(rig, aim, *deal))
        rig.settle()
        if rig.tower.lost:
            return placed
    return LIMIT


@dataclass
class Tally:
    games: int = 0
    falls: int = 0
    caught: int = 0
    stands: int = 0  # which is also the number of pieces that pymunk placed
    false_falls: int = 0
    placed: int = 0

    def __add__(self, other):
        return Tally(*(getattr(self, field.name) + getattr(other, field.name) for field in fields(self)))

    def __str__(self):
        return (
            f"falls caught {self.caught} of {self.falls} ({self.caught / max(1, self.falls):.1%}), "
            f"false falls {self.false_falls} of {self.stands} ({self.false_falls / self.stands:.2%}), "
            f"mean pieces {self.placed / self.games:.2f} here and {self.stands / self.games:.2f} in pymunk"
        )


def compare(aim, seeds):
    tally = Tally()
    for seed in seeds:
        tally += Tally(games=1, placed=own_game(seed, aim))
        for before, name, turns, aim_px, stood in reference_game(seed, aim):
            fell = not Rig(before).drop(name, aim_px, turns)
            tally += Tally(stands=1, false_falls=fell) if stood else Tally(falls=1, caught=fell)
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each aim (default: %(default)s)")
    parser.add_argument("--first-seed", type=int, default=FIRST_UNSEEN_SEED, help="default: %(default)s")
    args = parser.parse_args()
    total = Tally()
    for aim in AIMS:
        tally = compare(aim, range(args.first_seed, args.first_seed + args.games))
        print(f"{aim:9}{tally}", flush=True)
        total += tally
    print(f"{'both':9}{total}")


if __name__ == "__main__":
    main()
