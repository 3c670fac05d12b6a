"""The fake PyGamer: a real MicroPython runs the drive, and this process is its clock, keys and panel."""
