"""Secret codes that a person can read out and type."""

import secrets

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be misread


def new_code(length: int) -> str:
    """Just under five bits a letter."""
    return "".join(secrets.choice(_LETTERS) for _ in range(length))
