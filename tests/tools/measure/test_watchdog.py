import time
from itertools import count
from types import SimpleNamespace

import pytest

from tapdeck_tools.measure.meter import watchdog


@pytest.fixture
def looks(monkeypatch):
    """Between any two looks at the processor's clock, it leaps a minute."""
    clock = count(step=60)
    monkeypatch.setattr(watchdog, "time", SimpleNamespace(process_time=lambda: next(clock)))
    monkeypatch.setattr(watchdog, "_POLL_S", 0.001)
    monkeypatch.setattr(watchdog, "PATIENCE_S", 0.01)
    return []


def work(looks, progress):
    with watchdog.watchdog(lambda: looks.append(None) or progress(len(looks))):
        while len(looks) < 30:
            time.sleep(0.001)


def test_a_long_stall_such_as_a_collection_is_not_an_endless_loop(looks):
    work(looks, lambda look: look // 3)
    assert len(looks) >= 30


def test_work_that_never_moves_on_is_stopped(looks):
    with pytest.raises(watchdog.EndlessLoop):
        work(looks, lambda look: 0)
