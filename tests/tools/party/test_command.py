import json
import os
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest

from command import tapdeck
from deck import ink_of
from party_guests import Guest, close_code, hello, socket_at
from tapdeck.tape import parse
from tapdeck_tools import tapes
from tapdeck_tools.party import display, host, server
from tapdeck_tools.serving import network


def adapters(monkeypatch, **addresses):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)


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

    def on_loopback(room, wanted, port):
        asked.append(wanted)
        return server.Server(room, "127.0.0.1", port)

    monkeypatch.setattr(host, "Server", on_loopback)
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
        elif window.now_ms > 300 and not ink_of(window.screenshot(), "open: key 2"):
            pygame.event.post(pygame.Event(pygame.QUIT))
        return wait(window)

    monkeypatch.setattr(display.Window, "wait", scripted)
    lines = tapdeck("party", "--port", 0, "--seed", 7, "--scale", 1, "--seconds", 60).out.splitlines()
    assert lines[2] == "Game 1 (cut short): GREEN 0"
    tape = parse(lines[3])
    assert (tape.build.value, tape.setup) == (7, b"\x02") and tape.steps() < 3000


def press_keys(party, keys):
    """The window as it is after a frame in which these keys were pressed."""
    with display.open_window("http://127.0.0.1:1/", 1, False) as window:
        for key in keys:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key))
        pygame.event.post(pygame.Event(pygame.QUIT))
        display.show(window, party.match, "http://127.0.0.1:1/", None)
        return window.screenshot()


@pytest.mark.parametrize(("key", "games"), [(pygame.K_ESCAPE, 1), (pygame.K_p, 1), (pygame.K_RETURN, 2)])
def test_only_enter_pressed_twice_ends_a_game(party, key, games):
    Guest(party)
    press_keys(party, [key, key])
    assert party.match.number == games


def test_one_press_of_enter_asks_during_a_game_and_is_enough_between_games(party):
    Guest(party)
    assert ink_of(press_keys(party, [pygame.K_RETURN]), "Press Enter again")
    assert party.match.number == 1
    party.run_until(lambda: party.match.game.over)
    press_keys(party, [pygame.K_RETURN])
    assert party.match.number == 2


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
        while json.loads(phone.recv(60)).get("state") != "steer":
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
