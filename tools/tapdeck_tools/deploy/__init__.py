"""Installing the console on a board."""
