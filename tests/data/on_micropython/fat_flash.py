"""MicroPython's FAT, which is also CircuitPython's, on flash that is erased 4 KB at a time."""

import os
import sys

import vfs

BLOCK = 512
SECTOR = 4096


class Flash:
    """Like CircuitPython, it gathers the writes to one sector until another is written, or a block twice.

    On an "rp2040" a read ends that too, and an "esp32" gathers nothing.
    `shift` blocks come before the drive, so that its clusters can lie anywhere in the sectors.
    """

    def __init__(self, shift, chip):
        self.shift = shift
        self.chip = chip
        self.cells = bytearray({"esp32": 960 << 10, "pygamer": 8 << 20}.get(chip, 2 << 20) + shift * BLOCK)
        self.erases = []  # each sector's start, with what it held before
        self.gathered = set()

    def readblocks(self, block, data):
        if self.chip == "rp2040":
            self.gathered = set()
        at = (block + self.shift) * BLOCK
        data[:] = memoryview(self.cells)[at : at + len(data)]

    def writeblocks(self, block, data):
        if self.chip == "esp32":
            self.gathered = set()
        for offset in range(0, len(data), BLOCK):
            at = (block + self.shift) * BLOCK + offset
            start = at - at % SECTOR
            if not self.gathered or at in self.gathered or start != self.erases[-1][0]:
                self.gathered = set()
                self.erases.append((start, self.cells[start : start + SECTOR]))
            self.gathered.add(at)
            self.store(at, data[offset : offset + BLOCK])

    def store(self, at, data):
        memoryview(self.cells)[at : at + len(data)][:] = data

    def ioctl(self, request, value):
        if request == 3:  # sync
            self.gathered = set()
        return {4: (len(self.cells) - SECTOR) // BLOCK - self.shift, 5: BLOCK}.get(request, 0)

    def mount(self):
        vfs.umount("/")
        vfs.mount(vfs.VfsFat(self), "/")

    def undo(self, count):
        """Take back all erases but the first `count`."""
        while len(self.erases) > count:
            self.store(*self.erases.pop())

    def cut(self, erase):
        """Leave the flash as a cut just after that erase would."""
        start = self.erases[erase][0]
        self.undo(erase + 1)
        self.store(start, b"\xff" * SECTOR)
        self.mount()


def formatted(shift, chip):
    flash = Flash(shift, chip)
    vfs.VfsFat.mkfs(flash)
    flash.mount()
    return flash


# This module also stands in for the modules of a board with no nvm, whose drive belongs to code.
nvm = None
readonly = False


def getmount(path):
    return sys.modules[__name__]


def sync():
    pass


mkdir, stat = os.mkdir, os.stat
sys.modules["os"] = sys.modules["microcontroller"] = sys.modules["storage"] = sys.modules[__name__]
