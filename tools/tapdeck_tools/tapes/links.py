"""The address in TAPDECK_URL. A link is that address, "#" and a tape or one of its pages."""

import os
import re

from tapdeck.share import LONGEST_URL
from tapdeck_tools.errors import BadInput

SETTING = "TAPDECK_URL"

_ADDRESS = re.compile(r"https?://(?![/?])[!$-;=?-\[\]_a-z~]+")


def checked(address: str, source: str) -> str:
    """The address, or "" for none. Raises BadInput, which names `source`."""
    address = address.strip()
    if len(address) > LONGEST_URL:
        raise BadInput(f"{source} has {len(address)} characters; the limit is {LONGEST_URL}")
    if "#" in address:
        raise BadInput(f"{source} has a '#'; leave it out, since the tape goes there")
    if address and not _ADDRESS.fullmatch(address):
        raise BadInput(f"{source} must be an http:// or https:// address, in ASCII with no spaces or quotes")
    return address


def from_environment() -> str:
    return checked(os.environ.get(SETTING, ""), f"${SETTING}")
