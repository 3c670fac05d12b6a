from contextlib import ExitStack

import pytest

from command import tapdeck
from leagues import running
from tapdeck_tools.league import admin


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a league on the test's folder, after stopping any earlier one. The commands follow its clock."""
    with ExitStack() as stack:

        def start(**settings):
            stack.close()
            league = stack.enter_context(running(tmp_path / "league", **settings))
            league.stop = stack.close
            league.command = lambda *words: tapdeck(*words, "--data", league.folder)
            monkeypatch.setattr(admin, "time", lambda: league.now_s)
            return league

        yield start


@pytest.fixture
def league(start):
    return start()
