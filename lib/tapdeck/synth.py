"""Turns an effect, from the bank or a game's own, into unsigned 8-bit samples."""

REST = 128
PAUSE = ("tick triangle 8 45 14:1200", "count square 4 40 40:667")  # the bank's, which every run loads
_RAMP = 12  # samples in a note's attack


def recipe(name: str) -> "list[str]":
    """The words of an entry of SOUNDS, which is a name in the bank or a whole line that has been checked."""
    if len(name.split()) > 1:
        return name.split()
    for line in PAUSE:
        if line.startswith(name + " "):
            return line.split()

    from tapdeck.sounds import BANK  # late, since many games have no use for it

    for line in BANK:
        if line.startswith(name + " "):
            return line.split()
    raise ValueError("there is no sound called '%s'" % name)


class Effect:
    """An entry of SOUNDS, read. Rendering it then leaves no garbage."""

    def __init__(self, name: str) -> None:
        words = recipe(name)
        self.name = words[0]
        self.wave = words[1]
        self.rate_hz = int(words[2]) * 1000
        self.volume = int(words[3])
        self.notes = [[int(part) for part in note.split(":")] for note in words[4:]]
        self.length = sum([note[0] * self.rate_hz // 1000 for note in self.notes])

    def render(self) -> bytearray:
        """Every note starts and ends at REST, so nothing pops."""
        rate = self.rate_hz
        samples = bytearray(self.length)
        at = 0
        for note in self.notes:
            count = note[0] * rate // 1000
            _note(
                samples, at, count, self.wave, (note[1] << 16) // rate, (note[-1] << 16) // rate, self.volume
            )
            at += count
        return samples


def longest_first(names: "list[str]") -> "list[Effect]":
    """Of two with one name the first is kept, so a game's own "tick" is not lost to the console's."""
    effects: "list[Effect]" = []
    for name in names:
        effect = Effect(name)
        if effect.name not in [other.name for other in effects]:
            effects.append(effect)
    return [effects[at] for _, at in sorted([(-effect.length, at) for at, effect in enumerate(effects)])]


def build(name: str) -> "tuple[bytearray, int]":
    """The samples and their rate in Hz. Raises ValueError for a mistake."""
    from tapdeck.recipes import check

    check((name,))
    effect = Effect(name)
    return effect.render(), effect.rate_hz


def _note(samples: bytearray, at: int, count: int, wave: str, first: int, last: int, volume: int) -> None:
    duty = 0x8000 if wave == "square" else 0x3000 if wave == "pulse" else 0
    noisy = wave == "noise"
    phase = level = 0
    state = 1
    fade = count - 1 - _RAMP
    for i in range(count):
        phase += first + (last - first) * i // count
        if duty:
            level = 96 if phase & 0xFFFF < duty else -96
        elif noisy:
            if phase >> 15:
                phase &= 0x7FFF
                state = state * 2531 + 1013 & 0xFFFF
                level = (state >> 8) - 128
        else:
            level = phase >> 7 & 511
            level = level - 128 if level < 256 else 383 - level
        gain = volume * i // _RAMP if i < _RAMP else volume * (count - 1 - i) // fade
        samples[at + i] = REST + level * gain // 100
