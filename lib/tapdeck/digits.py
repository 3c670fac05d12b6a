"""Bold white digits as baked images, which draw in a sixth of the time that the font's take."""

from tapdeck.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface

_FIGURES = 11
_WHITE = 0xFFFF
_ART = """
_####_ __##__ _####_ #####_ ##__## ###### _####_ ###### _####_ _####_ ______
##__## _###__ ##__## ____## ##__## ##____ ##____ ____## ##__## ##__## ______
##__## __##__ ____## ____## ##__## #####_ #####_ ___##_ ##__## ##__## ______
##__## __##__ __###_ _####_ ###### ____## ##__## __##__ _####_ ##__## ######
##__## __##__ _##___ ____## ____## ____## ##__## __##__ ##__## _##### ______
##__## __##__ ##____ ____## ____## ##__## ##__## __##__ ##__## ____## ______
_####_ _####_ ###### #####_ ____## _####_ _####_ __##__ _####_ _####_ ______
"""


def bake(surface: "Surface", paper: int, margin: int = 0) -> "list[object]":
    """The images of 0 to 9 and a minus. Each is 6x7 pixels, with a margin of `paper` all round."""
    words = _ART.split()
    side = "_" * margin
    edge = ["_" * (len(words[0]) + 2 * margin)] * margin
    images = []
    for figure in range(_FIGURES):
        rows = [side + words[at] + side for at in range(figure, len(words), _FIGURES)]
        sprite = Sprite(" ".join(edge + rows + edge), "#_", (_WHITE, paper))
        sprite.bake(surface)
        images.append(sprite.image)
    return images
