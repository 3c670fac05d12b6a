"""Reads the text of a backdrop. A board unloads this before the run."""

from array import array

from tapdeck.cabinet import palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tapdeck.stage.backdrop import Look


def read(text: str, bands: int) -> "list[list[Look]]":
    """Each zone's looks, of which the first `bands` are for bands. A mistake raises ValueError."""
    zones: "list[list[Any]]" = []
    at = 0
    while at < len(text):  # a line at a time: a board has no room for a list of them all
        end = text.find("\n", at) % (len(text) + 1)  # or the text's end
        line = text[at:end]
        at = end + 1
        try:
            _add(zones, line.split())
        except (IndexError, ValueError, TypeError, OverflowError):
            raise ValueError("backdrop: '%s' is misspelt or out of place" % line.strip()) from None
    if not zones or min([len(zone) for zone in zones]) < bands:
        raise ValueError("backdrop: it needs a 'zone' line, and under each %d 'band' lines" % bands)
    return [[tuple(look) for look in zone] for zone in zones]


def _add(zones: "list[list[Any]]", words: "list[str]") -> None:
    if not words:
        return
    if words[0] == "zone":
        zones.append([])
    elif words[0] == "band":
        zones[-1].append([_colour(words[1])])
    elif words[0] == "prop":
        zones[-1].append([0, array("h")])
    elif words[0] == "or":
        zones[-1][-1].append(array("h"))
    else:
        x, y, width, height = [int(word) for word in words[:4]]
        if min(width, height) < 1 or max(abs(x), abs(y), width, height) > 9999:
            raise ValueError
        look = zones[-1][-1]
        if len(look) == 1:
            look.append(array("h"))
        colour = _colour(words[4])
        look[-1] = look[-1] + array("h", (x, y, x + width, y + height, colour - (colour >> 15 << 16)))


def _colour(word: str) -> int:
    if len(word) != 3:
        raise ValueError
    return palette(word)[0]
