"""A user's settings.toml, made into one that a board reads as it was meant."""

from collections.abc import Mapping

from tapdeck_emulator import settings
from tapdeck_tools.errors import BadInput
from tapdeck_tools.tapes import links
from tapdeck_tools.text import decode


def for_board(saved: bytes, values: Mapping[str, str], drive: object) -> bytes:
    """The file with `values` set, as UTF-8 with no byte-order mark: a board reads nothing else."""
    text = decode(saved, f"{drive}: {settings.PATH}").replace("\r\n", "\n").replace("\r", "\n")
    try:
        text = settings.updated(settings.tidied(text), values)
    except settings.Unreadable as error:
        raise BadInput(f"{drive}: {error}") from error
    links.checked(settings.read(text).get(links.SETTING, ""), f"{drive}: {settings.PATH}: {links.SETTING}")
    return text.encode()
