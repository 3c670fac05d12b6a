"""The player's name on a tape: TAPDECK_NAME, or else the initials in the save."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware
    from firmware.store.save import Save

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LENGTH = 3
DECLINED = b"-"
_SECTION = "n"


def setting(hardware: "Hardware") -> str:
    return hardware.device.system().setting("TAPDECK_NAME").strip()


def initials(save: "Save") -> str:
    return "".join([chr(code) for code in save.sections.get(_SECTION, b"")[:LENGTH] if chr(code) in LETTERS])


def name(hardware: "Hardware", save: "Save") -> str:
    return setting(hardware) or initials(save)


def guest(player: int) -> str:
    """The name in pass and play, where the first player is 0."""
    return "Player %d" % (player + 1)


def is_wanted(hardware: "Hardware", save: "Save") -> bool:
    """Whether there is no name, and the player has never been asked."""
    return _SECTION not in save.sections and not setting(hardware)


def keep(save: "Save", letters: bytes) -> None:
    save.sections[_SECTION] = letters
