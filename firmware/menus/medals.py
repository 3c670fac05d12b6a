"""Medals as the screens draw them."""

from firmware.store.bests import MEDALS, grade, next_medal
from tapdeck.canvas import CENTRE, END, rgb, text_width
from tapdeck.layout import fit
from tapdeck.theme import DIM, GOLD, MINT, NIGHT, TEXT, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

COLOURS = (MINT, rgb(224, 144, 88), rgb(208, 216, 232), GOLD)  # by grade
_BADGE_PX = 11
_TICK = (3, 4, 5, 4, 3, 2, 1)  # the top of each of its columns


def _badge(canvas: "Canvas", x: int, y: int, won: int) -> None:
    """A coin with the medal's initial, or a tick."""
    if won:
        pill(canvas, x + 2, y - 2, _BADGE_PX - 4, _BADGE_PX, COLOURS[won])
        pill(canvas, x + 1, y - 1, _BADGE_PX - 2, _BADGE_PX - 2, COLOURS[won])
        pill(canvas, x, y, _BADGE_PX, _BADGE_PX - 4, COLOURS[won])
        canvas.text(MEDALS[won - 1][0], x + 3, y, NIGHT)
    else:
        for i, top in enumerate(_TICK):
            canvas.rect(x + 3 + i, y + top, 1, 2, MINT)


def scored(canvas: "Canvas", middle: int, y: int, text: str, won: int, width_px: int) -> None:
    """A score after its medal or tick."""
    text = fit(text, width_px - _BADGE_PX - 2)
    left = middle - (_BADGE_PX + 2 + text_width(text)) // 2
    _badge(canvas, left, y, won)
    canvas.text(text, left + _BADGE_PX + 2, y, TEXT)


def strip(canvas: "Canvas", medals: "tuple[int, ...]", score: int, y: int) -> None:
    """Across the screen: the medal won, and the score of the next."""
    won = grade(medals, score)
    name, least = next_medal(medals, score)
    if not won and not name:
        return
    goal = "%s at %d" % (name, least) if name else ""
    label = MEDALS[won - 1] + " medal" if won else "No medal"
    if text_width(label + goal) > 138:  # a long score
        label = MEDALS[won - 1] if won else ""
    width = text_width(label) + 8
    left = 5 if goal else 80 - width // 2
    if won:
        pill(canvas, left, y, width, 11, COLOURS[won])
    canvas.text(label, left + width // 2, y + 2, NIGHT if won else DIM, 1, CENTRE)
    canvas.text(fit(goal, 148 - width), 155, y + 2, TEXT, 1, END)
