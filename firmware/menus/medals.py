"""The strip of the result screen that names the medal won and the score of the next."""

from tapdeck.canvas import CENTRE, END, rgb, text_width
from tapdeck.layout import fit
from tapdeck.theme import DIM, GOLD, NIGHT, TEXT, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

_NAMES = ("Bronze", "Silver", "Gold")
_COLOURS = (rgb(224, 144, 88), rgb(208, 216, 232), GOLD)


def draw(canvas: "Canvas", medals: "tuple[int, ...]", score: int, y: int) -> None:
    if not isinstance(medals, (tuple, list)) or [type(least) for least in medals] != [int] * len(_NAMES):
        return  # `tapdeck check` says what is wrong with them
    won = len([least for least in medals if score >= least])
    ahead = "%s at %d" % (_NAMES[won], medals[won]) if won < len(_NAMES) else ""
    label = _NAMES[won - 1] + " medal" if won else "No medal"
    if text_width(label + ahead) > 138:  # a long score
        label = _NAMES[won - 1] if won else ""
    width = text_width(label) + 8
    left = 5 if ahead else 80 - width // 2
    if won:
        pill(canvas, left, y, width, 11, _COLOURS[won - 1])
    canvas.text(label, left + width // 2, y + 2, NIGHT if won else DIM, 1, CENTRE)
    canvas.text(fit(ahead, 148 - width), 155, y + 2, TEXT, 1, END)
