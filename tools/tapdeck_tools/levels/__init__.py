"""Cup Jam levels: their files, solver, generator and editor."""
