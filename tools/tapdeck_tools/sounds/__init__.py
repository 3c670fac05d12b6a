"""Hearing sounds and tunes on the desktop, straight from the core."""
