"""A whole visit, with its modules really loaded and released."""

import gc
import sys
import weakref
import zlib
from importlib import import_module
from unittest import mock

import pytest

from islands import FIRST_DAY, HOUR
from tapdeck.island import BUSY, FRAME_DONE

PARTS = ("tapdeck.island.make", "tapdeck.island.colony", "tapdeck.island.draw")
START_MS = 20 * HOUR + 260_000  # 40 s before a tick turns: both views, and then the ledger again


def under(package):
    return [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]


class Visit:
    """For each piece, what it yielded and the modules in memory after it. For each frame, its checksum."""

    def __init__(self, releasing):
        self.pieces, self.frames, self.survivors = [], [], []
        with mock.patch.dict(sys.modules):
            for name in under("tapdeck"):
                del sys.modules[name]
            self._watch(self._release if releasing else lambda name: None)

    def _watch(self, release):
        surface = import_module("tapdeck.surface").MemorySurface(160, 128)
        canvas = import_module("tapdeck.canvas").Canvas(surface, 160, 128)
        pieces = import_module("tapdeck.island.visit").pieces
        self.at_start = set(under("tapdeck"))
        now = [START_MS]
        for piece in pieces(canvas, FIRST_DAY, now, release):
            self.pieces.append((piece, set(under("tapdeck"))))
            if piece == FRAME_DONE:
                self.frames.append(zlib.crc32(surface.pixels))
                now[0] += 1000
                if len(self.frames) == 52:
                    return

    def _release(self, package):
        code = []
        for name in under(package):
            members = vars(sys.modules.pop(name))
            code += [weakref.ref(it) for it in members.values() if getattr(it, "__module__", "") == name]
            members.clear()
        parent, _, leaf = package.rpartition(".")
        vars(sys.modules[parent]).pop(leaf, None)
        if any(it() for it in code):
            gc.collect()
        self.survivors += [it() for it in code if it()]


@pytest.fixture(scope="module")
def visit():
    return Visit(releasing=True)


def test_releasing_code_changes_no_picture(visit):
    assert visit.frames == Visit(releasing=False).frames
    assert len(set(visit.frames)) > 40
    assert {piece for piece, _ in visit.pieces} == {BUSY, FRAME_DONE}


def test_nothing_keeps_released_code_alive(visit):
    assert visit.survivors == []


def test_frames_are_drawn_with_one_view_in_memory_and_nothing_of_the_other_parts(visit):
    views = {"tapdeck.island.draw.overview", "tapdeck.island.draw.closeup"}
    drawing = [modules for piece, modules in visit.pieces if piece == FRAME_DONE]
    assert {frozenset(modules & views) for modules in drawing} == {frozenset([view]) for view in views}
    assert not set.union(*drawing) & {*PARTS[:2], "tapdeck.island.draw.light", "tapdeck.rng", "tapdeck.fixed"}


def test_the_ledger_comes_back_for_each_tick(visit):
    loaded = "".join("L" if "tapdeck.island.colony.ledger" in it else " " for _, it in visit.pieces)
    assert len(loaded.split()) == 2


def test_a_piece_loads_one_of_the_islands_modules_at_most(visit):
    before = visit.at_start
    for _, modules in visit.pieces:
        new = {name for name in modules - before if name.startswith("tapdeck.island.")}
        assert len(new - set(PARTS)) <= 1
        before = modules


def test_the_art_is_loaded_once_after_the_making_and_stays(visit):
    with_art = [modules for _, modules in visit.pieces if "tapdeck.island.art" in modules]
    assert with_art == [modules for _, modules in visit.pieces[-len(with_art) :]]
    assert "tapdeck.island.make" not in set.union(*with_art)
