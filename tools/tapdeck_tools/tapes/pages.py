"""Joins the pages of tapes that were shown as several QR codes.

A page's id has 16 bits, so among a few hundred tapes two share one. Their pages are told apart by the
checksum in the tape. Its hash can be run backwards, so the search works from both ends to the middle:
two tapes of 18 pages take 2 x 2^9 tries, not 2^18.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from tapdeck.rng import hash_text
from tapdeck.tape import TapeError, parse

_MOST_TRIES = 20_000  # from either end
_CHECKSUM = re.compile(r"\.c([0-9a-f]{8})\.")

# The two halves of tapdeck.rng.hash_text: FNV-1a, and the murmur3 finalizer.
_WORD = 1 << 32
_BASIS = 0x811C9DC5
_PRIME = 0x01000193
_PRIME_UNDONE, _FIRST_MIX_UNDONE, _SECOND_MIX_UNDONE = (
    pow(factor, -1, _WORD) for factor in (_PRIME, 0x85EBCA6B, 0xC2B2AE35)
)

Parts = tuple[str, ...]


def _forwards(state: int, text: str) -> int:
    for code in text.encode():
        state = (state ^ code) * _PRIME % _WORD
    return state


def _backwards(state: int, text: str) -> int:
    for code in reversed(text.encode()):
        state = state * _PRIME_UNDONE % _WORD ^ code
    return state


def _before_finalizer(checksum: int) -> int:
    state = (checksum ^ checksum >> 16) * _SECOND_MIX_UNDONE % _WORD
    state = (state ^ state >> 13 ^ state >> 26) * _FIRST_MIX_UNDONE % _WORD
    return state ^ state >> 16


def _meeting(choices: Sequence[Sequence[str]]) -> Iterator[Parts]:
    """The ways to take one choice for each page that agree with their checksum."""
    middle = min(len(choices) // 2, len(choices[:-2]))
    front, back, last = choices[:middle], choices[middle:-2], choices[-2:]  # a checksum may span two pages
    if max(prod(map(len, front)), prod(map(len, [*back, *last]))) > _MOST_TRIES:
        return
    heads: list[tuple[int, Parts]] = [(_BASIS, ())]
    for page in front:
        heads = [(_forwards(state, part), (*parts, part)) for state, parts in heads for part in page]
    tails: list[tuple[int, Parts]] = []
    for ending in product(*last):
        text = "".join(ending)
        if checksum := _CHECKSUM.search(text):
            state = _before_finalizer(int(checksum[1], 16))
            tails.append((_backwards(state, text[: checksum.start()]), ending))
    for page in reversed(back):
        tails = [(_backwards(state, part), (part, *parts)) for state, parts in tails for part in page]
    by_state: dict[int, list[Parts]] = {}
    for state, parts in heads:
        by_state.setdefault(state, []).append(parts)
    for state, tail in tails:
        for head in by_state.get(state, ()):
            yield head + tail


def _in_order(choices: Sequence[Sequence[str]]) -> Iterator[Parts]:
    """Every page's first choice, then every page's second: right when tapes were pasted one by one."""
    for at in range(max(map(len, choices))):
        yield tuple(page[min(at, len(page) - 1)] for page in choices)


def _is_tape(text: str, page_id: int) -> bool:
    try:
        parse(text)
    except TapeError:
        return False
    return hash_text(text) & 0xFFFF == page_id


def join(page_id: int, choices: Sequence[Sequence[str]]) -> list[Parts]:
    """The tapes to be made from the different parts that came for each page of one id.

    With one part a page there is nothing to choose, and the result may be a damaged tape.
    """
    if all(len(page) == 1 for page in choices):
        return list(_in_order(choices))
    tries = dict.fromkeys([*_in_order(choices), *_meeting(choices)])
    return [parts for parts in tries if _is_tape("".join(parts), page_id)]
