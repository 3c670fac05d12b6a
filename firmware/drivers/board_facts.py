"""Reads a file of boards/."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Facts


def read_facts(board_id: str) -> "Facts":
    """The board's file, or nothing if it has none."""
    try:
        return dict(__import__("boards." + board_id, None, None, ("NAME",)).__dict__)
    except ImportError:
        return {}
