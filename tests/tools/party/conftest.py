import pytest
from playwright.sync_api import expect

from party_guests import Party
from party_pages import Phone
from web_pages import CHROMIUM, chromium

NO_SERVER = (
    "net::ERR_",
    "status of 404",
    "WebSocket connection to",
)  # what Chromium logs of a party that is gone


@pytest.fixture
def party():
    return Party()


@pytest.fixture
def served(party):
    with party.served():
        yield party


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("chromium is not on PATH")
    expect.set_options(timeout=60_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def join(browser, party):
    """Opens the page on a new phone. Given a lane, it waits until the phone has that."""
    phones = []

    def join(lane=None, url=None, **kind):
        phones.append(Phone(browser, url or party.url, **kind))
        if lane is not None:
            party.expect(lambda seats: seats[lane] and seats[lane].phone)
            phones[-1].shows("lane", "lane")
        return phones[-1]

    yield join
    for phone in phones:
        phone.context.close()
    for phone in phones:
        assert [error for error in phone.errors if not any(sign in error for sign in NO_SERVER)] == []
        assert all(url.startswith(phone.url) for url in phone.requests)
