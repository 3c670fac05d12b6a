"""Stand-ins for CircuitPython's modules. They have what Tapdeck needs, and raise where the board does."""
