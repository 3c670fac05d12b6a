"""The browser build: the device code, its VM and a page round them, in one file."""
