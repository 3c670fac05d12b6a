"""Skip markers for the tests that need a real MicroPython or valgrind. Each says what is missing."""

from dataclasses import replace
from pathlib import Path

import pytest

from tapdeck_tools.measure.board.callgrind import find_valgrind
from tapdeck_tools.measure.vm import Missing, Native, Wasm

_OLD_WASM = (
    Path(__file__).parents[2] / ".vms/npm-1.23/node_modules/@micropython/micropython-webassembly-pyscript"
)


def old_wasm():
    """Version 1.23.0 of the 31-bit VM, which treats big integers as CircuitPython 9 does."""
    if not _OLD_WASM.is_dir():
        raise Missing("version 1.23.0 of the 31-bit MicroPython is missing: run `make vms`")
    return replace(Wasm.find(), package=_OLD_WASM.resolve())


def _needs(find):
    try:
        find()
    except Missing as error:
        return pytest.mark.skip(reason=str(error))
    return pytest.mark.skipif(False, reason="")


needs_native = _needs(Native.find)
needs_wasm = _needs(Wasm.find)
needs_old_wasm = _needs(old_wasm)
needs_valgrind = _needs(find_valgrind)
