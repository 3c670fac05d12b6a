"""What the console keeps: the save, the progress in it, and the time."""
