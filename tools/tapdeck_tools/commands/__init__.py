"""A module for each command: add_arguments(parser), and run(args), which returns the exit code."""
