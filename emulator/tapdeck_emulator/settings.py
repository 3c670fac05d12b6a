"""Reads and edits a board's settings.toml on the desktop, keeping the user's other lines and comments."""

from collections.abc import Mapping

import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError
from tomlkit.items import String, Table

PATH = "settings.toml"
_OURS = "TAPDECK_"


class Unreadable(ValueError):
    """The text is not TOML. The message names the line."""


def _parse(text: str) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(text)
    except TOMLKitError as error:
        place = f", line {error.line}" if isinstance(error, ParseError) else ""
        cause = str(error).partition(" at line ")[0].rstrip(".")
        raise Unreadable(
            f'{PATH}{place}: {cause}; write each key once, as KEY = "value" with straight quotes, in UTF-8'
        ) from error


def read(text: str) -> dict[str, str]:
    """The values that a board sees: those above the first table."""
    return {key: str(value) for key, value in _parse(text).items() if not isinstance(value, dict)}


def updated(text: str, values: Mapping[str, str | int]) -> str:
    """The text with `values` set, above the first table."""
    document = _parse(text)
    for key, value in values.items():
        document[key] = _quoted(value) if isinstance(value, str) else value
    return document.as_string()


def tidied(text: str) -> str:
    """The text with Tapdeck's keys in the one form that every board reads: KEY = "value", above any table."""
    document = _parse(text)
    for table in (document, *(item.value for _, item in document.body if isinstance(item, Table))):
        for key, value in list(table.body):
            if key is None or not key.key.upper().startswith(_OURS):
                continue
            name = key.key.upper()
            if table is not document or key.as_string().strip() != name:
                table.remove(key)
                if name in document:
                    raise Unreadable(f"{PATH}: {name} is set twice; remove one")
            document[name] = _quoted(value if isinstance(value, String) else value.as_string())
    return document.as_string()


def _quoted(text: str) -> String:
    """In double quotes. Given a plain string, tomlkit would keep the quotes of the value that it replaces."""
    return tomlkit.string(str(text))
