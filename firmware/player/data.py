"""Reads the files that lie beside a game's module."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tapdeck.protocols import Reader


def reader(module: "Any", name: str = "") -> "Reader":
    """For the file of that name, or else for the module's DATA."""
    path = module.__file__.rpartition("/")[0] + "/" + (name or getattr(module, "DATA", ""))

    def read(offset: int, size: int) -> bytes:
        with open(path, "rb") as file:
            file.seek(offset)
            return file.read(size)

    return read
