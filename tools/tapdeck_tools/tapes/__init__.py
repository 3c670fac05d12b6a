"""Tapes on the desktop: making, finding, judging, watching and ranking them."""

from tapdeck_tools.tapes.finder import Found, find
from tapdeck_tools.tapes.judging import Verdict, judge

__all__ = ["Found", "Verdict", "find", "judge"]
