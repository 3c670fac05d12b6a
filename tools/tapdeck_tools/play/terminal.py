"""The two ends that a virtual board's serial port can have: this terminal, and a pseudo-terminal."""

import codecs
import os
import queue
import signal
import sys
import threading
import time

from tapdeck_tools.errors import BadInput


def _decoder() -> codecs.IncrementalDecoder:
    return codecs.getincrementaldecoder("utf-8-sig")("replace")


class Keyboard:
    """What is typed or piped in, without ever blocking. A thread reads, as Windows cannot poll."""

    def __init__(self) -> None:
        self._chunks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._decoder = _decoder()
        self._ended = threading.Event()
        self.echoes = False  # the terminal already shows what is typed
        try:
            handle = sys.stdin.fileno()
        except (AttributeError, OSError, ValueError):
            self._ended.set()
            return
        self.echoes = os.isatty(handle)
        threading.Thread(target=self._pump, args=(handle,), daemon=True).start()

    def _pump(self, handle: int) -> None:
        if sys.platform != "win32":  # or reading would suspend `tapdeck play &`
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])
        last = b"\n"
        while True:
            try:
                chunk = os.read(handle, 4096)
            except OSError:
                if not os.isatty(handle):
                    break
                time.sleep(0.5)  # in the background for now
                continue
            if not chunk:
                break
            self._chunks.put(last := chunk)
        if not last.endswith((b"\n", b"\r")):
            self._chunks.put(b"\n")
        self._ended.set()

    def await_pipe(self) -> None:
        """Give piped input a moment to arrive whole, so that a headless run repeats exactly."""
        if not self.echoes:
            self._ended.wait(0.5)

    @property
    def ended(self) -> bool:
        """All that will ever come has been read."""
        return self._ended.is_set() and self._chunks.empty()

    def read(self) -> str:
        return "".join(self._decoder.decode(self._chunks.get()) for _ in range(self._chunks.qsize()))


class PseudoTerminal:
    """A serial port that `tapdeck sync`, screen or an editor can open by its `path`."""

    _BACKLOG_BYTES = 1 << 17
    path: str
    _near: int
    _far: int

    def __init__(self) -> None:
        self._decoder = _decoder()
        self._backlog = b""
        if sys.platform == "win32":
            raise BadInput("--pty: Windows has no pseudo-terminals")
        import tty  # absent on Windows

        # Holding the far end open too lets programs come and go.
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        os.set_blocking(self._near, False)
        self.path = os.ttyname(self._far)

    def read(self) -> str:
        try:
            return self._decoder.decode(os.read(self._near, 4096))
        except BlockingIOError:
            return ""

    def write(self, text: str) -> None:
        """Send what fits now. With nobody listening the oldest output is dropped, as on USB."""
        self._backlog = (self._backlog + text.encode(errors="replace"))[-self._BACKLOG_BYTES :]
        try:
            if self._backlog:
                self._backlog = self._backlog[os.write(self._near, self._backlog) :]
        except BlockingIOError:
            pass

    def close(self) -> None:
        os.close(self._near)
        os.close(self._far)
