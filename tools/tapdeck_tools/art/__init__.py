"""Turns a PNG into the text that `tapdeck.sheet.sprites` reads."""
