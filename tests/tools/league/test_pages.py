"""The served page and the tables, in real Chromium."""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import web_game
from leagues import DAY, HOUR, NOW_S, live, run_of, tower, until, wallet
from tapdeck import schedule
from tapdeck.build import LEVEL, Build
from tapdeck.share import pages
from tapdeck.tape import parse
from tapdeck_tools.deploy import payload
from tapdeck_tools.measure.vm import Missing, Wasm
from tapdeck_tools.web import site, vm
from web_pages import BLOCKED, CHROMIUM, CLUB, PHONE, Tab, bot_run, chromium, tape_in

pytestmark = pytest.mark.slow

OWN = Path(web_game.__file__)
LIGHT_PHONE = PHONE | {"device_scale_factor": 1}  # which is quicker to draw
REFUSED = "Failed to load resource"  # what Chromium logs of any answer that is no success


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("chromium is not on PATH")
    expect.set_options(timeout=60_000)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def files():
    try:
        package = Wasm.find().package
    except Missing as error:
        pytest.skip(str(error))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(vm.CHOSEN, str(package))
        return {site.PAGE: site.page(vm.find(), payload.own_files([OWN], None), league=True)}


def home(league):
    """Plain HTTP at a name, as on a club's network."""
    return f"http://{CLUB}:{league.port}/"


@pytest.fixture
def phone(browser):
    """Opens the game on a new phone, or in a tab beside another."""
    tabs = []

    def phone(league, address="", before="", beside=None):
        context = beside.context if beside else browser.new_context(**LIGHT_PHONE)
        tabs.append(Tab(context, datetime.fromtimestamp(league.now_s, UTC)))
        tabs[-1].page.add_init_script(before)
        return tabs[-1].open(home(league) + address)

    yield phone
    for tab in tabs:
        tab.context.close()
        assert [error for error in tab.errors if REFUSED not in error] == []


@pytest.fixture
def screen(browser):
    """Opens the tables."""
    contexts, errors = [], []

    def screen(league, address="", **kind):
        contexts.append(browser.new_context(locale="en-GB", **kind))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{home(league)}league/{address}")
        return page

    yield screen
    for context in contexts:
        context.close()
    assert errors == []


def sign_up(tab, name, **fields):
    """Gives what the form says, and closes the menu."""
    tab.page.tap("#open-league")
    for field, text in {"league-name": name, **fields}.items():
        tab.page.fill(f"#{field}", text)
    return submit(tab, "#sign-up", "Save")


def submit(tab, form, button):
    tab.page.locator(form).get_by_role("button", name=button).tap()
    output = tab.page.locator(f"{form} output")
    expect(output).to_contain_text(".")
    said = output.text_content()
    tab.page.keyboard.press("Escape")
    return said


def short_run(tab):
    """Starts the run on offer and ends it at once. Gives its share."""
    tab.wait(1000, 200)  # a screen may be deaf at first
    tab.keys("Enter", then_ms=1000)
    return tab.end_run()


def button(tab):
    return expect(tab.page.locator("#open-league"))


def test_three_phones_play_the_live_game_see_each_other_and_watch_the_winner(start, files, phone):
    league = start(files=files)
    build = schedule.live(HOUR)
    players = {name: phone(league, f"?g={build.ticker}") for name in ("Ada", "Bo", "Cy")}
    scores, tables = {}, []
    for (name, tab), steps, rank in zip(players.items(), (200, 800, 500), ("1st", "1st", "2nd"), strict=True):
        assert sign_up(tab, name) == "Saved."
        inputs, session = bot_run(build, steps)
        tape = parse(tape_in(tab.play(inputs, "#button b", "#button b")))
        assert list(tape.runs())[:-1] == list(parse(session.result().tape("")).runs())[:-1]
        scores[name] = tape.score
        button(tab).to_have_text(rank)
        assert tab.notice() == f"{name} is {rank} in the hour's table with {scores[name]}."
        tables.append(tab.context.new_page())
        tables[-1].goto(home(league) + "league/")
    assert scores["Bo"] > scores["Cy"] > scores["Ada"] > 0
    for name, table in zip(players, tables, strict=True):  # the first two were opened before Cy played
        expect(table.locator("main .name")).to_have_text(["Bo", "Cy", "Ada"])
        expect(table.locator("main .score")).to_have_text([str(scores[it]) for it in ("Bo", "Cy", "Ada")])
        expect(table.locator("main .mine .name")).to_have_text(name)
        assert table.locator("main .watch").count() == 0
    league.close_hour()
    for tab in players.values():
        tab.page.tap("#open-league")
        tab.page.tap("#tables")
        tab.page.get_by_role("link", name="Past").tap()
        since = len(tab.serial)
        tab.page.get_by_role("link", name="Watch the run of Bo").tap()
        tab.page.wait_for_url("**/#TAPDECK-*")
        assert tab.started().until("replayed: ", since) == f"replayed: {scores['Bo']}, true"
        button(tab).to_have_text("League")


