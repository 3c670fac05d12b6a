"""The software side of a virtual board: its importer, and stand-ins for its built-in modules."""
