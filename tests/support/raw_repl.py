"""Runs on desktop MicroPython: the raw REPL of a Pico W, with its flash.

The argument is how many interrupts the running program swallows.
"""

import os
import sys

import vfs

read, write = sys.stdin.buffer.read, sys.stdout.buffer.write
BANNER = b"raw REPL; CTRL-B to exit\r\n>"
BLOCK_BYTES = 4096
BLOCKS = 212


class Flash:
    def __init__(self):
        self.blocks = [memoryview(bytearray(BLOCK_BYTES)) for _ in range(BLOCKS)]

    def readblocks(self, block, buffer, offset):
        buffer[:] = self.blocks[block][offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset):
        self.blocks[block][offset : offset + len(buffer)] = buffer

    def ioctl(self, operation, argument):
        return {4: BLOCKS, 5: BLOCK_BYTES}.get(operation, 0)


def reset(flash):
    for _, place in vfs.mount():
        vfs.umount(place)
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
    os.chdir("/")
    sys.path[:] = ["", "/lib"]
    sys.modules.clear()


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


def serve(swallows):
    flash = Flash()
    vfs.VfsLfs2.mkfs(flash, progsize=256)
    raw, running, scope = False, swallows + 1, {}
    while char := read(1):
        if running:
            running -= char == b"\x03"
        elif char in (b"\x01", b"\x02"):
            raw = char == b"\x01"
            write(BANNER if raw else b">>> ")
        elif char == b"\x05":
            execute(paste(), scope)
        elif char == b"\x04" and raw:
            reset(flash)
            scope = {"__name__": "__main__"}
            write(b"OK\r\nMPY: soft reboot\r\n" + BANNER)
        elif char == b"\x04":
            running = 1  # a Pico would now run main.py


if __name__ == "__main__":
    serve(int(sys.argv[1]))