def test_the_official_tower_waits_for_a_name_and_a_join_code_and_practice_is_not_sent(start, files, phone):
    league = start(files=files, join_code="blue moon", pot=10**9)
    league.client().post("names", name="Taken", join="blue moon")
    tab = phone(league)
    short_run(tab)
    button(tab).to_have_text("Join")
    assert "needs a name" in tab.notice()
    button(tab.reload()).to_have_text("Join")
    assert "needs its join code" in sign_up(tab, "Ada")
    assert "belongs to another browser" in sign_up(tab, "taken", join="Blue Moon")
    assert "not a Solana address" in sign_up(tab, "Ada", wallet="my wallet")
    assert sign_up(tab, "Ada", wallet=wallet(7)) == "Saved."
    assert league.client().table("days/today") == [(1, "Ada", 0)]
    assert wallet(7) not in tab.page.content() + tab.page.evaluate("JSON.stringify(localStorage)")
    assert tab.page.get_attribute("#wallet", "placeholder") == f"{wallet(7)[:4]}…{wallet(7)[-4:]}"
    tab.requests.clear()
    tab.errors.clear()
    for address, note in [("?date=2027-01-13", "(past date, unofficial)"), ("?g=msft", "(practice)")]:
        assert short_run(tab.open(home(league) + address))[0].endswith(note)
    level = run_of(Build("cups", LEVEL, 1), 100, "Ada")
    tab.page.evaluate(
        "code => probe.python(code)", f"print('--- share ---\\nCup Jam level 1\\n{level}\\n--- end ---')"
    )
    expect(tab.page.locator("#heading")).to_contain_text("Cup Jam level 1")
    assert not [url for url in tab.requests if "api/tapes" in url]


def test_initials_are_name_enough_even_with_no_storage(start, files, phone):
    league = start(files=files)
    tab = phone(league, before=BLOCKED)
    short_run(tab)
    tab.wait(1000, 200)
    tab.keys("Enter", "Enter", "ArrowUp", "ArrowUp", "Enter", then_ms=500)  # A, and then Done
    button(tab).to_have_text("1st")
    assert league.client().table("days/today") == [(1, "A", 0)]
    tab.page.tap("#open-league")
    expect(tab.page.locator("#league-name")).to_have_value("A")
    tab.page.fill("#league-name", "Ada")
    assert submit(tab, "#sign-up", "Save") == "Saved."
    assert league.client().table("days/today") == [(1, "Ada", 0)]
    assert sign_up(tab, "Her brother") == "Saved."
    assert league.client().table("days/today") == [(1, "Ada", 0)]


def test_a_waiting_run_keeps_its_name_and_outlasts_its_tab(start, files, phone):
    league = start(files=files)
    first = phone(league)
    second = phone(league, f"?g={schedule.live(HOUR).ticker}", beside=first)
    sign_up(first, "Ada")
    league.stop()
    short_run(first)
    expect(first.page.locator("#notice")).to_contain_text("keeps trying")
    first.page.close()
    second.page.tap("#open-menu")
    expect(second.page.locator("#name")).to_have_value("Ada")
    second.page.fill("#name", "Bo")
    second.page.tap("#menu form button")
    league = start(files=files, port=league.port)
    short_run(second)
    second.wait(5000, 200)
    button(second).to_have_text("1st")
    until(league.client().table)
    assert league.client().table("days/today") + league.client().table() == [(1, "Ada", 0), (1, "Bo", 0)]


def test_a_run_outlasts_a_server_that_is_down_and_a_hosts_game_has_its_table(start, files, phone, screen):
    league = start(files=files, game_files=[OWN])
    tab = phone(league, f"?g={OWN.stem}")
    sign_up(tab, "Ada")
    league.stop()
    short_run(tab)
    expect(tab.page.locator("#notice")).to_contain_text("cannot be reached. This page keeps trying.")
    league = start(files=files, game_files=[OWN], port=league.port)
    tab.wait(5000, 200)
    button(tab).to_have_text("1st")
    table = screen(league, **LIGHT_PHONE)
    table.select_option("#game", OWN.stem)
    expect(table.locator("main .name")).to_have_text("Ada")


