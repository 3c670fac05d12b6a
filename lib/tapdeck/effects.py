"""Shake and sparks. Both are worked out from their age, so they never touch a game's draws."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.stage import Stage

SPARK_STEPS = 24


def noise(n: int) -> int:
    """A cheap scramble of any small int into 0..255, for looks only."""
    n = (n & 0xFFFF) * 2531 + 1013 & 0xFFFF
    n = (n ^ n >> 7) * 5821 & 0xFFFF
    return (n ^ n >> 8) & 255


def shake(age_steps: int, power_px: int) -> int:
    """An offset that swings from side to side and dies down by a pixel every three steps."""
    size = power_px - age_steps // 3
    if size <= 0 or age_steps < 0:
        return 0
    return -size if age_steps & 2 else size


def sparks(canvas: "Canvas | Stage", x: int, y: int, age_steps: int, colour: int, count: int = 6) -> None:
    """Draw a burst that began `age_steps` ago. It stays within 26 px of (x, y)."""
    if 0 <= age_steps < SPARK_STEPS:
        size = 2 if age_steps < 14 else 1
        fall = y + (age_steps * age_steps >> 5)
        for i in range(count):
            across = (256 * i + 128) // count - 128
            up = 48 + (i * 89 + 31) % 128
            canvas.rect(x + (across * age_steps >> 7), fall - (up * age_steps >> 7), size, size, colour)
