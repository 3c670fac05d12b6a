"""One build, one server and one browser serve all the tests of the page."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

import web_game
from command import tapdeck
from tapdeck_tools.measure.vm import Missing, Wasm
from tapdeck_tools.web import vm
from web_pages import CHROMIUM, NOON, Tab, chromium, served

HERE = Path(__file__).parent
# Just before the page's script. Touched any sooner, a file's storage is now and then lost by Chromium.
NAMED = """document.addEventListener("readystatechange", () => {
    try { localStorage["tapdeck.name"] ??= "Ada" } catch {}
}, {once: true})"""
SMALL = {"viewport": {"width": 568, "height": 320}}  # which is quick to draw
_running = ExitStack()


@cache
def _browser():
    _running.callback(_browser.cache_clear)
    return _running.enter_context(chromium())


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    """While Playwright runs, no other test in this process can start an event loop."""
    if not nextitem or nextitem.path.parent != HERE:
        _running.close()


@pytest.fixture(scope="session")
def package():
    try:
        return Wasm.find().package
    except Missing as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def built(package, tmp_path_factory):
    """What `tapdeck web --json` says of a build with one more game."""
    folder = tmp_path_factory.mktemp("web") / "new folder"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(vm.CHOSEN, str(package))
        done = tapdeck("web", folder, "--game", web_game.__file__, "--json")
    assert done.code == 0, done.err
    return done.json


@pytest.fixture(scope="session")
def on_disk(built):
    return Path(built["page"]).as_uri()


@pytest.fixture(scope="session")
def hosted(built):
    with served(Path(built["page"]).parent) as url:
        yield url


@pytest.fixture
def visit(hosted):
    """Opens an address, or what follows the host's, in a fresh profile or in the profile of another tab.

    Every tab must end with no error, and having asked for nothing but the page.
    """
    if not CHROMIUM:
        pytest.skip("chromium is not on PATH")
    tabs = []

    def visit(address="", beside=None, kind=SMALL, before="", now=NOON, real_time=False, **options):
        context = beside.context if beside else _browser().new_context(**kind, **options)
        url = address if "://" in address[:8] else hosted + address
        tab = Tab(context, now, real_time)
        tabs.append((tab, url.split("#")[0].split("?")[0]))
        tab.page.add_init_script(f"{before}\n;{NAMED}")
        return tab.open(url)

    yield visit
    for tab, _ in tabs:
        tab.context.close()
    for tab, page in tabs:
        assert tab.errors == []
        assert {url.split("?")[0] for url in tab.requests if not url.startswith(("blob:", "data:"))} == {page}
