"""The driver for a browser, under MicroPython's WebAssembly build. No board's drive has it."""
