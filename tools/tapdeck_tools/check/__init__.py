"""The ten checks that every game must pass."""
