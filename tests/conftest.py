import hashlib
import os
import pickle
from itertools import islice

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

LONGEST = (
    "test_every_game.py",
    "test_console.py",
    "test_bench.py",
)  # files of tests that take up to a minute


@pytest.fixture(autouse=True, scope="session")
def _same_everywhere():
    """No test depends on today's date, or on the address of its developer's page."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tapdeck_tools.tapes.timing.time", lambda: 2.0**40)
        patch.delenv("TAPDECK_URL", raising=False)
        yield


@pytest.fixture(autouse=True, scope="session")
def _shrink_once(tmp_path_factory):
    """Shrinking a drive takes seconds, so all tests and workers share the result for the same sources."""
    from tapdeck_tools.deploy import build

    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent  # the whole run's

    def shrink(sources, real=build.shrink):
        key = hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()
        path = folder / f"shrunk-{key[:32]}"
        with FileLock(f"{path}.lock"):
            if not path.exists():
                path.write_bytes(pickle.dumps(real(sources)))
            return pickle.loads(path.read_bytes())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "shrink", shrink)
        yield


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Each worker starts on its share of the longest tests, so that none is left with one at the end.

    xdist gives each worker an equal stretch of the list, and an idle one takes from the end of another's.
    """
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    if workers == 1:
        return
    longest = [item for item in items if item.path.name in LONGEST]
    rest = iter([item for item in items if item.path.name not in LONGEST])
    ordered = []
    for worker in range(workers):
        end = len(ordered) + (len(items) - len(ordered)) // (workers - worker)
        ordered += longest[worker::workers]
        ordered += islice(rest, max(0, end - len(ordered)))
    items[:] = [*ordered, *rest]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has every tool, so a skip there means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr[2]}"
    return report
