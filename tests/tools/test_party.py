import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pygame
import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from command import tapdeck
from deck import ink_of
from party_guests import Party, hello, socket_at
from tapdeck.game import LEFT
from tapdeck.games.stackfall.lane import DRIFT, HELD, OUT
from tapdeck.tape import parse
from tapdeck_tools import tapes
from tapdeck_tools.commands import party as command
from tapdeck_tools.party import address, display, protocol, server
from tapdeck_tools.party.protocol import Aim, Hello, Restart


class Phone:
    def __init__(self, party, name="", token="", spare=""):
        self.heard = []
        self.dismissed = False
        self.admitted = party.room.admit(self, Hello(token, spare, name))

    def tell(self, snapshot):
        self.heard.append(snapshot)

    def dismiss(self):
        self.dismissed = True


@pytest.fixture
def party():
    return Party()


@pytest.fixture
def served(party):
    with party.served():
        yield party


def get(url, path):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


def close_code(phone):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            phone.recv(60)
    return closed.value.rcvd and closed.value.rcvd.code


def test_with_nobody_there_the_lanes_play_on_and_nothing_is_printed(party):
    party.run(1200)
    assert party.match.game.cycle > 1
    party.match.finish()
    assert party.said == []


def test_a_game_with_phones_a_latecomer_and_a_key_replays_exactly_and_the_next_keeps_the_players(party):
    party.run(100)
    ana = Phone(party, "Ana")
    party.run(500)
    bo = Phone(party, "Bo")
    party.match.tap(2)
    game = party.match.game
    while not game.over:
        party.room.hear(ana, Aim(game.steps // 7 % 9 - 4))
        party.room.hear(bo, Aim(None if game.steps // 100 % 2 else 3))
        party.run(1)
    scores = [lane.score for lane in game.lanes]
    assert party.said[0] == "Game 1: Ana {}, Bo {}, BLUE {}".format(*scores)
    tape = parse(party.said[1])
    replayed = tapes.judging.game_for(tape)[1]
    assert tape.replay(replayed) == tape.score == max(scores) > 0
    assert [(lane.score, lane.tower.x) for lane in replayed.lanes] == [
        (lane.score, lane.tower.x) for lane in game.lanes
    ]
    assert (ana.heard[-1]["phase"], ana.heard[-1]["left_ms"]) == ("between", 5000)
    assert ink_of(display.Playfield().picture(party.match), "New game in 5")
    party.run(300)
    assert party.match.number == 2 and all(lane.joined for lane in party.match.game.lanes)
    assert len(party.said) == 2


def test_a_phone_hears_one_snapshot_for_a_whole_countdown(party):
    ana = Phone(party)
    party.run(290)
    assert [(heard["phase"], heard["left_ms"] // 100) for heard in ana.heard] == [("aim", 49)]


def test_a_lane_waits_for_its_phone_for_the_grace_time_and_no_longer(party):
    phones = [Phone(party) for _ in range(3)]
    party.room.hear(phones[1], Aim(5))
    party.run(10)
    token = phones[1].heard[0]["token"]
    party.room.lose(phones[1])
    party.now_s = 14
    party.run(10)
    assert party.match.game.lanes[1].state == DRIFT
    assert display.connections(party.match)[1] == ("GREEN", "away 1 s")
    assert not Phone(party).admitted
    back = Phone(party, token=token)
    party.run(1)
    assert back.heard[0]["lane"] == "Green"
    party.room.lose(back)
    party.now_s += 15
    party.run(1)
    assert display.connections(party.match)[1][1].startswith("open")
    assert Phone(party).admitted
    assert not Phone(party, token=token).admitted


def test_a_page_replaces_its_own_stale_connection_but_another_tab_only_an_absent_one(party):
    first = Phone(party)
    party.run(1)
    token = first.heard[0]["token"]
    other_tab, again = Phone(party, spare=token), Phone(party, token=token)
    party.room.lose(first)
    party.run(1)
    assert first.dismissed
    assert (again.heard[0]["lane"], other_tab.heard[0]["lane"]) == ("Red", "Green")
    party.room.lose(again)
    rescanned = Phone(party, spare=token)
    party.run(1)
    assert rescanned.heard[0]["lane"] == "Red"


def test_a_restart_takes_every_phone_and_waits_for_a_player_at_the_keyboard(party):
    ana, bo = Phone(party), Phone(party)
    party.run(400)
    party.room.hear(ana, Restart())
    party.run(5)
    assert party.match.number == 1 and (bo.heard[-1]["asking"], bo.heard[-1]["phones"]) == (1, 2)
    party.room.hear(bo, Restart())
    party.run(1)
    assert party.match.number == 2 and not ana.heard[-1]["asked"]
    assert "(cut short)" in party.said[0] and not tapes.judge(parse(party.said[1])).problem
    party.match.tap(2)
    for phone in (ana, bo):
        party.room.hear(phone, Restart())
    game = party.match.game
    party.run_until(lambda: party.match.number == 3)
    assert game.lanes[2].state == OUT


def test_the_keyboard_plays_only_free_lanes_and_gives_them_up_after_an_idle_game(party):
    party.match.tap(0)
    party.run(5)
    Phone(party)
    party.run(5)
    party.match.tap(0)
    party.match.tap(1)
    party.run(5)
    lanes = party.match.game.lanes
    assert [lane.state for lane in lanes[:2]] == [HELD, DRIFT]
    for _ in range(90):
        party.match.step(LEFT)
    assert lanes[0].aim_px() == -14
    party.run_until(lambda: party.match.number == 2)
    assert party.match.seats[0].keyboard
    party.run_until(lambda: party.match.number == 3)
    assert party.match.seats[0] is None


def test_the_panel_has_a_code_for_the_address_and_each_lanes_connection(party):
    Phone(party, "Zoë")
    party.match.tap(2)
    party.run(1)
    url = "http://192.168.100.200:65535/abcdefghjkmnpqrs/"
    panel = display.panel(url, party.match)
    assert [code.text for code in zxingcpp.read_barcodes(panel)] == [url]
    assert all(ink_of(panel, text) for text in ("Zoe", "connected", "open: key 2", "keyboard"))
    assert ink_of(display.Playfield().picture(party.match), "Zoe")


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Łukasz", "Lukasz"), ("Søß", "Soss"), ("O\u2019Day", "O'Day"), ("😀 Bo", "Bo"), ("李小龙", "RED")],
)
def test_the_screen_spells_what_it_can_of_a_name_and_the_scores_have_all_of_it(party, name, shown):
    Phone(party, name)
    party.run(1)
    assert display.connections(party.match)[0][0] == party.match.game.names[0] == shown
    party.match.finish()
    assert party.said[0].endswith(f"{name} 0")


@pytest.mark.parametrize("name", ["TAPDECK-1.x", "TAP DECK-", "\uff34APDECK-"])
def test_no_name_spoils_the_printed_tapes(party, name, tmp_path):
    Phone(party, name)
    party.run(10)
    party.match.finish()
    (tmp_path / "tonight.txt").write_text("\n".join(party.said), "utf-8")
    assert tapdeck("verify", tmp_path / "tonight.txt").code == 0


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2),
)
messages = st.fixed_dictionaries(
    {"type": st.sampled_from(["hello", "name", "aim", "restart", ""])},
    optional=dict.fromkeys(("token", "spare", "name", "px"), json_values),
).map(json.dumps)


@given(messages | st.text() | st.binary())
def test_any_message_is_refused_or_comes_out_in_range(data):
    with suppress(protocol.Malformed):
        message = protocol.parse(data)
        name, px = getattr(message, "name", ""), getattr(message, "px", None)
        assert name.isprintable() and len(name) <= 12
        assert px is None or (type(px) is int and -14 <= px <= 14)


def test_aim_is_rounded_and_names_cannot_steer_a_terminal():
    assert protocol.parse('{"type": "aim", "px": -3.7}') == Aim(-4)
    assert protocol.clean_name("\x1b[2J\u202eA\n\ud800 b") == "[2J A b"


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
        with suppress(ConnectionClosed):
            bad.send(message)
        assert close_code(bad) in ((1008,) if len(message) < 512 else (1009, None))
        good.send('{"type": "aim", "px": 9}')
        served.expect(lambda seats: seats[0].aim_px == 9 and seats[1].away)
        served.run(40)
        assert served.match.game.lanes[0].aim_px() == 9


def test_a_flood_is_cut_off_and_a_phone_that_never_reads_holds_nothing_up(served):
    with socket_at(served.url) as deaf, socket_at(served.url) as flood:
        deaf.send(hello())
        served.expect(lambda seats: seats[0])
        flood.send(hello())
        with suppress(ConnectionClosed):
            for count in range(2000):
                flood.send(json.dumps({"type": "aim", "px": count % 9}))
        served.expect(lambda seats: seats[1] and seats[1].away)
        served.run_until(lambda: served.said)
        assert not tapes.judge(parse(served.said[1])).problem


def test_a_fourth_phone_is_told_that_the_lanes_are_full(served):
    with ExitStack() as stack:
        for lane in range(4):
            phone = stack.enter_context(socket_at(served.url))
            phone.send(hello())
            served.expect(lambda seats, lane=lane: seats[min(lane, 2)])
        assert close_code(phone) == server.FULL


def adapters(monkeypatch, **addresses):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
    monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: found)


def test_it_listens_on_loopback_and_says_how_to_let_phones_in():
    outcome = tapdeck("party", "--port", 0, "--seconds", 0.1)
    assert outcome.code == 0
    assert outcome.out.startswith("Join at http://127.0.0.1:") and "tapdeck party --lan" in outcome.out


def test_lan_picks_the_home_network(monkeypatch):
    adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth0="169.254.1.1",
        v6=("::1", 0, 0),
        wlan0="192.168.1.9",
    )
    asked = []

    def on_loopback(room, host, port):
        asked.append(host)
        return server.Server(room, "127.0.0.1", port)

    monkeypatch.setattr(command, "Server", on_loopback)
    assert "try --lan 172.17.0.1" in tapdeck("party", "--lan", "--port", 0, "--seconds", 0).out
    tapdeck("party", "--lan", "172.17.0.1", "--port", 0, "--seconds", 0)
    assert asked == ["192.168.1.9", "172.17.0.1"]


@pytest.mark.parametrize(("words", "cause"), [([], "on no network"), (["nowhere"], "not an address of this")])
def test_a_lan_that_is_not_there_is_an_error(monkeypatch, words, cause):
    adapters(monkeypatch, lo="127.0.0.1")
    outcome = tapdeck("party", "--lan", *words)
    assert outcome.code == 2 and cause in outcome.err


def test_a_busy_port_is_an_error_only_if_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = tapdeck("party", "--port", port)
        assert outcome.code == 2 and f"{port}: it is in use" in outcome.err
        monkeypatch.setattr(server, "PORT", port)
        assert tapdeck("party", "--seconds", 0).code == 0


def test_the_window_takes_keys_and_closing_it_prints_the_tape(monkeypatch):
    wait = display.Window.wait

    def scripted(window):
        if not window.controls.held:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_2))
        elif window.now_ms > 300 and ink_of(window.screenshot().crop((0, 128, 160, 200)), "keyboard"):
            pygame.event.post(pygame.Event(pygame.QUIT))
        return wait(window)

    monkeypatch.setattr(display.Window, "wait", scripted)
    lines = tapdeck("party", "--port", 0, "--seed", 7, "--scale", 1, "--seconds", 60).out.splitlines()
    assert lines[2] == "Game 1 (cut short): GREEN 0"
    tape = parse(lines[3])
    assert (tape.build.value, tape.setup) == (7, b"\x02") and tape.steps() < 3000


