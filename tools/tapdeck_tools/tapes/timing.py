"""Whether a build's hour or day has begun, by this computer's clock."""

from time import time

from tapdeck.build import DATE, HOUR, Build

_LASTS_S = {DATE: 86400, HOUR: 3600}
NOT_BEGUN = "has not begun by this computer's clock"


def is_early(build: Build) -> bool:
    return build.value * _LASTS_S.get(build.kind, 0) > time()
