"""A run's grades as the marks of a share text, which has room for 30."""

from tapdeck.share import MAX_MARKS

PERFECT = 0
FAIR = 1
BAD = 2
FLAG = 3


def condense(grades: bytes, won: bool, lost: bool) -> bytes:
    """The whole run, with several grades to a mark if need be. A win ends with FLAG, and a loss with BAD."""
    if lost and grades and grades[-1] == BAD:
        grades = grades[:-1]
    size = max(len(grades) - 1, 0) // (MAX_MARKS - 1) + 1
    marks = [_blend(grades[at : at + size]) for at in range(0, len(grades), size)]
    return bytes(marks + ([FLAG] if won else [BAD] if lost else []))


def _blend(grades: bytes) -> int:
    """BAD if any is, or else what most are."""
    if max(grades) == BAD:
        return BAD
    return FAIR if 2 * sum(grades) > len(grades) else PERFECT
