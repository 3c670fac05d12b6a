"""Solana's addresses and amounts, as text. Nothing here reaches a network."""

import re
from contextlib import suppress

import base58

from tapdeck_tools.league.refusal import Reason, Refusal
from tapdeck_tools.tapes.packing import is_packing

LAMPORTS = 10**9  # in one SOL
MOST_SOL = 100_000  # so that lamports given by mistake are refused
_ADDRESS_BYTES = 32
_LONGEST_ADDRESS = 44
_MOST_TYPED = 200
_AMOUNT = re.compile(r"(?=\.?[0-9])([0-9]{0,20})(?:\.([0-9]{0,9}))?")


def address(typed: str) -> str:
    """Checked for form, or "" for none. A refusal never repeats it, since it may be a secret key."""
    text = "".join(char for char in typed[:_MOST_TYPED] if not is_packing(char))
    if len(text) <= _LONGEST_ADDRESS and len(typed) <= _MOST_TYPED:
        with suppress(ValueError):
            if not text or len(base58.b58decode(text)) == _ADDRESS_BYTES:
                return text
    raise Refusal(
        Reason.WALLET,
        "that is not a Solana address, which has 32 to 44 letters and digits; never give a key or a phrase",
    )


def masked(wallet: str | None) -> str | None:
    return wallet and f"{wallet[:4]}…{wallet[-4:]}"


def lamports(sol: str) -> int:
    """Exactly. Raises ValueError."""
    parts = _AMOUNT.fullmatch(sol.strip())
    count = int((parts[1] or "0") + (parts[2] or "").ljust(9, "0")) if parts else 0
    if not 0 < count <= MOST_SOL * LAMPORTS:
        raise ValueError(f"'{sol}' is not an amount of SOL from 0.000000001 to {MOST_SOL}, such as 0.5")
    return count


def sol_text(count: int) -> str:
    return f"{count // LAMPORTS}.{count % LAMPORTS:09}".rstrip("0").rstrip(".")
