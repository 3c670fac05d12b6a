"""Counts what a game would cost on a PyGamer while it runs on CPython. `bench` and `check` share it."""
