import json
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from leagues import CLOSES_S, HOUR, LONG_HOUR, live, long_stack_fall, until, wallet
from tapdeck.build import HOUR as HOURLY
from tapdeck.build import Build
from tapdeck.recorder import MAX_STEPS, Recorder
from tapdeck.tape import MAX_CHARS, Tape, parse
from tapdeck_tools.league import gets, replays
from tapdeck_tools.serving import listening

# Its first step writes down who runs it, and lasts until the test opens the gate.
GATED = """
import os, pathlib, time
from tapdeck.game import Game
TITLE = PITCH = CONTROLS = "Gate"
RULES = 1
SOUNDS = ()
HERE = pathlib.Path(__file__).parent

class Gated(Game):
    waited = False

    def step(self, keys):
        if keys:
            raise ValueError("no keys")
        if not self.waited:
            self.waited = True
            (HERE / f"{os.getpid()}.pid").touch()
            while not (HERE / "gate").exists():
                time.sleep(0.01)

def create(seed, mods, setup):
    return Gated()
"""


def inputs(steps, keys=0):
    recorder = Recorder()
    for _ in range(steps):
        recorder.add(keys)
    return recorder.inputs()


def gated_tape(steps, keys=0):
    return Tape(Build("gated", HOURLY, HOUR, "own"), 1, 0, b"", "", inputs(steps, keys), 0).encode()


@pytest.fixture
def gated(start, tmp_path):
    (tmp_path / "gated.py").write_text(GATED)
    league = start(game_files=[tmp_path / "gated.py"], pot=1)
    league.workers = lambda: [int(file.stem) for file in tmp_path.glob("*.pid")]
    league.open_gate = (tmp_path / "gate").touch
    with ThreadPoolExecutor(8) as league.threads:
        yield league
        league.open_gate()


def test_long_tapes_wait_in_a_lane_of_their_own_while_others_are_answered(gated, monkeypatch):
    monkeypatch.setattr(replays, "MOST_LONG", 4)
    tape = gated_tape(replays.QUICK_STEPS + 1)
    sent = [gated.threads.submit(gated.client().send, tape, f"Long {number}") for number in range(6)]
    [refused] = until(lambda: [each.result() for each in sent if each.done()])
    assert refused.refusal == (503, "busy") and refused.headers["Retry-After"]
    ada = gated.client()
    assert ada.send(live(), "Ada")["rank"] == 1 and len(ada.table()) == 1
    assert sum(each.done() for each in sent) == 1 and len(until(gated.workers)) == 1
    gated.open_gate()
    assert sorted(each.result().status for each in sent) == [200] * 5 + [503]


def test_a_long_stack_fall_run_counts_but_not_through_the_quick_lane(league, monkeypatch):
    monkeypatch.setattr(replays, "MOST_QUICK", 0)
    league.now_s = LONG_HOUR * 3600
    tape = long_stack_fall()
    assert league.client().send(live(hour=LONG_HOUR), "Bo").refusal == (503, "busy")
    assert league.client().send(tape.encode(), "Ada")["score"] == tape.score > 1000


def test_an_hour_waits_to_close_for_a_tape_that_arrived_in_time(gated):
    gated.client().send(live(), "Ada", wallet=wallet(1))
    gated.now_s = CLOSES_S - 1
    sent = gated.threads.submit(gated.client().send, gated_tape(replays.QUICK_STEPS + 1), "Bo")
    until(gated.workers)
    gated.now_s = CLOSES_S + 60
    assert gated.client().send(live(900), "Cy").refusal == (409, "late")
    with pytest.raises(TimeoutError):
        sent.result(0.7)  # in which the server looks at its clock
    assert "still replaying" in gated.command("payouts", "--hour", HOUR).err
    gated.open_gate()
    assert sent.result()["rank"] == 1
    gated.close_hour()
    assert wallet(1) in gated.command("payouts", "--hour", HOUR).out


def test_payouts_wait_even_if_the_hour_has_no_entry_yet(gated):
    gated.now_s = CLOSES_S - 1
    gated.threads.submit(gated.client().send, gated_tape(10), "Bo")
    until(gated.workers)
    gated.now_s = CLOSES_S
    assert "still replaying" in gated.command("payouts", "--hour", HOUR).err
    assert gated.client().get("/api/hours").json == []


def test_a_replay_that_dies_hangs_or_fails_costs_only_its_own_tape(gated, monkeypatch):
    sent = gated.threads.submit(gated.client().send, gated_tape(10), "Ada")
    psutil.Process(until(gated.workers)[0]).kill()
    assert sent.result().refusal == (503, "busy")
    failed = gated.client().send(gated_tape(10, keys=1), "Ada")["error"]
    assert "replay: gated.py:" in failed and "no keys" in failed
    with monkeypatch.context() as patch:
        patch.setattr(replays, "PATIENCE_S", 0.5)
        assert "did not end within" in gated.client().send(gated_tape(10), "Ada")["error"]
    assert not any(map(psutil.pid_exists, gated.workers()))
    assert gated.client().send(live(), "Ada")["rank"] == 1


