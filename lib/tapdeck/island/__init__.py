"""The Living Island: a world that is a function of the date and the time of day. Start at visit.py."""

# Its work is done by generators, which yield one of these after each short piece.
BUSY = -1
FRAME_DONE = 1
