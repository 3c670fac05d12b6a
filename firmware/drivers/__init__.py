"""The only code that touches hardware."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device


def open_device() -> "Device | None":
    """Set up this board, or say why it cannot run Tapdeck."""
    from firmware.drivers.detect import detect

    return detect()
