"""A user's board file: what it says, whether its board can be wired so, and that board on the emulator."""
