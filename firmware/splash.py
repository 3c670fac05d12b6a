"""The first picture after power-on."""

from tapdeck.canvas import CENTRE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas


def draw(canvas: "Canvas") -> None:
    canvas.fill(rgb(18, 16, 40))
    canvas.rect(68, 24, 36, 8, rgb(255, 208, 96))
    canvas.rect(60, 37, 36, 8, rgb(255, 128, 136))
    canvas.rect(58, 46, 44, 8, rgb(176, 144, 255))
    canvas.rect(54, 55, 52, 8, rgb(112, 224, 184))
    canvas.text("TAPDECK", 80, 74, rgb(248, 244, 255), 2, CENTRE)
    canvas.text("one button, every day", 80, 96, rgb(152, 148, 200), 1, CENTRE)
