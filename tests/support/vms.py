"""Skip markers for the tests that need a real MicroPython or valgrind. Each says what is missing."""

import pytest

from tapdeck_tools.measure.bench.callgrind import find_valgrind
from tapdeck_tools.measure.vm import Missing, Native, Wasm


def _needs(find):
    try:
        find()
    except Missing as error:
        return pytest.mark.skip(reason=str(error))
    return pytest.mark.skipif(False, reason="")


needs_native = _needs(Native.find)
needs_wasm = _needs(Wasm.find)
needs_valgrind = _needs(find_valgrind)
