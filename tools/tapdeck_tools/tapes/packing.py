"""Takes out of a text what chat, mail and word processors add to a tape on its way."""

import bisect
import re
import unicodedata
from itertools import accumulate

LINK_MARK = "@"  # stands for the "#" between an address and its tape

_INVISIBLE_CLASSES = {"Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp"}
_BLANK_NAMES = ("FILLER", "PATTERN BLANK")  # letters and symbols by class, yet they show nothing
_QUOTING = "`'\"‘’‚“”„«»>|*_~#\\"
_LINE_END = re.compile(r"\r\n?")
# JSON's escapes, and what is left of a mail's soft line breaks when its source is pasted.
_ESCAPE = re.compile(r"\\u([0-9A-Fa-f]{4})|\\[nrt]|=(?:20)? *$", re.MULTILINE)
_WRAP = r"(?:\n[> ]{0,20})?"
# An ASCII character, as a link spells it. Each redirector encodes the "%" again.
_PERCENT = re.compile(rf"%{_WRAP}(?:2{_WRAP}5{_WRAP}){{0,4}}([02-7]){_WRAP}([0-9A-Fa-f])")
_FRAGMENT = re.compile(f"#(?={_WRAP}(?:{_WRAP.join('TAPDECK-')}|{_WRAP.join('TAPPAGE-')}))")
_FOREIGN = re.compile(r"[^\x00-\x7f]+")


def is_blank(char: str) -> bool:
    return any(word in unicodedata.name(char, "") for word in _BLANK_NAMES)


def is_packing(char: str) -> bool:
    return char in _QUOTING or unicodedata.category(char) in _INVISIBLE_CLASSES or is_blank(char)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)).strip() if escape[1] else ""


def _decoded(code: re.Match[str]) -> str:
    return chr(max(int(code[1] + code[2], 16), ord(" "))) + "\n" * code[0].count("\n")


def unquoted(text: str) -> str:
    """Without a link's percent-encoding, and on the same lines."""
    return _PERCENT.sub(_decoded, text)


class Packed:
    """A text as one line of ASCII, in which any tape stands in one piece.

    What is still not ASCII at the end becomes a hyphen. Editors put many kinds of dash in a hyphen's
    place, and where this guess is wrong the tape's checksum says so.
    """

    def __init__(self, text: str) -> None:
        text = _ESCAPE.sub(_unescaped, _LINE_END.sub("\n", text))
        text = _FRAGMENT.sub(LINK_MARK, unquoted(unicodedata.normalize("NFKC", text)))
        text = text.translate({ord(char): None for char in set(text) - {"\n"} if is_packing(char)})
        lines = _FOREIGN.sub("-", text).split("\n")
        self.text = "".join(lines)
        self._ends = list(accumulate(map(len, lines)))

    def line_of(self, offset: int) -> int:
        """The line of the original text, from 1, that a place in the packed text came from."""
        return bisect.bisect_right(self._ends, offset) + 1
