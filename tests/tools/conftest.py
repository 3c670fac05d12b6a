import pytest

from tapdeck_tools import progress


@pytest.fixture(autouse=True)
def no_progress(monkeypatch):
    """Tests read standard error, where a busy machine would add lines."""
    monkeypatch.setattr(progress, "_LOG_EVERY_S", 3600)
