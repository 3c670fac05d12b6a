"""Bold white digits as baked images, which draw in a sixth of the time that the font's take."""

from tapdeck.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface

_WIDTH = 6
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
    lines = _ART.strip().split("\n")  # not words, of which a full heap has no room for so many
    side = "_" * margin
    edge = ["_" * (_WIDTH + 2 * margin)] * margin
    images = []
    for at in range(0, len(lines[0]), _WIDTH + 1):
        rows = [side + line[at : at + _WIDTH] + side for line in lines]
        sprite = Sprite(" ".join(edge + rows + edge), "#_", (_WHITE, paper))
        sprite.bake(surface)
        images.append(sprite.image)
    return images
