"""The small game that `tapdeck new` writes."""
