"""One file of facts per board, named after the board's id."""
