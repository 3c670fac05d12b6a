"""Virtual hardware that boots the console's own files, and a window to play it in."""
