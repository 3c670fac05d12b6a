"""The driver for CircuitPython boards."""
