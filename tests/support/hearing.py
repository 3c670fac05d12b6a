"""Finds the notes in a WAV file, knowing nothing of how they were made."""

import math
import re
import wave
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median_low

_RATE_HZ = 44100
_NOTE = re.compile(rb"[^\x80](?:\x80{0,350}[^\x80])*")  # 8 ms of silence parts two


@dataclass
class Note:
    at_ms: float
    ms: float
    hz: float
    last_hz: float  # in its last tenth of a second


def wav_samples(path):
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getsampwidth()) == (_RATE_HZ, 1)
        return file.readframes(file.getnframes())


def _pitch(samples):
    """From the spacing of the waves' crests, without the few that a join has moved."""
    rises = [found.end() for found in re.finditer(rb"[\0-\x80][\x81-\xff]", samples)]
    gaps = [after - before for before, after in pairwise(rises)]
    if not gaps:
        return 0
    usual = median_low(gaps)
    return _RATE_HZ / fmean(gap for gap in gaps if abs(gap - usual) <= 2)


def notes_in(path):
    return [
        Note(
            found.start() * 1000 / _RATE_HZ,
            len(found[0]) * 1000 / _RATE_HZ,
            _pitch(found[0]),
            _pitch(found[0][-_RATE_HZ // 10 :]),
        )
        for found in _NOTE.finditer(wav_samples(path))
    ]


def cents(hz, wanted_hz):
    return 1200 * math.log2(hz / wanted_hz)
