"""The ways to play Cup Jam."""

from tapdeck.build import DATE, Build
from tapdeck.calendar import format_day
from tapdeck.games.cups import TITLE, modes
from tapdeck.games.cups.entry import OWN_PACK, level_ticket
from tapdeck.games.cups.pack import pack_size
from tapdeck.games.cups.picking import pick
from tapdeck.games.cups.progress import Progress
from tapdeck.theme import CORAL, MINT, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Host, Screen


def _has_own(host: "Host") -> bool:
    try:
        return bool(pack_size(host.reader(OWN_PACK)))
    except OSError:
        return False
    except ValueError:
        return True  # choosing them says what is wrong


def _own(host: "Host") -> "Screen":
    try:
        count = pack_size(host.reader(OWN_PACK))
    except ValueError as error:
        yield from host.ui.tell("Own levels", "Deploy them again: %s." % error, CORAL)
        return host.to_front
    number = yield from pick(host, "Own levels", count, None)
    return level_ticket(host, modes.OWN, number) if number else host.to_front


def offer(host: "Host") -> "Screen":
    ui = host.ui
    progress = Progress(host.saved())
    following = min(progress.cleared + 1, modes.LEVELS)
    ui.page(TITLE, "%d of %d cleared" % (progress.cleared, modes.LEVELS))
    ui.canvas.rect(6, 20, 148, 4, PANEL)
    ui.canvas.rect(6, 20, (148 * progress.cleared + modes.LEVELS - 1) // modes.LEVELS, 4, MINT)
    stars = progress.stars(1, progress.cleared)
    items = [("Campaign", "level %d" % following)]
    if progress.cleared:
        items.append(("Replay a level", "%d stars" % stars if stars > 1 else ""))
    items += [
        ("Daily level", format_day(host.today)),
        ("Free play", ""),
        ("Hourly build", "timed"),
        ("Pass and play", "2 to 4"),
    ]
    if _has_own(host):
        items.append(("Own levels", ""))
    items.append(("Back", ""))
    label = items[(yield from ui.choose(items, 29, "cups"))][0]
    if label == "Campaign":
        return level_ticket(host, modes.CAMPAIGN, following)
    if label == "Replay a level":
        number = yield from pick(host, label, following, progress)
        return level_ticket(host, modes.CAMPAIGN, number) if number else host.to_front
    if label == "Daily level":
        return host.to_card(Build("cups", DATE, host.today))
    if label == "Free play":
        return host.to_card(host.fresh_build())
    if label == "Hourly build":
        return host.to_card(host.hourly_build())
    if label == "Own levels":
        return (yield from _own(host))
    return host.to_friends() if label == "Pass and play" else host.to_list
