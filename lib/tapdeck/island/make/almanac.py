"""What kind of day it is. The traits are dealt so that neighbouring days differ, and travel in the seed."""

from micropython import const

from tapdeck.island.world import FAIR, FOG, RAIN, SNOW, STORM, WIND

_FEATURES = const(6)
_LATITUDES = const(3)
_LANDS = const(3)  # colour schemes in a season
_SEAS = const(3)
_SKIES = const(7)
_COASTS = const(4)
# How many of each: feature, side, latitude, season, land, sea, sky and coast. The product fits 16 bits.
_CHOICES = (_FEATURES, 2, _LATITUDES, 4, _LANDS, _SEAS, _SKIES, _COASTS)
_CLIMATE = (  # a week's skies in each season
    (FAIR, FAIR, FAIR, WIND, RAIN, RAIN, FOG),
    (FAIR, FAIR, FAIR, FAIR, WIND, RAIN, STORM),
    (FAIR, FAIR, WIND, WIND, RAIN, STORM, FOG),
    (FAIR, FAIR, WIND, SNOW, SNOW, SNOW, FOG),
)
_MARCH_1968 = const(-671)  # the day after a leap day
_LEAP_CYCLE_DAYS = const(1461)


def _shuffled(count: int, salt: int) -> "list[int]":
    cards = list(range(count))
    state = salt & 0xFFFFF
    for i in range(count - 1, 0, -1):
        for _ in range(2):
            state = ((state ^ state >> 9) * 1021 + 221589) & 0xFFFFF
        j = state * (i + 1) >> 20
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def _deal(day: int, count: int) -> int:
    """0..count-1, for a count over 2: each once in a round of `count` days, and none two days running."""
    turn, card = divmod(day, count)
    cards = _shuffled(count, turn)
    if card < 2 and cards[0] == _shuffled(count, turn - 1)[-1]:
        card = 1 - card  # this leaves the round's last card alone, so the next round can rely on it
    return cards[card]


def _season(day: int) -> int:
    """Spring starts on 1 March, summer on 1 June, and so on. Right until 2100."""
    since_march = (4 * (day - _MARCH_1968) + 3) % _LEAP_CYCLE_DAYS // 4
    return (since_march >= 92) + (since_march >= 184) + (since_march >= 275)


def code_of(day: int) -> int:
    """A local date's traits, as the low 16 bits of its seed."""
    feature = _deal(day, _FEATURES)
    traits = (
        feature,
        day & 1,
        (day // _FEATURES + feature) % _LATITUDES,  # so a feature never comes back where it last was
        _season(day),
        _deal(day, _LANDS),
        _deal(day + 100000, _SEAS),  # another stretch of the same deal
        _deal(day, _SKIES),
        _deal(day, _COASTS),
    )
    code = 0
    for i in range(len(traits) - 1, -1, -1):
        code = code * _CHOICES[i] + traits[i]
    return code


def traits_of(code: int) -> "list[int]":
    """Any 16 bits as a feature, side, latitude, season, land, sea, weather and coast."""
    traits = []
    for count in _CHOICES:
        traits.append(code % count)
        code //= count
    traits[6] = _CLIMATE[traits[3]][traits[6]]
    return traits
