"""One file of facts per board."""
