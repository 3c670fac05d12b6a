"""Reads the live heap of the 31-bit VM while a script is still running.

That VM collects only when JavaScript calls it from the outside, which it knows by a counter of nested
calls. So the gauge finds the counter, and sets it to 0 for one call. The collector does scan the Python
stack, which holds all that a sleeping console is using.
"""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STATIC_BYTES = 1 << 18

_memory_at = __import__("uctypes").bytearray_at
_call_back = __import__("js").Function("f", "f()")


def _find_counter() -> "Any":
    copies = []

    def copy(depth: int) -> None:
        copies.append(bytearray(_memory_at(4, _STATIC_BYTES)))
        if depth < 3:
            _call_back(lambda: copy(depth + 1))

    copy(1)
    one, two, three = copies
    del copies[:]  # JavaScript keeps the callbacks, and they keep this list
    (at,) = [at for at in range(0, _STATIC_BYTES, 4) if one[at] == 1 and two[at] == 2 and three[at] == 3]
    one = two = three = bytearray()
    return _memory_at(at + 4, 1)


_counter = _find_counter()


def collect() -> None:
    gc.collect()
    _counter[0] = 0
    _call_back(gc.isenabled)
    _counter[0] = 1
