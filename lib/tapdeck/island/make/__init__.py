"""Makes a day's island from its seed. passes.py gives the order."""
