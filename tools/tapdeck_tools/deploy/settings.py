"""Changes keys in a board's settings.toml and leaves every other line as the user wrote it."""

import codecs
import json
import re
from collections.abc import Mapping

from tapdeck_tools.errors import BadInput

_COMMENT = re.compile(r"""[^#"']*(?:"(?:[^"\\]|\\.)*"|'[^']*')?[^#]*?(\s*#.*)""")


def decode(data: bytes, name: str) -> str:
    """A small text file however an editor saved it. Bytes that are not UTF-8 survive `encode`."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        return data.decode("utf-8-sig", "surrogateescape")
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise BadInput(f"{name}: the file is damaged {encoding.upper()}; save it again as UTF-8") from error


def updated(old: bytes, values: Mapping[str, str]) -> bytes:
    """The file with `values` set, as UTF-8 with no byte-order mark: a board reads nothing else."""
    text = re.sub(r"\r(?!\n)", "\n", decode(old, "settings.toml"))
    if "\0" in text:  # a board stops reading at one
        raise BadInput("settings.toml: the file holds zero bytes, so it is damaged; mend or delete it")
    newline = "\r\n" if "\r\n" in text else "\n"
    lines = re.findall(r"[^\n]*\n|[^\n]+", text)
    table = next((at for at, line in enumerate(lines) if line.lstrip().startswith("[")), len(lines))
    added = []
    for key, value in values.items():
        assignment = f"{key} = {json.dumps(value, ensure_ascii=False)}"
        places = [at for at in range(table) if re.match(rf"""\s*["']?{key}["']?\s*=""", lines[at])]
        for at in places:
            comment = _COMMENT.fullmatch(lines[at].rstrip("\r\n").partition("=")[2])
            lines[at] = assignment + (comment[1] if comment else "") + newline
        if not places:
            added.append(assignment + newline)
    if table < len(lines):  # a board stops reading at the first table
        lines = added + lines
    elif added:
        lines += [newline, *added] if lines and not lines[-1].endswith("\n") else added
    return "".join(lines).encode("utf-8", "surrogateescape")
