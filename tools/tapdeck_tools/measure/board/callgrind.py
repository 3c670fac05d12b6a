"""Counts the instructions of native MicroPython between its calls of `os.getenv`."""

import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from tapdeck_tools.measure import vm


def find_valgrind() -> str:
    if (valgrind := shutil.which("valgrind")) and shutil.which("vgdb"):
        return valgrind
    raise vm.Missing("valgrind is missing: install it with the system's package manager (it needs Linux)")


class Callgrind:
    """Counting makes a VM some ten times slower, so it is off until `start`."""

    def __init__(self, folder: Path) -> None:
        self._prefix = f"--vgdb-prefix={folder / 'vgdb'}"
        self._counts = folder / "counts"
        self._counts.write_bytes(b"")
        self._read_bytes = 0

    def command(self) -> list[str]:
        """What goes before the VM's command line."""
        counting = ["--tool=callgrind", "--instr-atstart=no", "--dump-before=getenv", "--combine-dumps=yes"]
        output = ["-q", f"--callgrind-out-file={self._counts}"]
        return [find_valgrind(), *counting, *output, self._prefix]

    def start(self, pid: int, keep_busy: Callable[[], object]) -> None:
        """Valgrind hears its `vgdb` only while the VM is running."""
        command = ["vgdb", f"--pid={pid}", self._prefix, "--max-invoke-ms=0", "instrumentation", "on"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as vgdb:
            while vgdb.poll() is None:
                keep_busy()
            if vgdb.returncode:
                raise vm.ScriptError(f"vgdb could not reach valgrind: {vgdb.communicate()[0].strip()}")

    def take(self) -> int:
        """The instructions that have been written down since the last time."""
        with self._counts.open("rb") as file:
            file.seek(self._read_bytes)
            text = file.read()
        self._read_bytes += len(text)
        return sum(map(int, re.findall(rb"\nsummary: (\d+)", text)))
