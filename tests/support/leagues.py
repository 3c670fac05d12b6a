"""A real league on the loopback with a clock that the test sets, players for it, and runs to send."""

import json
import time
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from http.client import HTTPConnection
from threading import Thread

import base58

from tapdeck import schedule
from tapdeck.build import DATE, Build
from tapdeck.game import BUTTON, BUTTON_3
from tapdeck.games.stackfall.phases import AIMING, STOPS
from tapdeck.games.stackfall.solo_bot import SoloBot
from tapdeck.tape import parse
from tapdeck.ticket import deal
from tapdeck_tools import games
from tapdeck_tools.league import database, host
from tapdeck_tools.league.desk import Settings
from tapdeck_tools.league.rounds import GRACE_S
from tapdeck_tools.serving.listening import listen
from tapdeck_tools.web import site
from taping import record

DAY = 20832  # Thursday 2027-01-14
DATE_TEXT = "2027-01-14"
NO_PAGE = {site.PAGE: b"<p>The page", site.DRIVE: b"PK"}
PATIENCE_S = 60


def hour_of(game, day=DAY):
    """The first hour of a day's afternoon in which a game is live."""
    return next(hour for hour in range(24 * day + 12, 24 * day + 24) if schedule.live(hour).game == game)


HOUR = hour_of("stacker")
LONG_HOUR = hour_of("stackfall", DAY + 5)  # whose mods make for a slow game
NOW_S = HOUR * 3600 + 600
CLOSES_S = (HOUR + 1) * 3600 + GRACE_S


@cache
def _recorded(build, steps, player):
    return record(Build(*build), steps=steps, player=player).encode()


def run_of(build, steps, name="", player="bot"):
    """The tape of a build's first steps. More steps are another run, whose score is no lower."""
    tape = parse(_recorded(tuple(vars(build).values()), steps, player))
    tape.name = name
    return tape.encode()


def live(steps=600, name="", hour=HOUR):
    return run_of(schedule.live(hour), steps, name)


def tower(steps=600, name="", day=DAY):
    return run_of(Build(schedule.DAILY, DATE, day), steps, name)


def long_stack_fall():
    """A win in which each piece is dropped as late as can be, and a key that does nothing fills the tape."""
    cartridge = games.load("stackfall")
    session = cartridge.session(deal(cartridge.rules, schedule.live(LONG_HOUR)))
    game, bot = session.game, SoloBot(session.game)
    while not game.over:
        bot.step()
        later = bot.target + 4 * STOPS  # the crane is there again, with the piece the same way up
        drop = game.phase == AIMING and game.stop == (later if later < game.stops else bot.target) > 4
        noise = game.steps > 10 and game.steps % 2
        session.step(BUTTON * drop | BUTTON_3 * noise)
    return parse(session.result().tape(""))


def wallet(number):
    return base58.b58encode(bytes([number]) * 32).decode()


def until(holds):
    deadline = time.monotonic() + PATIENCE_S
    while not (value := holds()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


@dataclass
class Reply:
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    def __getitem__(self, key):
        return self.json[key]

    @property
    def refusal(self):
        assert self["ok"] is False and self["error"]
        return self.status, self["reason"]


class Client:
    """Keeps its cookie, as a browser does."""

    def __init__(self, port):
        self.port = port
        self.cookie = ""

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        headers = {key.replace("_", "-"): value for key, value in headers.items()}
        try:
            connection.request(method, path, body, {"Cookie": self.cookie} | headers)
            response = connection.getresponse()
            self.cookie = response.headers.get("Set-Cookie", self.cookie).partition(";")[0]
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path):
        return self.request("GET", path)

    def post(self, route, **fields):
        return self.request("POST", f"/api/{route}", json.dumps(fields), Content_Type="application/json")

    def send(self, tape, name=None, **more):
        return self.post("tapes", tape=tape, name=name, **more)

    def table(self, route=f"hours/{HOUR}"):
        return [(row["rank"], row["name"], row["score"]) for row in self.get(f"/api/{route}").json]


class Running:
    def __init__(self, folder, now_s):
        self.folder = folder
        self.now_s = now_s
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def client(self):
        return Client(self.port)

    def close_hour(self, hour=HOUR):
        """Waits for the server to notice."""
        self.now_s = (hour + 1) * 3600 + GRACE_S
        until(lambda: self.client().get(f"/api/hours/{hour}").json[0]["tape"])


@contextmanager
def running(folder, now_s=NOW_S, files=NO_PAGE, port=0, **settings):
    league = Running(folder, now_s)
    database.make_folder(folder)
    settings = replace(Settings(**settings), clock=lambda: league.now_s)
    with (
        database.server_lock(folder),
        listen("127.0.0.1", port) as listener,
        host.league_server(folder, settings, files) as server,
    ):
        league.port = listener.getsockname()[1]
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            until(lambda: server.started)
            yield league
        finally:
            server.should_exit = True
            thread.join(PATIENCE_S)
