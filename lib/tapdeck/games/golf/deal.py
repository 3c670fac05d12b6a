"""Lays out a seed's nine holes. A board unloads this before the run."""

from micropython import const

from tapdeck.canvas import WIDTH
from tapdeck.games.golf.links import CANYON, HOLES, SPAN_PX, ZONE_HOLES, Links

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.rng import Rng

# Six plans for each zone, from easy to hard. A plan has a column for each span: its height in hex, and under
# that its cover, which is fairway, sand, green or water.
_PLANS = (
    """
    22222211111222222345 33332221111111111234 11111234443222222344
    ............ggggg... ........ss..ggggg... ............ggggg...

    33332100001222222345 44443210000123333345 22222345643111111233
    ......www...gggggg.. .......www...ggggg.. ............sggggs..
    """,
    """
    88888642222222222468 22222222479997222223 11111111124777777799
    ........ss.gggggg... .....ss.......ggggg. .......s...gggggg...

    66666300000366666677 22222259bb9522222246 55555200000025555541
    ......wwww..gggggg.. ............sggggs.. ......wwwww..ggggg..
    """,
    """
    33334211124333333457 55556421246522222346 22223579753100000357
    ......ss...gggggg... .......s....ggggg... ............ggggg...

    44445200000256666677 22222111147999999621 66667300001444441000
    ......wwww...ggggg.. .....sss...gggggg... ......www..gggg..www
    """,
)
_COVERS = ".sgw"
_LOWEST_Y = const(112)
_HEIGHT_PX = const(4)
_CUP_MARGIN_PX = const(7)  # from where the green ends or slopes
_COIN_HIGHEST_Y = const(26)
_COIN_CLEARANCE_PX = const(22)


def lay_out(rng: "Rng", gale: bool) -> Links:
    """Each zone has three of its plans, the easier first."""
    links = Links()
    for zone, text in enumerate(_PLANS):
        words = text.split()
        plans = [(words[at], words[at + 3]) for at in (0, 1, 2, 6, 7, 8)]
        while len(plans) > ZONE_HOLES:
            plans.pop(rng.below(len(plans)))
        for heights, covers in plans:
            _add_hole(links, rng, heights, covers)
            strength = rng.between(1, 2) if zone == CANYON else 1 if gale else 0
            links.winds.append(strength if rng.below(2) else -strength)
    for span in range(HOLES * WIDTH // SPAN_PX, len(links.tops)):
        links.tops[span] = links.tops[span - 1]
    return links


def _add_hole(links: Links, rng: "Rng", heights: str, covers: str) -> None:
    left = len(links.cups) * WIDTH
    for at in range(len(heights)):
        links.tops[left // SPAN_PX + at] = _LOWEST_Y - _HEIGHT_PX * int(heights[at], 16)
        links.covers[left // SPAN_PX + at] = _COVERS.index(covers[at])
    level = [at for at in range(len(heights) - 1) if covers[at] == "g" and heights[at] == heights[at + 1]]
    first_x = left + SPAN_PX * level[0]
    cup_x = rng.between(first_x + _CUP_MARGIN_PX, first_x + SPAN_PX * len(level) - _CUP_MARGIN_PX)
    links.cups.append(cup_x)
    x = (left + cup_x) // 2 + rng.between(0, 2 * SPAN_PX)  # near the top of a good shot's arc
    lowest_y = min(links.top(x), links.top(left), links.top(cup_x)) - _COIN_CLEARANCE_PX
    links.coins.append((x, rng.between(min(max(lowest_y - 30, _COIN_HIGHEST_Y), lowest_y), lowest_y)))
