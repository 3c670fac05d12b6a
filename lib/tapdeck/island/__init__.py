"""The Living Island: a world that is a function of the date and the time of day."""
