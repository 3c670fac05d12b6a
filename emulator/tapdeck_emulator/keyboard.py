"""Names keys by their place, so that they work alike on every keyboard layout."""

from collections.abc import Mapping
from typing import TypeVar

import pygame

_T = TypeVar("_T")

# What a US keyboard prints on the keys that layouts move. Scancodes are USB's, and run in this order.
_US_LAYOUT = {
    scancode: ord(char)
    for first, chars in (
        (pygame.KSCAN_A, "abcdefghijklmnopqrstuvwxyz1234567890"),
        (pygame.KSCAN_MINUS, "-=[]\\#;'`,./"),
    )
    for scancode, char in enumerate(chars, first)
}


def position(event: pygame.Event) -> int:
    """The `pygame.K_` code that this key would have on a US keyboard."""
    return _US_LAYOUT.get(getattr(event, "scancode", 0), int(event.key))


def shortcut(event: pygame.Event, meanings: Mapping[int, _T]) -> _T | None:
    """For initials, as in Ctrl+Z: by the letter on the key if that has a meaning, else by its place."""
    lettered = pygame.K_a <= event.key <= pygame.K_z and event.key in meanings
    return meanings.get(event.key if lettered else position(event))


def with_control(event: pygame.Event) -> bool:
    """Whether Ctrl, or a Mac's Command, is held."""
    return bool(getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
