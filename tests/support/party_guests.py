"""A party's display run by the test itself, and phones that are only an object or a socket."""

import json
import time
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tapdeck.games.stackfall.lane import OUT, REACH_PX
from tapdeck.games.stackfall.survey import COLUMNS, Survey
from tapdeck_tools.party.match import Match
from tapdeck_tools.party.protocol import Aim, Hello, Vote
from tapdeck_tools.party.room import Room
from tapdeck_tools.party.server import Server
from tapdeck_tools.party.snapshots import Announcer

GRACE_S = 15
TOPS_OUT = 9  # a seed on which `build_well` balances all 20 pieces


class Party:
    """Game time and grace time move only when the test says so.

    On the usual seed the first piece falls off if it is aimed at the edge, and five stand in the middle.
    """

    def __init__(self, seed=5):
        self.now_s = 0
        self.said = []
        self.room = Room(GRACE_S, lambda: self.now_s)
        self.match = Match(self.room, seed, self.said.append)
        self.announcer = Announcer(self.match)
        self.url = ""

    @property
    def lanes(self):
        return self.match.game.lanes

    def run(self, steps=1):
        for _ in range(steps):
            self.match.step()
        self.announcer.tell_phones()

    def run_until(self, done, most=30000):
        for _ in range(most):
            if done():
                self.announcer.tell_phones()
                return
            self.match.step()
        raise AssertionError("it never happened")

    def wait(self, seconds):
        self.now_s += seconds
        self.run()

    def expect(self, heard):
        """Wait, with the game stopped, until the seats show that a message has arrived. Then step."""
        deadline = time.monotonic() + 60
        self.match.settle()
        while not heard(self.match.seats):
            assert time.monotonic() < deadline, self.match.seats
            time.sleep(0.01)
            self.match.settle()
        self.run()

    @contextmanager
    def served(self, port=0):
        with Server(self.room, "127.0.0.1", port) as server:
            self.url = server.url
            yield self


class Guest:
    """A phone with no network. The display takes a step after all that it does."""

    def __init__(self, party, name="", token="", spare=""):
        self.party = party
        self.name = name
        self.heard = []
        self.dismissed = False
        self.admitted = party.room.admit(self, Hello(token, spare, name))
        party.run()

    def tell(self, snapshot):
        self.heard.append(snapshot)

    def dismiss(self):
        self.dismissed = True

    def __getitem__(self, field):
        return self.heard[-1].get(field)

    def say(self, message):
        self.party.room.hear(self, message)
        self.party.run()

    def vote(self):
        self.say(Vote(self["ballot"]))

    def leave(self):
        self.party.room.lose(self)
        self.party.run()

    def come_back(self):
        return Guest(self.party, self.name, self["token"])


def topple(party, *indexes):
    """Play on until these lanes are out, with the other phones' pieces dropped in the middle."""
    party.match.settle()
    for index, seat in enumerate(party.match.seats):
        if seat and seat.phone:
            party.room.hear(seat.phone, Aim(REACH_PX if index in indexes else 0))
    party.run_until(lambda: all(party.lanes[index].state == OUT for index in indexes))


def build_well(party, index):
    """Play the game to its end, with one lane's phone aiming where the bot would."""
    game = party.match.game
    tower = game.lanes[index].tower
    while not game.over:
        survey = Survey()
        for column in range(COLUMNS):
            survey.measure(tower, column)
        for piece in range(tower.count):
            survey.weigh(tower, piece)
        merits = {px: survey.merit(game.shape, px) for px in range(-REACH_PX, REACH_PX + 1)}
        party.room.hear(party.match.seats[index].phone, Aim(max(merits, key=merits.get)))
        party.run_until(lambda cycle=game.cycle: game.over or game.cycle > cycle)


def socket_at(url):
    return connect(url.replace("http", "ws", 1) + "socket", proxy=None, open_timeout=60)


def close_code(phone):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            phone.recv(60)
    return closed.value.rcvd and closed.value.rcvd.code


def hello(name="", token="", spare=""):
    return json.dumps({"type": "hello", "token": token, "spare": spare, "name": name})
