"""The lists in which a level is picked."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from tapdeck.games.cups.progress import Progress
    from tapdeck.protocols import Host


def _span(first: int, last: int, progress: "Progress | None") -> "tuple[str, str]":
    stars = "%d/%d" % (progress.stars(first, last), 3 * (last - first + 1)) if progress else ""
    return "Level %d" % first if first == last else "Levels %d to %d" % (first, last), stars


def pick(host: "Host", title: str, last: int, progress: "Progress | None") -> "Generator[int, None, int]":
    """A number from 1 to `last`, narrowed down by hundreds and tens; 0 for Back."""
    first = 1
    while True:
        step = 1
        while last - first >= 10 * step:
            step *= 10
        spans = [(start, min(start + step - 1, last)) for start in range(first, last + 1, step)]
        items = [_span(start, end, progress) for start, end in spans]
        host.ui.page(title, "stars" if progress else "")
        at = yield from host.ui.choose(items + [("Back", "")])
        if at == len(spans):
            return 0
        first, last = spans[at]
        if first == last:
            return first
