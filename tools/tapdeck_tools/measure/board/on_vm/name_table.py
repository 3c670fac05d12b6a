"""Charges a source drive for the VM's table of names as a board would, without the stand-ins' names.

The table doubles when it is full, and name 1,261 takes a block of 14 KB here. The stand-ins put 126 names
in it that a board has in flash or not at all, and a run from source comes that close to the limit. So the
real table is grown first, as a part of the fake hardware, and the drive is given ballast in its place.
"""

import builtins
import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FILLERS = 2540  # names, after which the table has room for as many again
_SHARED = 32  # of the stand-ins' names, which the drive has too
_SLOT_BYTES = 11

_import = builtins.__import__
_ballast: "list[bytearray]" = []
_made = 0
_names = 0  # as a board would count them


def _others() -> int:
    """Grows by one for each name that something else has made: names are numbered in order."""
    global _made
    _made += 1
    getattr(sys, hex(_made), None)
    return (id(hex(_made)) >> 3) - _made


def _import_and_charge(*words: "Any") -> object:
    global _names
    before = len(sys.modules)
    module = _import(*words)
    if len(sys.modules) > before:
        before, _names = _names, _others() - _first + _SHARED
        while _names > before and _names > (160 << len(_ballast)) - 20:  # blocks hold 20 names, then 40...
            _ballast.append(bytearray(_SLOT_BYTES * 160 << len(_ballast)))
    return module


for _ in range(_FILLERS):
    _first = _others()
    if not _made % 32:
        gc.collect()  # so that the table lies together
builtins.__import__ = _import_and_charge  # type: ignore[assignment]
