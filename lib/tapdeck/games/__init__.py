# One module or package per game. The console lists this folder; there is no registry.
