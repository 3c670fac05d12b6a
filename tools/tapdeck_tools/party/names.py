"""Players' names: as they are kept, and as the pixel font spells them."""

import unicodedata

import regex

MAX_NAME = 12  # characters as a reader counts them, so a joined emoji is one

_MOST_PARTS = 16  # code points in one character; the longest emoji has ten
_JOINERS = r"\u200c\u200d\U000e0020-\U000e007f"  # the range is the tags that spell a flag
_BLANK = regex.compile(rf"[[\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Co}}]--[{_JOINERS}]]", regex.V1)
_WORD = regex.compile(rf"[^\s{_JOINERS}]\S*")
# Letters that Unicode does not split into a base and an accent, and the apostrophe that phones type.
_PLAIN = str.maketrans(
    dict(zip("ŁłØøĐđÐð\u0131\u2019", "LlOoDdDdi'", strict=True))
    | {"ß": "ss", "Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "Þ": "Th", "þ": "th"}
)


def clean_name(text: str) -> str:
    """One short line of whole characters, with nothing that a terminal would act on."""
    line = " ".join(_WORD.findall(_BLANK.sub(" ", unicodedata.normalize("NFC", text))))
    characters = regex.findall(r"\X", line)[:MAX_NAME]
    return "".join(character[:_MOST_PARTS] for character in characters).strip()


def lettered(name: str) -> str:
    """As much of a name as the pixel font can spell, which may be nothing."""
    plain = unicodedata.normalize("NFKD", name).translate(_PLAIN).encode("ascii", "ignore").decode()
    return " ".join(plain.split())
