"""A party's display run by the test itself, and a phone that is only a socket."""

import json
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from tapdeck_tools.party.match import Match
from tapdeck_tools.party.room import Room
from tapdeck_tools.party.server import Server


class Party:
    """Game time and grace time move only when the test says so."""

    def __init__(self, seed=1):
        self.now_s = 0
        self.said = []
        self.room = Room(15, lambda: self.now_s)
        self.match = Match(self.room, seed, self.said.append)
        self.url = ""

    def run(self, steps):
        for _ in range(steps):
            self.match.step()

    def run_until(self, done, most=30000):
        for _ in range(most):
            if done():
                return
            self.match.step()
        raise AssertionError("it never happened")

    def expect(self, heard):
        """Wait, with the game stopped, until the seats show that a message has arrived. Then step."""
        deadline = time.monotonic() + 60
        while not heard(self.room.seats()):
            assert time.monotonic() < deadline, self.room.seats()
            time.sleep(0.01)
        self.match.step()

    @contextmanager
    def served(self):
        with Server(self.room, "127.0.0.1", 0) as server:
            self.url = server.url
            yield self


def socket_at(url):
    return connect(url.replace("http", "ws", 1) + "socket", proxy=None, open_timeout=60)


def hello(name="", token="", spare=""):
    return json.dumps({"type": "hello", "token": token, "spare": spare, "name": name})
