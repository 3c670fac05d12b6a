import json
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from party_guests import Guest, Party, close_code, hello, socket_at
from tapdeck.tape import parse
from tapdeck_tools import tapes
from tapdeck_tools.party import room, server


def get(url, path):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


def test_nothing_is_served_without_the_room_code(served):
    path = urlsplit(served.url).path
    assert len(path.strip("/")) == 16
    assert get(served.url, path)[0] == 200 and get(served.url, path[:-1])[0] == 302
    for wrong in ("/", "/controller.js", "/socket", path[:-2] + "/", path + "server.py", path + "../" + path):
        status, text = get(served.url, wrong)
        assert status == 404 and path.strip("/") not in text
    with pytest.raises(InvalidStatus):
        socket_at(served.url[:-2] + "_/").close()
    with Party().served() as other:
        assert urlsplit(other.url).path != path


@pytest.mark.parametrize(
    "message",
    [
        "",
        "{",
        "[" * 400,
        "null",
        b"\x00",
        '{"type": "aim", "px": NaN}',
        '{"type": "aim", "px": 15}',
        "x" * 99999,
    ],
    ids=lambda message: repr(message)[:30],
)
def test_a_malformed_or_oversized_message_drops_only_its_sender(served, message):
    with socket_at(served.url) as good, socket_at(served.url) as bad:
        good.send(hello())
        served.expect(lambda seats: seats[0])
        bad.send(hello())
        served.expect(lambda seats: seats[1])
        with suppress(ConnectionClosed):
            bad.send(message)
        assert close_code(bad) in ((1008,) if len(message) < 2048 else (1009, None))
        good.send('{"type": "aim", "px": 9}')
        served.expect(lambda seats: seats[0].aim_px == 9 and seats[1].away)
        served.run(40)
        assert served.match.game.lanes[0].aim_px() == 9


def test_a_flood_is_cut_off_and_a_phone_that_never_reads_holds_nothing_up(served):
    with socket_at(served.url) as deaf, socket_at(served.url) as flood:
        deaf.send(hello())
        served.expect(lambda seats: seats[0])
        flood.send(hello())
        served.expect(lambda seats: seats[1])
        with suppress(ConnectionClosed):
            for count in range(2000):
                flood.send(json.dumps({"type": "aim", "px": count % 9}))
        served.expect(lambda seats: seats[1] and seats[1].away)
        served.run_until(lambda: served.said)
        assert not tapes.judge(parse(served.said[1])).problem


def test_a_phone_with_no_news_is_sent_a_beat(served):
    with socket_at(served.url) as phone:
        phone.send(hello())
        assert json.loads(phone.recv(60)) == {"type": "beat"}


def test_playing_waiting_and_hidden_phones_all_hear_that_the_party_ended(party):
    with ExitStack() as stack:
        with party.served():
            phones = [stack.enter_context(socket_at(party.url)) for _ in range(4)]
            for count, phone in enumerate(phones, 1):
                phone.send(hello())
                party.expect(lambda seats, n=count: sum(map(bool, seats)) + len(party.match.line) == n)
            phones[0].send('{"type": "away"}')
            party.expect(lambda seats: seats[0].away)
        assert [close_code(phone) for phone in phones] == [server.ENDED] * 4


def test_a_phone_past_the_limit_is_told_that_the_party_is_full(served, monkeypatch):
    monkeypatch.setattr(room, "MOST_PLAYERS", 1)
    Guest(served)
    with socket_at(served.url) as phone:
        phone.send(hello())
        assert close_code(phone) == server.FULL
