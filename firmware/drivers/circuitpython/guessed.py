"""The facts of a board that has no file: its name, and the button that settings.toml gives."""

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Facts


def read_facts(button: str) -> "Facts":
    words = button.replace("board.", "").split()
    if not words or type(getattr(board, words[0], None)).__name__ != "Pin":
        raise NotImplementedError('name a pin of its button in settings.toml, like TAPDECK_BUTTON = "D5"')
    return {"NAME": board.board_id, "HIGH_KEYS" if "high" in words else "LOW_KEYS": ((words[0], "a"),)}
