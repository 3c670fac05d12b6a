"""The Living Island on the desktop."""
