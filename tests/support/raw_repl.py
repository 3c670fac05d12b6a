"""Runs on desktop MicroPython: the raw REPL of a Pico, whose files are the current folder."""

import sys

read, write = sys.stdin.buffer.read, sys.stdout.buffer.write
BANNER = b"raw REPL; CTRL-B to exit\r\n>"


def execute(code, scope):
    try:
        exec(bytes(code), scope)
    except Exception as error:
        write(b"\x04" + ("%s: %s\r\n" % (type(error).__name__, error)).encode() + b"\x04>")  # noqa: UP031
    else:
        write(b"\x04\x04>")


def paste():
    read(2)
    write(b"R\x01\xff\x7f")
    code = bytearray()
    while (char := read(1)) != b"\x04":
        code += char
    write(b"\x04")
    return code


def serve():
    raw, scope = False, {}
    while char := read(1):
        if char in (b"\x01", b"\x02"):
            raw = char == b"\x01"
            write(BANNER if raw else b">>> ")
        elif char == b"\x05":
            execute(paste(), scope)
        elif char == b"\x04" and raw:
            scope = {}
            write(b"OK\r\nMPY: soft reboot\r\n" + BANNER)
        elif char == b"\x04":
            sys.exit(0)  # a Pico would now run main.py


if __name__ == "__main__":
    serve()
