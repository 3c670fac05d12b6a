"""Talking to a board through its serial shell."""
