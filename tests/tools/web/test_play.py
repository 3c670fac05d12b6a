"""Playing in Chromium: from the official tower to a friend who beats it."""

from pathlib import Path

import pytest

from command import tapdeck
from tapdeck import schedule
from tapdeck.build import DATE, Build
from tapdeck.tape import parse
from web_bench import lap
from web_pages import DAY, DESKTOP, HOUR, PHONE, SIDEWAYS, SLOW_FRAME_MS, bot_run, tape_in

pytestmark = pytest.mark.slow

GOLDEN = sorted((Path(__file__).parents[2] / "data/golden").glob("*.txt"))
TOWER = Build(schedule.DAILY, DATE, DAY)
KEYS = ("Space", "Enter")
THUMB = ("#screen", "[data-key=start]")
WATCH_ALL = """async tapes => {
    for (const tape of tapes) {
        await new Promise(go => { onhashchange = go; location.hash = tape; });
        await probe.advance(50, 50);
        probe.tap(["Space"]);
        await probe.advance(200, 200);
    }
}"""


def verified(tmp_path, *shares):
    """The scores that `tapdeck verify` finds true in some share texts."""
    file = tmp_path / "chat.txt"
    file.write_text("\n".join(line for share in shares for line in share), "utf-8")
    done = tapdeck("verify", file, "--json")
    assert done.code == 0, done.out
    return [tape["replayed"] for tape in done.json]


@pytest.mark.parametrize(
    ("place", "first", "second"),
    [("disk", (PHONE, THUMB), (DESKTOP, KEYS)), ("host", (DESKTOP, KEYS), (SIDEWAYS, THUMB))],
    ids=["file: phone, then desktop", "server: desktop, then phone"],
)
def test_the_tower_outlasts_a_reload_and_a_friend_beats_its_link(
    visit, on_disk, hosted, tmp_path, place, first, second
):
    url = on_disk if place == "disk" else hosted
    ada = visit(url, kind=first[0])
    share = ada.play(bot_run(TOWER, 200)[0], *first[1])
    tape = tape_in(share)
    hers = parse(tape)
    assert share[0] == "Daily Seed Stacker 2027-01-14" and hers.name == "Ada" and hers.score > 0
    assert share[-1] == (tape if place == "disk" else f"{hosted}#{tape}")
    assert ada.reload().share()[-1] == share[-1] and ada.page.is_visible("#copy")
    ada.keys("Enter", then_ms=1000)
    assert not ada.in_run() and ada.last_share() == share

    friend = visit(f"{url}#{tape}", kind=second[0])
    assert friend.shows("PRESS TO SKIP")
    assert friend.skip_replay() == f"replayed: {hers.score}, true" and friend.shows("True score")
    answer = friend.play(bot_run(TOWER, 700)[0], *second[1])
    assert parse(tape_in(answer)).build.seed() == TOWER.seed()
    scores = verified(tmp_path, share, answer)
    assert scores[0] == hers.score < scores[1]


def test_a_run_by_the_real_clock_and_real_touches_verifies(visit, tmp_path):
    tab = visit(kind=PHONE, real_time=True)
    tab.press("[data-key=start]")  # on a busy machine, a tap might last long enough to be a hold
    for _ in range(200):
        if "--- end ---" not in tab.serial:
            tab.press("#grille", 40, 160)
    assert len(list(parse(tape_in(tab.share())).runs())) > 2
    assert len(verified(tmp_path, tab.share())) == 1


def test_presses_count_at_their_time_stamps_in_every_game_however_late_they_arrive(visit, tmp_path):
    tab = visit()
    shares, scores = [], []
    for ticker in schedule.TICKERS:
        inputs, _ = bot_run(schedule.build_for(ticker, HOUR), 360)
        assert tab.shell(f"play {ticker}") == ["ok"]
        tab.wait(600, SLOW_FRAME_MS)
        tab.script(inputs)
        tab.wait(6800, SLOW_FRAME_MS)  # so each event comes up to twelve steps late
        shares.append(tab.end_run())
        tape = parse(tape_in(shares[-1]))
        played = [keys for keys, count in tape.runs() for _ in range(count)]
        assert played[:360] == inputs and any(inputs), ticker
        scores.append(tape.score)
    assert verified(tmp_path, *shares) == scores


def test_every_frame_takes_a_step_however_they_fall_and_however_slow_the_work(visit):
    tab = visit("?g=web_game")
    tab.keys("Space", then_ms=1000)
    tab.page.evaluate("probe.readMs = 1")  # a frame then costs about half of its time
    for phase_ms in range(17):
        tab.wait(1)
        tab.wait(100)
        tab.page.evaluate("probe.paints = 0")
        tab.wait(500)
        assert tab.page.evaluate("probe.paints") == 30, phase_ms


def test_every_golden_tape_replays_to_its_score(visit):
    tab = visit()
    tapes = [tape for file in GOLDEN for tape in file.read_text().split()]
    tab.page.evaluate(WATCH_ALL, tapes)
    verdicts = [line for line in tab.serial if line.startswith(("replayed: ", "error: "))]
    assert len(tapes) > 80 and verdicts == [f"replayed: {parse(tape).score}, true" for tape in tapes]


def test_memory_is_level_from_one_round_of_games_to_the_next(visit):
    """`make web-bench` does this with every game, for an hour."""
    tab = visit()
    rounds = []
    for _ in range(3):
        lap(tab, ("tsla", "nvda", "meta"), 180, SLOW_FRAME_MS)
        rounds.append(tab.memory())
    _, before, after = rounds
    assert after["wasm"] == before["wasm"]
    assert after["vm"] < before["vm"] + 8_000 and after["script"] < before["script"] + 200_000
