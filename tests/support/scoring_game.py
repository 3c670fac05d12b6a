"""Stand-ins for the shipped games whose runs end at once, with a score that the test sets."""

from deck import PROBE, RESULT
from tapdeck_emulator import drive

_GAME = """
OUTCOME = (0, False)  # the score, and whether it is a win


class Scoring(Probe):
    def step(self, keys):
        self.steps = getattr(self, "steps", 0) + 1
        self.over = self.steps == 30
        self.score, self.won = OUTCOME


def create(seed, mods, setup):
    return Scoring()
"""


def with_games(**endings):
    """The drive, with a stand-in for each game that is named. Its value is more source for it."""
    files = drive.shipped()
    for game, more in endings.items():
        files = {path: file for path, file in files.items() if f"/games/{game}/" not in path}
        head = f'"""{game.title()}: scores what it is told."""\n{more}\n'
        files[f"lib/tapdeck/games/{game}.py"] = (head + PROBE.read_text() + _GAME).encode()
    return files


def score(deck, game, points, won=False):
    """Play from a screen on which a tap starts the game, until the run has been kept."""
    printed = deck.serial_log.count("--- end ---")
    deck.press()
    while deck.serial_log.count("--- end ---") == printed:
        if module := deck.modules.get(f"tapdeck.games.{game}"):
            module.OUTCOME = (points, won)
        assert not deck.stopped and "Traceback" not in deck.serial_log, deck.serial_log[-600:]
        deck.run(100)
    deck.run(100)


def score_to_result(deck, game, points, won=False):
    score(deck, game, points, won)
    deck.wait_for(RESULT, 5)
    deck.run(600)
