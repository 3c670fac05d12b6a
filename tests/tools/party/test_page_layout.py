"""Every state of the page fits every kind of screen, clear of its notch."""

import pytest

from party_guests import GRACE_S, Guest, build_well, topple

pytestmark = pytest.mark.slow

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCREENS = {
    "portrait": ((390, 760), {"top": 47, "bottom": 34}),
    "small portrait": ((320, 460), {}),
    "landscape": ((568, 260), {}),
    "landscape with a notch": ((568, 260), {"left": 47, "right": 47, "bottom": 21}),
}
# The texts and controls that leave the safe area or lie on one another.
MISFITS = """({left = 0, right = 0, top = 0, bottom = 0}) => {
    const parts = [...document.querySelectorAll("h1, #name, p, #tally span, #state > *, li, button")]
        .filter((part) => part.checkVisibility() && (part.textContent.trim() || part.value))
        .map((part) => ({part, box: part.getBoundingClientRect()}));
    const outside = ({part, box}) => box.left < left || box.top < top
        || box.right > innerWidth - right || box.bottom > innerHeight - bottom
        || (!part.matches("input, bdi") && part.scrollWidth > part.clientWidth + 1);
    const meet = (a, b) => !a.part.contains(b.part) && !b.part.contains(a.part)
        && Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left) > 1
        && Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top) > 1;
    const page = document.documentElement;
    return parts.filter((a) => outside(a) || parts.some((b) => meet(a, b))).map(({part}) => part.outerHTML)
        .concat(page.scrollHeight > innerHeight || page.scrollWidth > innerWidth ? ["it scrolls"] : []);
}"""


def states(party, join, size, insets):
    """Takes one phone through a party, and yields it with the name of each state."""
    with party.served():
        red, *_ = [Guest(party, name) for name in ("Ana", "W" * 12, "Alexandrine" + FAMILY)]
        phone = join(size=size, insets=insets)
        party.expect(lambda _: party.match.line)
        phone.page.fill("#name", "Wolfgang " + FAMILY * 3)
        party.expect(lambda _: party.match.line and party.match.line[0].name)
        phone.shows("state", "The lanes are full")
        yield "waiting", phone
        red.leave()
        party.wait(GRACE_S)
        phone.slide(0.8)
        party.expect(lambda seats: seats[0].aim_px)
        party.run(4)
        phone.shows("state", "Steering")
        yield "playing", phone
        phone.page.mouse.up()
        party.expect(lambda seats: seats[0].aim_px is None)
        phone.page.tap("#restart")
        yield "asking", phone
        if phone.page.is_hidden("#confirm"):  # the question has lapsed
            phone.page.tap("#restart")
        phone.page.tap("#confirm")
        party.expect(lambda seats: seats[0].ballot)
        phone.shows("restart", "Withdraw")
        yield "voting", phone
        topple(party, 0, 2)
        phone.shows("state", "Out")
        yield "out", phone
        party.run_until(lambda: party.match.game.over)
        phone.shows("state", "W" * 12 + " wins!")
        yield "lost", phone
        party.run_until(lambda: party.match.number == 2)
        build_well(party, 0)
        phone.shows("state", "You win!")
        yield "won", phone
    phone.shows("state", "The party is over")
    yield "ended", phone


@pytest.mark.parametrize(("size", "insets"), SCREENS.values(), ids=SCREENS)
def test_every_state_fits(party, join, size, insets):
    misfits = {
        name: phone.page.evaluate(MISFITS, insets) for name, phone in states(party, join, size, insets)
    }
    assert len(misfits) == 8
    assert {name: parts for name, parts in misfits.items() if parts} == {}
