"""Turns device code into the .mpy files that a board loads without compiling."""

import ast
import re
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from tapdeck_tools.errors import BadInput

CIRCUITPYTHON, MICROPYTHON, LINUX = "CircuitPython", "MicroPython", "Python"
MPY_VERSION = 6
# No native code, and 31-bit small integers. Only the letter before this tells the two runtimes apart.
_FORMAT = bytes((MPY_VERSION, 0, 31))
_LETTERS = {CIRCUITPYTHON: b"C", MICROPYTHON: b"M"}
_ASYNC = (ast.AsyncFunctionDef, ast.Await, ast.AsyncFor, ast.AsyncWith)


def compiled_path(path: str) -> str:
    return path.removesuffix(".py") + ".mpy"


class Compiler:
    """PyPI's mpy-cross, or `program`, which must then be the runtime's own."""

    def __init__(self, runtime: str, program: str | None = None) -> None:
        if runtime not in _LETTERS:
            raise BadInput("--mpy-cross: a Raspberry Pi runs ordinary Python, which cannot load .mpy files")
        self._runtime = runtime
        self._program = program
        self._name = f"--mpy-cross {program}" if program else "mpy-cross"
        mpy_cross.fix_perms()

    def compile(self, path: str, source: bytes, line_numbers: bool = False) -> bytes:
        """The .mpy file for the module at `path` on the drive."""
        compiled = self._run(path, source, line_numbers)
        letter = _LETTERS[self._runtime]
        if self._program:
            if not compiled.startswith(letter):
                raise BadInput(
                    f"{self._name}: this board cannot load its files; "
                    f"use {self._runtime}'s own compiler, of the version that the board runs"
                )
            return compiled
        if not compiled.startswith(_LETTERS[MICROPYTHON] + _FORMAT):
            raise BadInput(
                "the installed mpy-cross writes another format; reinstall Tapdeck, or add --source"
            )
        if self._runtime == CIRCUITPYTHON:
            _refuse_async(path, source)
        return letter + compiled[1:]

    def _run(self, path: str, source: bytes, line_numbers: bool) -> bytes:
        # A board keeps both this name and the path that import found. If they are equal, it keeps one.
        name = "/" * path.startswith("lib/") + compiled_path(path)
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "in.py").write_bytes(source)
            result = Path(scratch, "out.mpy")
            command = [self._program or mpy_cross.mpy_cross, "-O0" if line_numbers else "-O3", "-s", name]
            command += ["-o", str(result), str(Path(scratch, "in.py"))]
            try:
                done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
            except (OSError, subprocess.TimeoutExpired) as error:
                raise BadInput(f"{self._name}: cannot run it: {error}") from error
            if done.returncode or not result.exists():
                raise BadInput(_complaint(path, self._name, done.stderr + done.stdout))
            return result.read_bytes()


def _complaint(path: str, compiler: str, output: bytes) -> str:
    *trace, cause = output.decode(errors="replace").strip().splitlines() or ["no message"]
    line = re.search(r", line \d+", "".join(trace))
    return f"{path}{line[0] if line else ''}: {compiler} cannot compile it for a board: {cause}"


def _refuse_async(path: str, source: bytes) -> None:
    """It is the one construct that the two runtimes compile differently."""
    if b"async" not in source and b"await" not in source:
        return
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, _ASYNC):
            raise BadInput(
                f"{path}, line {node.lineno}: `async` and `await` cannot be compiled for CircuitPython; "
                "use a generator, or add --source"
            )