@pytest.mark.parametrize(("key", "games"), [(pygame.K_ESCAPE, 1), (pygame.K_p, 1), (pygame.K_RETURN, 2)])
def test_only_enter_starts_a_new_game(party, key, games):
    Phone(party)
    party.run(1)
    with display.open_window("http://127.0.0.1:1/", 1, False) as window:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
        pygame.event.post(pygame.Event(pygame.QUIT))
        display.show(window, party.match, "http://127.0.0.1:1/", None)
    assert party.match.number == games


@pytest.fixture
def ctrl_c():
    """A background job ignores SIGINT, and so would the programs that it starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.slow
@pytest.mark.parametrize("reader_gone", [False, True])
def test_the_command_serves_a_phone_and_ctrl_c_keeps_the_tape(reader_gone, ctrl_c):
    words = [sys.executable, "-m", "tapdeck_tools", "party", "--port", "0", "--seconds", "100"]
    with (
        subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process,
        socket_at(process.stdout.readline().split()[-1]) as phone,
    ):
        phone.send(hello("Ana"))
        phone.send('{"type": "aim", "px": 2}')
        while json.loads(phone.recv(60))["state"] != "steer":
            pass
        if reader_gone:  # as in `tapdeck party | tee FILE`
            process.stdout.readline()
            process.stdout.close()
        os.kill(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
        assert close_code(phone) == server.ENDED
    if reader_gone:
        out, err = err, ""
    assert (process.returncode, err) == (130, "")
    assert "Ana 0" in out and not tapes.judge(parse(out.split()[-1])).problem
