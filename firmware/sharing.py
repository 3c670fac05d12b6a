"""A recap as it leaves the console: its share text, and its tape or a link that holds it."""

from tapdeck.share import LONGEST_URL, share_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware
    from firmware.recap import Recap

SHAPES = 128  # a bit of the settings: marks differ in shape as well as in colour


def text(hardware: "Hardware", recap: "Recap", with_marks: bool = True) -> str:
    marks = recap.marks if with_marks else b""
    return share_text(recap.heading, recap.summary, marks, bool(hardware.settings & SHAPES)) + recap.footer


def link_start(hardware: "Hardware") -> str:
    """What stands before a tape: TAPDECK_URL and "#", or nothing."""
    url = hardware.device.system().setting("TAPDECK_URL").strip().split("#")[0]
    if not url:
        return ""
    plain = len(url) <= LONGEST_URL and all([32 < code < 127 for code in url.encode()])
    if plain and (url.lower().startswith("https://") or url.lower().startswith("http://")):
        return url + "#"
    print("TAPDECK_URL is ignored: it must be an http(s) address of up to %d plain characters." % LONGEST_URL)
    return ""


def announce(hardware: "Hardware", recap: "Recap") -> None:
    start = link_start(hardware)
    print("--- share ---")
    print(text(hardware, recap))
    if recap.tape:
        print(start, recap.tape, sep="")
    print("--- end ---")
