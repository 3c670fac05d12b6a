"""The files that are copied to the VM, so written as device code. There they import each other by name."""