def test_a_tape_past_the_limits_of_size_or_steps_is_refused_with_the_limit(league):
    ada, tape = league.client(), parse(live())
    for tape.inputs, limit in [("1" * MAX_CHARS, MAX_CHARS), (inputs(MAX_STEPS) + "1", MAX_STEPS)]:
        assert f"the limit is {limit}" in ada.send(tape.encode(), "Ada")["error"]
    tape.inputs = ""
    tape.inputs = "1" * (MAX_CHARS - len(tape.encode()))
    assert ada.send(tape.encode(), "Ada").refusal == (413, "size")


def test_a_table_ends_once_its_tapes_pass_the_limit(league, monkeypatch):
    monkeypatch.setattr(gets, "MOST_TAPE_CHARS", len(live()) + 20)
    for number in range(3):
        league.client().send(live(600 + number), f"P{number}")
    assert len(league.client().table()) == 3
    league.close_hour()
    assert len(league.client().table()) == 2


def test_an_oversized_request_is_refused_before_it_has_all_come(league):
    post = b"POST /api/tapes HTTP/1.1\r\nHost: league\r\n"
    for start, status, words in [
        (post + b"Content-Length: 1000000000\r\n\r\n", b"413", b"the limit is 100000 bytes"),
        (post + b"Transfer-Encoding: chunked\r\n\r\nffffff\r\n" + b" " * 100_001, b"413", b"100000 bytes"),
        (b"GET /" + b"a" * 65536, b"400", b"the limit is 65536 bytes"),
    ]:
        with socket.create_connection(("127.0.0.1", league.port), 60) as connection:
            connection.sendall(start)
            answer = b""
            while words not in answer:
                answer += (more := connection.recv(4096))
                assert more, answer
        assert answer.split()[1] == status
    assert league.client().send("x" * 300_000).refusal == (413, "size")


def test_a_connection_that_never_finishes_its_head_is_closed(league, monkeypatch):
    monkeypatch.setattr(listening, "HEAD_S", 0.05)
    for start in (b"", b"GET /api/health HTTP/1.1\r\nHo"):
        with socket.create_connection(("127.0.0.1", league.port), 60) as connection:
            connection.sendall(start)
            assert connection.recv(100) == b""


def test_an_address_past_its_rate_is_told_when_to_come_back_and_others_go_on(start):
    ada = start(rate=3).client()

    def send(address):
        return ada.request("POST", "/api/tapes", "{}", X_Forwarded_For=address)

    for address in ("192.0.2.1", "2001:db8::1"):
        assert [send(address).status for _ in range(4)] == [400, 400, 400, 429]
    refused = send("2001:db8::2")  # the same household
    assert refused.refusal == (429, "rate") and "3 a minute" in refused["error"]
    assert 0 < int(refused.headers["Retry-After"]) <= 20
    assert send("192.0.2.2").status == 400 and ada.get("/api/hours/now").status == 200


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("moves", {"code": "guess"}),
        ("names", {"name": "A", "join": "guess"}),
        ("tapes", {"tape": "x" * 9000}),
    ],
)
def test_a_guess_or_a_long_tape_counts_as_several_requests(start, route, fields):
    guesser = start(rate=5, join_code="secret").client()
    assert guesser.post(route, **{"join": "secret"} | fields).status in (403, 422)
    assert guesser.post("names", name="A", join="secret").refusal == (429, "rate")


def test_bad_requests_get_a_cause(league):
    ada = league.client()
    for body in (
        "",
        "{",
        "[]",
        "[" * 9999,
        b"\xff",
        '{"name": "A"}',
        '{"tape": 5}',
        '{"tape": "", "name": []}',
    ):
        assert ada.request("POST", "/api/tapes", body).refusal == (400, "request")
    for route in ("hours/-1", "hours/1e9", "hours/" + "9" * 30, "days/2027-02-30", "hours/1?top=1001"):
        assert ada.get(f"/api/{route}").refusal == (400, "request")
    for path in ("/api/nothing", "/league/../schema.sql", "/league/%2e%2e/schema.sql", "/league.db"):
        assert ada.get(path).refusal == (404, "request")
    assert ada.get("/api/tapes").refusal == (405, "request")
    assert ada.table("hours/0") == ada.table("days/2099-12-31") == ada.table("weeks/1970-01-01") == []


def test_another_sites_page_cannot_post_but_a_script_need_not_name_its_type(league):
    ada, body = league.client(), json.dumps({"tape": live(name="Ada")})
    foreign = ada.request("POST", "/api/tapes", body, Origin="null", Content_Type="text/plain")
    assert foreign.refusal == (400, "request") and not ada.cookie
    assert ada.request("POST", "/api/tapes", ("\ufeff" + body).encode("utf-16-le"))["rank"] == 1


VALUES = st.none() | st.integers() | st.text(st.characters(exclude_categories=())) | st.just(live())


def test_no_request_gets_a_server_error(start):
    ada = start(pot=1, rate=10**6).client()

    @settings(suppress_health_check=list(HealthCheck))
    @given(
        st.sampled_from(["tapes", "names", "codes", "moves"]),
        st.fixed_dictionaries(dict.fromkeys(("tape", "name", "wallet", "join", "code"), VALUES)),
    )
    def post(route, fields):
        answer = ada.post(route, **fields)
        assert answer.status < 500 and answer["ok"] == (answer.status == 200)

    post()
