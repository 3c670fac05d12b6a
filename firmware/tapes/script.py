"""A tape as the replay reads it, with no need of the tape's code beside a large game.

The setup in hex, the claimed score and the name in hex come first, each with a space after it, and then a
line break. Each byte after that is a count of steps, 1 to 127, times two, plus the button. A zero is
followed by four bytes that give the other keys from there on.
"""

from tapdeck.game import BUTTON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.tape import Tape

_MOST_STEPS = 127


def write(tape: "Tape", setup: bytes) -> bytes:
    # On a board, the hex of no bytes is b"".
    head = "%s %d %s \n" % (setup.hex() or "", tape.score, tape.name.encode().hex() or "")
    script = bytearray(head.encode())
    others = 0
    for keys, steps in tape.runs():
        if steps and keys & ~BUTTON != others:
            others = keys & ~BUTTON
            script.append(0)
            script.extend(others.to_bytes(4, "big"))
        for done in range(0, steps, _MOST_STEPS):
            script.append(min(_MOST_STEPS, steps - done) << 1 | keys & BUTTON)
    return bytes(script)


def claim(script: bytes) -> "tuple[int, str]":
    """The score that the tape gives, and its name."""
    _, score, name, _ = script[: script.index(b"\n")].decode().split(" ")
    return int(score), bytes.fromhex(name).decode()
