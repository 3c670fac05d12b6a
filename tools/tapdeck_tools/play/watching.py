"""Notices when files are saved."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path

import watchfiles

_QUIET_MS = 100  # an editor may save in several steps


class Watcher:
    """Watches folders, not files, since many editors save by putting a new file in the old one's place."""

    def __init__(self, folders: Iterable[Path], matters: Callable[[Path], bool]) -> None:
        self._saved = threading.Event()
        self._stop = threading.Event()
        self._changes = watchfiles.watch(
            *folders,
            watch_filter=lambda _, path: matters(Path(path)),
            recursive=False,
            step=_QUIET_MS,
            rust_timeout=_QUIET_MS,
            yield_on_timeout=True,
            stop_event=self._stop,
        )
        next(self._changes)  # from here on nothing is missed
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()

    def _listen(self) -> None:
        for changes in self._changes:
            if changes:
                self._saved.set()

    def saved(self) -> bool:
        """True once for each save."""
        if not self._saved.is_set():
            return False
        self._saved.clear()
        return True

    def close(self) -> None:
        self._stop.set()
        self._thread.join()
