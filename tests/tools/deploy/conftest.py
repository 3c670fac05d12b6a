import os

import pytest

from board_drives import board_drive
from tapdeck_tools import ports
from tapdeck_tools.deploy.compiler import Compiler

_COMPILED = {}


@pytest.fixture(autouse=True)
def flushes(monkeypatch):
    """Counts flushes instead of waiting for them, and keeps every test away from real boards."""
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda handle: flushed.append(os.fstat(handle).st_ino))
    monkeypatch.setattr(ports, "picos", list)
    return flushed


@pytest.fixture(autouse=True)
def compile_once(monkeypatch):
    def run(self, *request, real=Compiler._run):
        key = (self._program, *request)
        if key not in _COMPILED:
            _COMPILED[key] = real(self, *request)
        return _COMPILED[key]

    monkeypatch.setattr(Compiler, "_run", run)


@pytest.fixture
def drive(tmp_path):
    return board_drive(tmp_path / "CIRCUITPY")