def test_a_boards_run_comes_by_its_qr_links_or_by_pasting_but_only_when_the_player_says_so(
    start, files, phone
):
    league = start(files=files)
    tape = live(1200, "Zoë")
    first, *rest = [link.partition("#")[2] for link in pages(tape, "x" * 130 + "#")]
    tab = phone(league, "#" + first)
    for page in rest:
        tab.follow(page)
    button(tab).to_have_text("Enter")
    assert rest and "If it is your own" in tab.notice() and league.client().table() == []
    tab.page.tap("#open-league")
    assert tab.page.input_value("#board-name") == "Zoë"
    assert submit(tab, "#board-run", "Enter this run").startswith("Zoë is 1st in the hour's table")
    tab.page.tap("#open-league")
    tab.page.fill("#board-tape", f"Daily Seed Stacker\n{tower(500, 'Bo')}")
    assert submit(tab, "#board-run", "Enter this run").startswith("Bo is 1st in the day's table")
    assert league.client().table() == [(1, "Zoë", parse(tape).score)]
    sign_up(tab, "Cy")
    tab.page.tap("#open-league")
    tab.page.fill("#board-tape", tower(900))
    assert submit(tab, "#board-run", "Enter this run").startswith("Cy is 1st")


def test_a_code_moves_a_name_to_another_phone(start, files, phone):
    league = start(files=files)
    old, new = phone(league), phone(league)
    sign_up(old, "Ada")
    old.page.tap("#open-league")
    code = submit(old, "#move", "Get a code").split()[3].rstrip(".")
    new.page.tap("#open-league")
    new.page.fill("#code", code)
    assert submit(new, "#move", "Move my name here") == "Ada now belongs to this browser."
    for tab in (old, new):
        short_run(tab)
    button(new).to_have_text("1st")
    expect(old.page.locator("#notice")).to_contain_text("belongs to another browser")


NAMES = ["<img src=x onerror=y()>", "W" * 24, *(f"Player {number}" for number in range(10))]


@pytest.fixture
def played(start):
    league = start(now_s=NOW_S - 86400, url="https://club.example/arcade/")
    players = {name: league.client() for name in NAMES}
    for hour, day in [(HOUR - 24, DAY - 1), (HOUR, DAY)]:
        league.now_s = hour * 3600 + 600
        for number, (name, player) in enumerate(players.items()):
            assert player.send(tower(800 - number, day=day), name)["ok"]
            assert player.send(live(800 - 9 * number, hour=hour), name)["ok"]
    until(lambda: league.client().get(f"/api/hours/{HOUR - 24}").json[0]["tape"])
    return league


def test_every_view_fits_a_small_phone_in_its_own_time_and_names_stay_text(played, screen):
    page = screen(
        played, **LIGHT_PHONE | {"viewport": {"width": 320, "height": 568}}, timezone_id="Asia/Kolkata"
    )
    local = f"{(HOUR + 5) % 24}:30"
    for tab, heading, words in [
        ("Hour", "Jelly Stacker", "left"),
        ("Today", "Today's tower", "Thu 14 Jan"),
        ("Week", "This week", "Mon 11 Jan to Sun 17 Jan"),
        ("Past", "Past hours", local),
        ("Schedule", "Schedule", local),
    ]:
        page.get_by_role("link", name=tab, exact=True).tap()
        expect(page.locator("h2")).to_have_text(heading)
        expect(page.locator("main")).to_contain_text(words)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        if tab in ("Hour", "Today", "Week"):
            expect(page.locator(".row")).to_have_count(10)
            page.get_by_role("button", name="Show more").tap()
            expect(page.locator(".row")).to_have_count(12)
            assert sorted(page.locator(".name").all_text_contents()) == sorted(NAMES)
            assert page.locator("main img").count() == 0
    page.goto(f"{home(played)}league/#week")
    expect(page.locator(".days a")).to_have_count(10)  # yesterday's towers, and none of today's
    page.goto(f"{home(played)}league/#hour/soon")
    expect(page.locator("#trouble")).to_contain_text("'soon' is no hour or date")


def test_a_projector_shows_ten_rows_and_the_way_in_and_moves_on_with_the_servers_clock(played, screen):
    page = screen(played, viewport={"width": 1280, "height": 720})
    for part in ("main .row >> nth=9", ".join"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator("main time")).to_contain_text("49:")
    codes = zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())))
    assert [code.text for code in codes] == ["https://club.example/arcade/"]
    played.now_s = (HOUR + 1) * 3600 - 1
    page.reload()
    expect(page.locator("main h2")).to_have_text("Stack Fall")
    expect(page.locator("aside section").first).to_contain_text("for last runs")
    played.stop()
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    assert page.locator("aside .row").count() == 6
