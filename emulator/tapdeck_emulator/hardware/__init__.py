"""The physical side of a virtual board: time, panel, buttons, flash and chips."""
