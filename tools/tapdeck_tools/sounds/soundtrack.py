"""What a board's one channel plays for a run, step by step."""

from tapdeck import notation, recipes, synth
from tapdeck.game import Game
from tapdeck.sequencer import Sequencer

Sound = tuple[bytes, int]  # unsigned 8-bit samples, and their rate in Hz


class Soundtrack:
    """For a game's SOUNDS and TUNES. Raises ValueError for a mistake in them."""

    def __init__(self, sounds: tuple[str, ...], tunes: tuple[str, ...] = ()) -> None:
        if not isinstance(sounds, tuple | list) or not all(isinstance(it, str) and it for it in sounds):
            raise ValueError('SOUNDS must be a tuple of names or recipes, such as ("one",) or ("one", "two")')
        self.effects: dict[str, Sound] = {}
        for entry in dict.fromkeys(sounds):
            recipes.check((entry,))
            effect = synth.Effect(entry)
            if effect.name in self.effects:
                raise ValueError(f"sound '{effect.name}': it is in SOUNDS twice")
            self.effects[effect.name] = (bytes(effect.render()), effect.rate_hz)
        self.tunes = notation.read(tunes)
        self._sequencer = Sequencer(self.tunes, self._note)
        self._started: Sound | None = None

    def follow(self, game: Game) -> Sound | None:
        """Call after each step. Returns the sound that starts, in place of any other."""
        self._started = None
        if game.sound:
            samples, rate_hz = self.effects.get(game.sound) or _from_bank(game.sound)
            self._started = samples, round(rate_hz * 2 ** (max(-12, min(24, game.pitch)) / 12))
            self._sequencer.give_way(len(samples), self._started[1])
        if self.tunes:
            self._sequencer.step("" if game.over else game.tune)
        return self._started

    def _note(self, block: bytes, count: int, rate_hz: int) -> None:
        self._started = (block * (count // len(block) + 1))[:count], rate_hz


def _from_bank(name: str) -> Sound:
    samples, rate_hz = synth.build(name)
    return bytes(samples), rate_hz
