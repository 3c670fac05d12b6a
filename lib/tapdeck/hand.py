"""Deals the mods of an hourly build. It stands apart from `Build`, which a board never unloads."""

from tapdeck.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Rules


def deal(rules: "Rules", seed: int) -> "tuple[str, ...]":
    rng = Rng(seed ^ 0x6D6F6473)  # a stream apart from the game's own
    count = rng.between(2, 4)
    deck = list(rules.MODS)
    rng.shuffle(deck)
    clashes = getattr(rules, "CLASHES", ())
    hand: "list[str]" = []
    for mod in deck:
        if len(hand) < count and not [m for m in hand if (m, mod) in clashes or (mod, m) in clashes]:
            hand.append(mod)
    return tuple([mod for mod in rules.MODS if mod in hand])
