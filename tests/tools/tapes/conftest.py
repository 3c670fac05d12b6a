import pytest

from tapdeck_tools.tapes import progress


@pytest.fixture(autouse=True)
def no_progress(monkeypatch):
    """Tests read standard error, where a busy machine would add lines."""
    monkeypatch.setattr(progress, "QUIET_S", 3600)
