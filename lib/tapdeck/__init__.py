"""The Tapdeck core: exact, integer-only, and the same on every runtime."""

VERSION = "1.0.0"
