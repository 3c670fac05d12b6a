"""With TAPDECK_URL, tapes leave the console as links."""

import pytest

from deck import boot
from tapdeck_tools import tapes

URL = "https://arcade.example/play/"


def play(deck):
    deck.tap()
    deck.mash_to_result()
    return deck.shared()[-1]


def test_the_share_text_the_days_text_and_the_first_code_carry_the_link():
    with boot(settings={"TAPDECK_URL": f" {URL}#top"}) as deck:
        link = play(deck)
        assert link.startswith(URL + "#TAPDECK-1.stacker.")
        assert deck.ask("share today")[-3] == link
        deck.pick("Share")
        assert deck.scan() == [link]
        deck.tap()
        deck.run(300)
        assert deck.scan()[0].startswith("Daily Seed Stacker")


def test_a_link_too_long_for_one_code_comes_as_links_that_verify_joins():
    url = URL.ljust(100, "x")
    with boot(name="Zoë " * 6, settings={"TAPDECK_URL": url}) as deck:
        link = play(deck)
        deck.pick("Share")
        pages = []
        while deck.shows("Link"):
            pages += deck.scan()
            deck.tap()
            deck.run(300)
    assert len(pages) > 1 and all(page.startswith(url + "#TAPPAGE-") for page in pages)
    (found,) = tapes.find([("scans", "\n".join(pages))])
    assert f"{url}#{found.tape.encode()}" == link


@pytest.mark.parametrize(
    "url", ["arcade.example", "https", "file:///index.html", "https://a b", URL.ljust(101, "x")]
)
def test_an_address_that_makes_no_link_is_named_and_the_tape_stands_alone(url):
    with boot(settings={"TAPDECK_URL": url}) as deck:
        assert play(deck).startswith("TAPDECK-") and "TAPDECK_URL is ignored" in deck.serial_log
