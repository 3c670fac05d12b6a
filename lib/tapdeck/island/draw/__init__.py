"""Draws the island and its colony. Nothing here changes the land or the ledger."""
