"""Booting the console on a virtual board, in a window or headless."""
