"""`tapdeck levels`: validate, generate, edit, export and play Cup Jam levels."""

from tapdeck_tools.levels.files import pack_folder

__all__ = ["pack_folder"]
