from array import array

import pytest

from tapdeck_tools.check.twins import Twins


class Part:
    def __init__(self, owner):
        self.owner = owner
        self.x = 0


class World:
    def __init__(self):
        self.cells = array("h", [0, 0])
        self.grid = [[0, 0], [0, 0]]
        self.parts = [Part(self), Part(self)]
        self.named = {"a": Part(self)}
        self.current = None
        self.over = False
        self.move = self.__init__


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ("w.cells[1] = 1", ("World", "cells")),
        ("w.over = True", ("World", "over")),
        ("w.grid[1][0] = 1", ("World", "grid")),
        ("w.grid.append([])", ("World", "grid")),
        ("w.parts[1].x = 1", ("Part", "x")),
        ("w.named['a'].x = 1", ("Part", "x")),
        ("w.current = w.parts[0]", ("World", "current")),
        ("del w.current", ("World", "current")),
    ],
)
def test_a_change_to_one_twin_is_found_until_the_other_gets_it_too(change, field):
    first, second = World(), World()
    twins = Twins(first, second)
    assert twins.differences() == []
    exec(change, {"w": first})
    assert twins.differences() == twins.differences() == [field]
    exec(change, {"w": second})
    assert twins.differences() == []


def test_a_walk_finds_an_object_that_was_replaced():
    first, second = World(), World()
    twins = Twins(first, second)
    twins.walk()
    first.parts[0] = Part(first)
    first.parts[0].x = 5
    assert twins.walk() == [("Part", "x")]
    twins.ignored.add(("Part", "x"))
    assert twins.walk() == []
